from contextlib import suppress

import pytest

from ds4maze import games
from ds4maze.engine.actions import Action
from ds4maze.input.options import InputMode, InputOptions
from ds4maze.play.feedback import Light
from ds4maze.play.race.entrants import SEAT_STYLES, Entrant
from ds4maze.play.race.opener import Opener
from ds4maze.play.race.tally import Tally
from ds4maze.renderers.blocks import BlocksRenderer
from ds4maze.renderers.text import TextRenderer
from ds4maze.screens.race.lobby import Lineup, LobbyScreen
from ds4maze.storage import kept_races
from ds4maze.widgets.console import Quit
from tests.support import DOWN, ENTER, ESC, LEFT, RIGHT, UP
from tests.support.dsu_server import Phone, serve, wire_motion  # noqa: F401
from tests.support.fake_console import FakeConsole
from tests.support.lobby import await_podium, start_race
from tests.support.menus import keys_to_open
from tests.support.pads import shake_g
from tests.support.runs import match
from tests.support.scenes import DARK

QUICK = "--countdown 0 --max-ms 800"
SIZES = [(40, 12), (60, 18), (78, 23), (80, 24), (100, 30), (120, 36), (200, 55)]


class ShakenPhone(Phone):
    shaking = False

    def next_packet(self, slot, now_s, period_s):
        (x, y, z), _ = wire_motion(0, 0, 0, 0)
        self.fields = {"accel": [x + shake_g(now_s), y, z]} if self.shaking else {}
        return super().next_packet(slot, now_s, period_s)


def last_light(pad):
    return tuple(pad.lights[-1]) if pad.lights else None


def line_of(terminal, words):
    return next((line for line in terminal.lines if words in line), "")


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("has_art", [False, True])
def test_the_seats_the_wins_and_each_choice_come_into_sight_in_any_window(monkeypatch, size, has_art):
    presses = [Action.ACT, Action.DOWN, Action.RIGHT, *[Action.DOWN] * 9]
    renderer = BlocksRenderer(DARK, true_colour=True) if has_art else TextRenderer()
    timed = [(0.01 * (1 + index), press) for index, press in enumerate(presses)]
    fake = FakeConsole(monkeypatch, timed, 0.15, renderer, size)
    entrants, tally = [Entrant()] * 4, Tally()
    tally.note_race(entrants, [2, 2, 2, 1])
    first = match("snake", stage=2)
    with suppress(Quit), fake.console.party(InputOptions(InputMode.KEYBOARD)) as party:
        LobbyScreen(fake.console, party, tally, first, True, Opener.UNKNOWN).run(Lineup(first, entrants))
    seen = ("P1 Arrows", "P4 Computer", "[fair]", "1 win", "[4]", "[free play]", "Wrap", "[normal]", "Space", "? help")
    assert fake.times_of("Then press Enter") or fake.times_of("too small")
    assert [words for words in seen if not fake.times_of(words)] == []
    assert fake.times_of("4 racers need") or fake.times_of("highest score")


def test_two_join_by_keyboard_change_the_game_race_and_keep_their_seats_and_wins(screen):
    terminal = screen(f"maze --players 2 --input keyboard --ascii {QUICK}")
    terminal.until("Enter takes a seat")
    assert "shake" not in terminal.text and "first to finish" in terminal.text
    terminal.send(ENTER + " d")
    terminal.until(lambda: "P2 Arrows" in terminal.text and "[Snake]" in terminal.text)
    assert "P1 WASD" in terminal.text and terminal.text.isascii()
    terminal.send("?")
    terminal.until("leave your seat")
    terminal.send("?")
    terminal.until("[Snake]")
    terminal.send("a.")
    terminal.until("P2 Computer")
    terminal.send(UP + RIGHT)
    terminal.until("[hard]")
    terminal.until("Space starts the race")
    terminal.send(" ")
    await_podium(terminal)
    assert "computer, hard" in terminal.text
    has_winner = "wins!" in terminal.text
    terminal.send(RIGHT + ENTER)
    terminal.until("[Maze]")
    assert "P1 WASD" in terminal.text and "hard" in terminal.text and ("1 win" in terminal.text) == has_winner


def test_a_window_that_is_too_small_says_so_before_the_start(screen):
    terminal = screen("breakout --players 4 --input keyboard", size=(80, 14))
    terminal.until("4 racers need a window of")
    terminal.send("p" + ENTER)
    terminal.until("P1 Arrows")
    terminal.resize(160, 48)
    terminal.until("Enter starts the race")


