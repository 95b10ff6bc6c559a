import subprocess
import time
from pathlib import Path

import pytest

from ds4maze import games
from ds4maze.play.options import daily_seed
from tests.support import AUTOPILOT, DS4MAZE, ROOT
from tests.support.playing import synthetic_log


@pytest.mark.parametrize(
    ("name", "state"),
    {
        "maze": "x y",
        "snake": "length",
        "slider": "tiles moves",
        "breakout": "stage balls",
        "labyrinth": "stage",
    }.items(),
)
def test_headless_json_is_the_same_from_the_game_and_from_its_recording(headless, name, state):
    result = headless(name, *AUTOPILOT, "--seed", 7, "--max-ms", 20_000, "--record", "tape")
    fields = {"game", "seed", "outcome", "time_ms", "score", "better", "state"}
    assert set(result) - {"medal"} == fields | ({"board"} if name != "slider" else set())
    assert (result["game"], result["seed"]) == (name, 7) and set(state.split()) <= set(result["state"])
    assert headless("replay", "tape") == result == headless(name, *AUTOPILOT, "--seed", 7, "--max-ms", 20_000)


@pytest.mark.parametrize("name", games.GAMES)
def test_every_game_plays_from_a_log(headless, name):
    def state(*angles):
        log = synthetic_log((400, 0), *[(300, *angles), (100, 0)] * 6)
        return headless(name, "--seed", 1, "--log", "-", stdin=log)["state"]

    roll, pitch = (0, -20) if name == "snake" else (-20, 0)  # the snake starts along a row, and cannot turn back
    assert state(roll, pitch) != state(0, 0)


def test_a_number_is_the_maze(headless):
    assert headless(10, *AUTOPILOT, "--seed", 3) == headless("maze", 10, *AUTOPILOT, "--seed", 3)


def test_the_daily_board_is_the_one_whose_seed_is_the_date(headless):
    seed_before = daily_seed(time.time())
    daily = headless(*AUTOPILOT, "--daily")
    assert daily["seed"] in (seed_before, daily_seed(time.time()))  # these differ if midnight has just passed
    assert daily == headless(*AUTOPILOT, "--seed", daily["seed"])


def test_record_never_overwrites_without_force(cli, headless, home):
    Path("tape").write_text("precious", encoding="utf-8")
    assert "--force" in cli(*AUTOPILOT, "--headless", "--record", "tape", status=2).stderr
    assert "being played" in cli("--log", "tape", "--headless", "--record", "tape", "--force", status=2).stderr
    with Path("tape").open(encoding="utf-8") as redirected:
        command = [DS4MAZE, "--headless", "--record", "tape", "--force"]
        assert b"being played" in subprocess.run(command, stdin=redirected, capture_output=True).stderr
    assert Path("tape").read_text(encoding="utf-8") == "precious"
    assert headless(*AUTOPILOT, "--record", "tape", "--force") == headless("replay", "tape")
    assert not list(home.iterdir())


def test_a_ghost_file_brings_its_board(screen, cli, headless):
    stored = ROOT / "tests" / "recordings" / "labyrinth.jsonl"
    screen("labyrinth --countdown 0 --ghost", stored).until("s behind")
    assert (
        headless("labyrinth", "--ghost", stored, "--input", "autopilot")["board"] == headless("replay", stored)["board"]
    )
    assert "not of maze" in cli("maze", "--ghost", stored, status=2).stderr


def test_size_fit_fills_the_window(screen):
    game = screen("maze --size fit --countdown 0 --fall-ms 60000", size=(100, 30))
    game.until("depth 0/27")
    game.until(lambda: game.lines[5][0] == game.lines[5][99] == "│")
