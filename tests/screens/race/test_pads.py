"""Races of real programs, with pads behind the fake hidapi."""

import json
import signal
import subprocess
from pathlib import Path

import pytest

from ds4input.pads.output import RESTING_LIGHT
from ds4maze.play.race.entrants import SEAT_STYLES
from ds4maze.widgets.asking import IGNORE_AT_FIRST_S
from tests.support import DS4MAZE, ENTER, RIGHT, STILL_MAZE
from tests.support.dsu_server import wait_for

RACE = f"{STILL_MAZE} --input pad --players 2 --record race.jsonl"
LIGHTS = [style.light for style in SEAT_STYLES]


def presses(seat):
    """The names of those in a seat's recording so far."""
    path = Path(f"race-p{seat}.jsonl")
    whole_lines = path.read_text(encoding="utf-8").split("\n")[:-1] if path.exists() else []
    controls = [json.loads(line).get("controls", {}) for line in whole_lines]
    return [press["name"] for each in controls for press in each.get("presses", [])]


def steer(race, pad, way, seat):
    """Press until it is recorded, since a race takes no presses until it is under way."""
    race.until(lambda: pad.press(way) or way in presses(seat))


def start(screen, first, second):
    race = screen(RACE)
    race.until(lambda: first.lights and second.lights)
    steer(race, first, "left", 1)
    return race


def test_too_few_pads_is_an_error_with_the_status_of_a_missing_pad(cli, screen, plug_pads):
    cli("maze", "--headless", "--input", "pad", status=1)
    assert "2 players need 2 pads, but none was found: plug in" in cli(*RACE.split(), "--headless", status=1).stderr
    plug_pads(2)
    race = screen("maze --input pad --players 3")
    assert race.finish() == 1
    assert race.restored and b"3 players need 3 pads, but only 2 were found" in race.raw


def test_a_pad_that_drops_out_pauses_everyone_and_no_stranger_gets_its_seat(screen, pads, plug_pads):
    first, second = plug_pads(2)
    race = start(screen, first, second)
    first.unplug()
    race.until("P1's DualShock 4 v2 has dropped out")
    stranger = pads(name="pad0").plug()
    stranger.wait_for_reports(50)
    stranger.press("down")
    race.watch(0.2)
    assert "has dropped out" in race.text

    back = pads(name="wireless", serial="pad1", bluetooth=True).plug()
    race.until(lambda: back.lights)
    steer(race, back, "up", 1)
    steer(race, second, "right", 2)
    race.send("q")
    assert race.finish() == 0
    assert (set(presses(1)), set(presses(2))) == ({"left", "up"}, {"right"})
    assert (back.lights[0], second.lights[0], stranger.outputs) == (LIGHTS[0], LIGHTS[1], [])


def test_the_others_can_go_on_without_a_pad(screen, plug_pads):
    first, second = plug_pads(2)
    race = start(screen, first, second)
    second.unplug()
    race.until("Go on without P2")
    race.watch(IGNORE_AT_FIRST_S + 0.2)
    race.send(RIGHT)
    race.until("[Go on without P2]")
    race.send(ENTER)
    steer(race, first, "right", 1)
    race.until(lambda: "dropped out" not in race.text)
    first.unplug()
    race.until("[Wait]")
    assert "Go on without" not in race.text


@pytest.mark.parametrize("size", [(80, 24), (200, 55)])
def test_the_wait_for_a_pad_can_be_drawn_in_art(screen, plug_pads, size):
    first, second = plug_pads(2)
    race = screen(RACE, "--graphics", "blocks", size=size)
    race.until(lambda: first.lights and second.lights)
    second.unplug()
    race.until("Go on without P2")
    assert "Wait" in race.text


def test_twins_that_give_no_address_are_asked_whose_they_are(screen, pads, plug_pads):
    twins = plug_pads(2, serial="")
    race = start(screen, *twins)
    for pad in twins:
        pad.unplug()
    race.until("Reconnect them")
    second = pads(name="a", serial="").plug()
    race.until("If it is P2's, press Square on it")
    second.press("square")
    race.until("Reconnect it")
    first = pads(name="b", serial="").plug()
    race.until(lambda: first.lights)
    steer(race, second, "right", 2)
    assert (first.lights[0], second.lights[0]) == (LIGHTS[0], LIGHTS[1])
    assert set(presses(2)) == {"right"}


def test_the_lobby_asks_too_whether_or_not_the_twins_had_seats(screen, plug_pads):
    first, second = plug_pads(2, serial="")
    lobby = screen("maze --players 2")
    lobby.until(lambda: first.lights and second.lights)
    first.unplug()
    second.unplug()
    lobby.until(lambda: "DualShock" not in lobby.text)
    first.plug()
    lobby.until("press Triangle or Square on it")
    first.press("square")
    lobby.until("DualShock")
    first.press("cross")
    lobby.until("P1 DualShock")
    first.unplug()
    lobby.until("P1 has dropped out")
    first.plug()
    lobby.until("If it is P1's, press Square on it")


@pytest.mark.parametrize("way_out", ["key", "SIGTERM", "hang up"])
def test_only_the_pad_that_bumps_rumbles_and_every_way_out_stops_it(screen, plug_pads, way_out):
    first, second = plug_pads(2)
    race = start(screen, first, second)
    second.buttons = {"right"}
    race.until(lambda: any(map(any, second.motors)))
    if way_out == "key":
        race.send("q")
    elif way_out == "hang up":
        race.hang_up()
    else:
        race.process.send_signal(getattr(signal, way_out))
    wait_for(lambda: first.lights[-1] == second.lights[-1] == RESTING_LIGHT)
    assert (set(first.motors), second.motors[-1]) == ({(0, 0)}, (0, 0))


def test_headless_pads_take_seats_in_doctors_order_and_a_lost_one_is_left_behind(cli, pads):
    wireless, cable = pads(name="a", bluetooth=True).plug(), pads(name="b").plug()
    assert [pad["link"] for pad in json.loads(cli("doctor", "--json").stdout)["pads"]] == ["USB", "Bluetooth"]
    command = [DS4MAZE, *RACE.split(), "--headless", "--size", "9x20"]
    with subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE) as race:
        try:
            wait_for(lambda: cable.lights and wireless.lights)
            wireless.unplug()
            cable.buttons = {"down"}
            result = json.loads(race.communicate(timeout=60)[0])
        finally:
            race.kill()
    assert [player["outcome"] for player in result["players"]] == ["won", "quit"]
    assert (result["ranking"], cable.lights[0], wireless.lights[0]) == ([1, 2], LIGHTS[0], LIGHTS[1])


def test_a_pad_with_no_seat_can_neither_pause_a_race_nor_end_its_pause(screen, plug_pads):
    first, second, bystander = plug_pads(3)
    race = start(screen, first, second)
    bystander.press("options")
    steer(race, second, "right", 2)
    first.press("options")
    race.until("[Resume]")
    bystander.press("circle")
    race.watch(IGNORE_AT_FIRST_S + 0.2)
    second.press("right")
    race.until("[Restart]")


def test_any_pad_can_pause_a_race_that_only_the_computer_is_in(screen, plug_pads):
    (pad,) = plug_pads(1)
    race = screen(f"{STILL_MAZE} --players 2")
    race.until(lambda: pad.lights)
    pad.press("options")
    race.until("p pause")
    pad.press("options")
    race.until("[Resume]")
