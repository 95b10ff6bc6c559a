"""Bad names, and standard output that cannot be written, get one plain line from both programs."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support import DS4MAZE, DS4RD

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs a POSIX shell, links and a pty")

AUTOPILOT = "--headless --input autopilot --max-ms 100"
LONG_NAME = "n" * 300
ESCAPE = "\x1b]0;title\x07\x1b[2J"


def shell(line, *args):
    return subprocess.run(
        ["sh", "-c", line, "sh", *args], stdin=subprocess.DEVNULL, capture_output=True, text=True, timeout=60
    )


@pytest.mark.parametrize("name", [LONG_NAME, "loop", f"{ESCAPE}/x"], ids=["long", "loop", "escape"])
@pytest.mark.parametrize(
    "line",
    [
        f"{DS4MAZE} snake {AUTOPILOT} --level",
        f"{DS4MAZE} maze {AUTOPILOT} --record",
        f"{DS4MAZE} maze {AUTOPILOT} --ghost",
        f"{DS4MAZE} replay --headless",
        f"{DS4RD} -t --log",
    ],
    ids=["level", "record", "ghost", "replay", "ds4rd"],
)
def test_a_name_that_cannot_be_used_is_a_bad_file(line, name):
    Path("loop").symlink_to("loop")
    done = shell(f'{line} "$1"', name)
    assert done.returncode == 2
    assert done.stderr.removesuffix("\n").isprintable() and "unexpected" not in done.stderr


def test_inspect_goes_on_after_a_name_that_cannot_be_used(cli):
    Path("level.csv").write_text("".join(f"{t_ms}, 0.0, 1.0, 0.0\n" for t_ms in range(0, 1600, 16)))
    lines = cli("inspect", "--json", LONG_NAME, "level.csv").stdout.splitlines()
    assert len(lines) == 2 and "too long" in lines[0] and json.loads(lines[1])["path"] == "level.csv"


@pytest.mark.parametrize(("redirect", "words"), [(">&-", "is closed"), (">/dev/full", "cannot be written")])
@pytest.mark.parametrize(
    "line",
    [f"{DS4MAZE} --help", f"{DS4MAZE} maze {AUTOPILOT}", DS4RD, f"{DS4RD} -t --script level:1s", f"{DS4RD} --help"],
    ids=["help", "game", "pads", "samples", "ds4rd's help"],
)
@pytest.mark.parametrize("unbuffered", ["", "1"])
def test_a_closed_or_full_standard_output_gets_one_line(monkeypatch, line, redirect, words, unbuffered):
    if "full" in redirect and not os.path.exists("/dev/full"):  # noqa: PTH110
        pytest.skip("needs /dev/full")
    monkeypatch.setenv("PYTHONUNBUFFERED", unbuffered)
    done = shell(f"{line} {redirect}")
    assert done.returncode == 1
    assert done.stderr.count("\n") == 1 and f"standard output {words}" in done.stderr


def test_a_recording_that_cannot_be_written_is_named():
    if not Path("/dev/full").exists():
        pytest.skip("needs /dev/full")
    assert "recorded in /dev/full: " in shell(f"{DS4MAZE} maze {AUTOPILOT} --record /dev/full --force").stderr


def test_ds4rd_takes_no_server_for_no_pad():
    done = shell(f"{DS4RD} -t --script level:20ms --dsu off")
    assert (done.returncode, done.stderr) == (0, "") and done.stdout


def test_an_empty_name_is_not_taken_for_a_folder():
    done = shell(f'{DS4MAZE} maze {AUTOPILOT} --level ""')
    assert done.returncode == 2 and "is empty" in done.stderr


@pytest.mark.parametrize(
    ("line", "status", "untruth"), [("scores", 0, "No scores yet"), ("replay --last", 2, "no game has been played")]
)
def test_a_data_folder_that_cannot_be_read_is_not_called_empty(monkeypatch, line, status, untruth):
    Path("loop").symlink_to("loop")  # which stops root too, unlike a lack of permission
    monkeypatch.setenv("DS4MAZE_HOME", "loop")
    done = shell(f"{DS4MAZE} {line}")
    assert done.returncode == status
    assert "be read" in done.stderr and untruth not in done.stdout + done.stderr


def test_with_standard_error_closed_no_message_goes_to_standard_output():
    for line in (f"{DS4MAZE} replay missing", f"{DS4RD} -t --log missing"):
        done = shell(f"{line} 2>&-")
        assert (done.returncode, done.stdout) == (2, "")


def test_escape_sequences_in_an_argument_or_a_folder_stay_text():
    assert "\x1b" not in shell(f'{DS4RD} -t "$1"', ESCAPE).stderr
    assert "?[2J" in shell(f'DS4MAZE_HOME="$1" {DS4MAZE} settings', ESCAPE).stdout


def test_the_error_of_ds4rd_comes_after_the_screen_has_closed(piped):
    fails_in_play = f"until [ -e go ]; do sleep 0.05; done; {DS4RD} -t -g --log missing; touch failed"
    game = piped(f"({DS4RD} -t -g --script level:1s; {fails_in_play}; {DS4RD} -t -g --script level:60s)", "snake")
    game.until("SNAKE")
    Path("go").touch()
    game.until(lambda: Path("failed").exists())
    game.send("q")
    game.until(lambda: b"missing: no such file" in game.raw)
    assert game.raw.index(b"missing: no such file") > game.raw.rindex(b"\x1b[?1049l")
