import subprocess
import sys

import pytest

from tests.support import OPEN_MAZE


@pytest.mark.parametrize(
    ("line", "status", "cause"),
    [
        ("101", 2, "from 0 to 100"),
        ("maze x", 2, "not a whole number"),
        ("mazes", 2, "the nearest is maze"),
        ("xyzzy", 2, "choose from maze, "),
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


@pytest.mark.parametrize("line", ["--help", "maze --headless --input autopilot"])
def test_help_and_headless_never_import_blessed(line):
    command = [sys.executable, "-X", "importtime", "-m", "ds4maze", *line.split()]
    imported = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    assert "argparse" in imported and "blessed" not in imported


@pytest.mark.parametrize("flag", ["--log", "--players"])
def test_the_help_of_replay_offers_no_flag_that_it_refuses(cli, flag):
    assert flag in cli("maze", "--help").stdout
    assert flag not in cli("replay", "--help").stdout


def test_an_exception_restores_the_terminal_and_is_told_in_a_line(terminal):
    sabotage = "from ds4maze.games.maze.rules import LiveMaze as M; M._fall = lambda _: 1 / 0"
    code = f"{sabotage}; from ds4maze.__main__ import main; raise SystemExit(main())"
    game = terminal([sys.executable, "-c", code, *OPEN_MAZE.split()])
    assert game.finish() == 1
    assert game.restored and b"ZeroDivisionError" in game.raw.rpartition(b"?1049l")[2] and b"Traceback" not in game.raw