def test_pads_join_by_cross_or_a_shake_and_each_gets_its_own_light_and_rumble(screen, plug_pads):
    first, second, third = plug_pads(3)
    terminal = screen("maze --players 2", size=(160, 48))
    terminal.until(lambda: line_of(terminal, "not yet seated").count("3 x DualShock 4"))
    terminal.until(lambda: last_light(first) == Light.WAITING.value)
    terminal.send(ENTER)
    third.press("cross")
    terminal.until(lambda: last_light(third) == SEAT_STYLES[1].light and any(map(any, third.motors)))
    assert not any(map(any, first.motors + second.motors))
    first.shaking = True
    terminal.until(lambda: last_light(first) == SEAT_STYLES[2].light)
    first.shaking = False
    second.press("cross")
    terminal.until(lambda: last_light(second) == SEAT_STYLES[3].light)
    terminal.until(lambda: all(f"Lit {style.colour}" in terminal.text for style in SEAT_STYLES[1:]))
    first.press("circle")
    terminal.until(lambda: (last_light(first), last_light(second)) == (Light.WAITING.value, SEAT_STYLES[2].light))

    third.unplug()
    terminal.until("P2 has dropped out")
    terminal.send("p")
    third.outputs.clear()
    terminal.watch(0.2)
    assert "Waiting for a pad" in terminal.text
    third.plug()
    terminal.until(lambda: "starts the race" in terminal.text and last_light(third) == SEAT_STYLES[1].light)


def test_a_pad_opens_a_race_flicks_to_a_game_races_and_has_the_menu_again(screen, plug_pads):
    (pad,) = plug_pads(1)
    terminal = screen(QUICK)
    terminal.until("Cross plays")
    terminal.send(DOWN * len(games.GAMES))
    terminal.until("► Race")
    pad.press("cross")
    terminal.until("Cross starts the race")
    assert "P1 DualShock 4" in terminal.text
    pad.roll = 35
    terminal.until("[Snake]")
    pad.roll = 0
    pad.press("left")
    terminal.until("[Maze]")
    pad.press("cross")
    await_podium(terminal)
    terminal.send(ESC)
    terminal.until("Circle leaves")
    pad.press("circle")
    terminal.until("Cross takes a seat")
    pad.press("circle")
    terminal.until("Cross opens")
    pad.press("down")
    terminal.until("► Daily")


def test_a_pad_that_cannot_be_used_is_explained(screen, plug_pads):
    plug_pads(1, locked=True)
    terminal = screen("maze --players 2")
    terminal.until(lambda: "takes a seat" in terminal.text and "run ds4maze doctor" in terminal.text)


def test_a_board_that_is_made_to_fit_outlasts_a_tiny_window(screen):
    terminal = screen("maze --size fit --players 4 --input keyboard")
    terminal.until("Board")
    terminal.resize(20, 3)
    terminal.until("It needs")
    terminal.resize(160, 48)
    terminal.until("Enter takes a seat")


def test_a_phone_without_buttons_joins_and_the_keyboard_starts_without_a_seat(screen, serve):  # noqa: F811
    phone = ShakenPhone()
    terminal = screen(f"maze --players 2 {QUICK} --dsu", serve({0: phone}).address)
    terminal.until("not yet seated")
    phone.shaking = True
    terminal.until("Steer by tilting")
    phone.shaking = False
    terminal.until("p starts the race")
    terminal.send("p")
    await_podium(terminal)
    assert "arrows" not in terminal.text


@pytest.mark.parametrize(("key", "name"), [(ENTER, "Arrows"), (" ", "WASD")])
def test_the_key_that_opens_a_race_from_the_menu_is_seated(screen, key, name):
    terminal = screen("--input keyboard")
    terminal.until("Enter plays")
    terminal.send(DOWN * len(games.GAMES) + key + key)
    terminal.until("starts the race")
    assert f"P1 {name}" in terminal.text and "P2 Computer" in terminal.text
    terminal.send(ESC)
    terminal.until("► Race")


def test_a_race_is_listed_among_the_replays_and_a_damaged_one_is_marked(screen):
    terminal = screen(f"maze --players 2 --input keyboard {QUICK}")
    start_race(terminal)
    await_podium(terminal)
    outcome = "a draw" if "A draw!" in terminal.text else "P2 won"
    terminal.send(LEFT + LEFT + ENTER)
    terminal.until("Enter plays")
    terminal.send(keys_to_open("replays"))
    terminal.until("2 racers")
    terminal.until("P1 (arrows) unfinished, P2 (computer, fair) unfinished")
    assert outcome in line_of(terminal, "2 racers")
    terminal.send(ENTER)
    terminal.until(lambda: "2 racers" not in terminal.text and "P2 computer, fair" in terminal.text)
    terminal.send(ESC)
    terminal.until("2 racers")
    kept_races.paths_in(kept_races.all_races()[0])[1].write_text("{")
    terminal.send(ENTER)
    terminal.until(lambda: "damaged" in terminal.text and "cannot be replayed" in terminal.text)
