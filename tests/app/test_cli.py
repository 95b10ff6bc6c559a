import json
import subprocess
import sys
from pathlib import Path

import pytest

from ds4maze import games
from tests.support import DS4MAZE
from tests.support.playing import synthetic_log

AUTOPILOT = ("--input", "autopilot")


@pytest.mark.parametrize(
    ("line", "status", "cause"),
    [
        ("101", 2, "from 0 to 100"),
        ("maze x", 2, "not a whole number"),
        ("mazes", 2, "the nearest is maze"),
        ("maze --head", 2, "unrecognized"),
        ("maze --size 1001x9", 2, "1,000 x 1,000"),
        ("slider --size 11x4", 2, "10 x 10"),
        ("maze --seed 4294967296", 2, "--seed"),
        ("maze --seed 1 --daily", 2, "--daily"),
        ("maze --speed nan", 2, "--speed"),
        ("maze --headless", 2, "--log FILE, --input autopilot or --input pad"),
        ("maze --headless --input autopilot --size fit", 2, "needs a screen"),
        ("maze --log gone.csv", 2, "gone.csv: no such file"),
        ("replay gone.csv", 2, "gone.csv: no such file"),
        ("replay --last", 2, "no game has been played"),
        ("replay", 2, "one FILE"),
        ("inspect home", 2, "is a folder"),
        ("maze", 1, "not a terminal"),
        ("maze --headless --input pad", 1, "no pad found"),
        ("monitor --json", 1, "Share + PS"),
    ],
)
def test_errors_are_one_line_with_the_cause(cli, line, status, cause):
    done = cli(*line.split(), status=status)
    assert cause in done.stderr and len(done.stderr.splitlines()) == 1 and not done.stdout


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
    assert set(result) == fields | ({"board"} if name != "slider" else set())
    assert (result["game"], result["seed"]) == (name, 7) and set(state.split()) <= set(result["state"])
    assert headless("replay", "tape") == result == headless(name, *AUTOPILOT, "--seed", 7, "--max-ms", 20_000)


@pytest.mark.parametrize("name", games.GAMES)
def test_every_game_plays_from_a_log(headless, name):
    def state(*angles):
        log = synthetic_log((400, 0), *[(300, *angles), (100, 0)] * 6)
        return headless(name, "--seed", 1, "--log", "-", stdin=log)["state"]

    assert state(-20, 0) != state(0) or state(0, -20) != state(0)


def test_a_number_is_the_maze_and_the_day_is_a_seed(headless):
    assert headless(10, *AUTOPILOT, "--daily") == headless("maze", 10, *AUTOPILOT, "--daily")
    assert 20_260_000 < headless(*AUTOPILOT, "--daily")["seed"] < 30_000_000


def test_record_never_overwrites_without_force(cli, headless, home):
    Path("tape").write_text("precious")
    assert "--force" in cli(*AUTOPILOT, "--headless", "--record", "tape", status=2).stderr
    assert "being played" in cli("--log", "tape", "--headless", "--record", "tape", "--force", status=2).stderr
    with Path("tape").open() as redirected:
        command = [DS4MAZE, "--headless", "--record", "tape", "--force"]
        assert b"being played" in subprocess.run(command, stdin=redirected, capture_output=True).stderr
    assert Path("tape").read_text() == "precious"
    assert headless(*AUTOPILOT, "--record", "tape", "--force") == headless("replay", "tape")
    assert not list(home.iterdir())


@pytest.mark.parametrize("line", ["--help", "maze --headless --input autopilot"])
def test_help_and_headless_never_import_blessed(line):
    command = [sys.executable, "-X", "importtime", "-m", "ds4maze", *line.split()]
    imported = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    assert "argparse" in imported and "blessed" not in imported


def test_inspect_plots_one_file_and_lists_many_past_bad_ones(cli):
    Path("good").write_text(synthetic_log((800, 0), (800, 30)))
    Path("gyro").write_text("".join(f"{16 * n},0.01,0.02,0.0\n" for n in range(50)))
    Path("blank").touch()
    report = cli("inspect", "good").stdout
    assert "a log that plays" in report and "   8|- - -" in report and "****" in report
    assert "no gravity" in (report := cli("inspect", "gyro").stdout) and "samples       50" in report
    rows = [line.split()[:2] for line in cli("inspect", "blank", "gyro", "good").stdout.splitlines()]
    assert rows == [["blank", "refused"], ["gyro", "refused"], ["good", "plays"]]


def test_inspect_describes_a_recording_and_prints_no_control_sequence(cli, headless):
    headless("slider", *AUTOPILOT, "--record", "tape")
    Path("tape").write_text(Path("tape").read_text().replace('"4x4"', '"\\u001b[2J"'))
    facts = json.loads(cli("inspect", "--json", "tape").stdout)
    assert (facts["kind"], facts["playable"], facts["outcome"]) == ("recording", True, "won")
    assert "?[2J" in cli("inspect", "tape").stdout


def test_monitor_streams_a_logs_samples(cli):
    Path("log").write_text(synthetic_log((320, 20, -10), flags=("t", "g", "b"), buttons=["cross"]))
    *_, last = lines = [json.loads(line) for line in cli("monitor", "--json", "--log", "log").stdout.splitlines()]
    assert (len(lines), last["t_ms"], last["roll"], last["pitch"], last["buttons"]) == (20, 304, 20, -10, ["cross"])
