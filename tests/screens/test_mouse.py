"""The mouse steers breakout, and troubles nothing else."""

import json
import signal
from pathlib import Path

import pytest

from tests.support import RIGHT

MOTION_ON = b"\x1b[?1003h"
MOTION_OFF = b"\x1b[?1003l"
RACKET = "=" * 14


def motion(column, row=10):
    return f"\x1b[<35;{column + 1};{row + 1}M"


def reports_motion(game):
    return game.raw.rfind(MOTION_ON) > game.raw.rfind(MOTION_OFF)


def playing(screen, options="--ascii", **terminal):
    game = screen(f"breakout --countdown 0 --record tape {options}", **terminal)
    game.until(lambda: reports_motion(game) and "balls 3" in game.text and Path("tape").exists())
    return game


def recorded_controls():
    entries = map(json.loads, Path("tape").read_text(encoding="utf-8").split("\n")[:-1])
    return [entry["controls"] for entry in entries if "controls" in entry]


def test_the_racket_follows_the_pointer_column_by_column_and_replays(screen, headless):
    game = playing(screen)
    for column in (20, 21, 60):
        game.send(motion(column))
        game.until(lambda column=column: (game.find(RACKET) or (0,))[0] == column - 6)
    game.send("q")
    assert game.finish() == 0
    assert headless("replay", "tape")["state"]["racket"] == 59


@pytest.mark.parametrize("graphics", ["text", "blocks"])
def test_beside_the_board_the_pointer_is_at_its_edge_and_a_click_serves(screen, graphics):
    game = playing(screen, f"--graphics {graphics}", size=(130, 24))
    game.send(motion(0, row=0))
    game.until(lambda: {"pointer": 0} in recorded_controls())
    game.send("\x1b[<0;130;24M\x1b[<0;130;24m")
    game.until(lambda: {"presses": [{"name": "act"}], "pointer": 1000} in recorded_controls())


def test_a_flood_of_motion_steers_no_more_than_once_a_step(screen, headless):
    game = playing(screen)
    for _ in range(10):
        game.send("".join(motion(column) for column in range(10, 70)))
    game.send("q")
    assert game.finish() == 0
    assert len(recorded_controls()) <= min(300, headless("replay", "tape")["time_ms"] // 10 + 2)


def test_motion_does_not_work_the_pause_screen(screen):
    game = playing(screen)
    game.send("p")
    game.until("Resume")
    before = game.watch(0.2) or game.text
    game.send("".join(motion(column, 12) for column in range(80)))
    game.watch(0.3)
    assert game.text == before


@pytest.mark.parametrize("way_out", ["q", "\x03", signal.SIGTERM])
def test_motion_is_off_on_every_way_out(screen, way_out):
    game = playing(screen)
    if isinstance(way_out, str):
        game.send(way_out)
    else:
        game.process.send_signal(way_out)
    game.finish()
    assert not reports_motion(game)


def test_motion_is_off_once_the_game_has_ended(screen):
    game = playing(screen, "--ascii --max-ms 300")
    game.until(lambda: not reports_motion(game))


def test_the_results_buttons_take_a_click(screen):
    game = playing(screen, "--ascii --max-ms 300")
    column, row = game.until(lambda: game.find("Quit"))
    assert game.raw.rfind(b"?1000h") > game.raw.rfind(b"?1000l")
    game.watch(1)  # the first presses may have been meant for the game
    game.send(f"\x1b[<0;{column + 1};{row + 1}M")
    assert game.finish() == 0


@pytest.mark.parametrize("line", ["slider", "maze", "breakout --input autopilot"])
def test_no_other_game_asks_for_motion(screen, line):
    game = screen(f"{line} --countdown 0")
    game.until("0:0")
    game.send(RIGHT + "q")
    game.finish()
    assert MOTION_ON not in game.raw
