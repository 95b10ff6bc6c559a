"""No option is dropped in silence."""

import re
from pathlib import Path

import pytest

from ds4input.ds4rd.arguments import parse_arguments, unused_flags
from ds4maze.commands import arguments

AUTOPILOT = "--headless --input autopilot --max-ms 100"


@pytest.fixture(autouse=True)
def _files(home):
    Path("own.txt").write_text("*A*\n*.*\n*.*\n")
    Path("log.csv").write_text("".join(f"{t_ms}, 0.0, 1.0, 0.0\n" for t_ms in range(0, 1600, 16)))


def ignored(done):
    return set(re.findall(r"warning: (?:the )?(\S+) is ignored", done.stderr))


@pytest.mark.parametrize(
    ("line", "flags"),
    [
        (f"maze 90 --level own.txt {AUTOPILOT}", "difficulty"),
        (f"labyrinth --daily --force --columns t,g --device 2 {AUTOPILOT}", "--daily --force --columns --device"),
        (f"snake --speed 2 --countdown 5 --theme dark {AUTOPILOT}", "--speed --countdown --theme"),
        (f"maze --players 2 --graphics text {AUTOPILOT}", "--graphics"),
        (f"maze 90 --seed 0 --countdown 0 --no-sound --dsu off {AUTOPILOT}", ""),
        ("replay log.csv --headless --columns t,g --tolerance 5", ""),
        ("monitor --json --log log.csv --device 1 --tolerance 5", "--device --tolerance"),
        ("inspect log.csv --json --tolerance 5", "--tolerance"),
    ],
)
def test_a_flag_that_can_do_nothing_gets_a_warning(cli, line, flags):
    assert ignored(cli(*line.split())) == set(flags.split())


def test_a_recording_ignores_the_flags_of_play(cli):
    played = cli("maze", "--record", "run", *AUTOPILOT.split())
    done = cli("replay", "run", "--headless", "--tolerance", "5", "--columns", "t,g", "--input", "autopilot")
    assert (done.stdout, ignored(done)) == (played.stdout, {"--tolerance", "--columns", "--input"})
    assert ignored(cli("inspect", "run", "--columns", "t,g")) == {"--columns"}


@pytest.mark.parametrize("line", ["slider", "maze --input autopilot"])
def test_a_countdown_that_is_shown_is_not_said_to_be_ignored(screen, line):
    game = screen(f"{line} --countdown 90")
    game.until("Get ready: 8")
    game.send("q")
    assert game.finish() == 0 and b"ignored" not in game.raw


def test_speed_is_ignored_in_live_play(screen):
    game = screen("snake --speed 2 --input keyboard")
    game.until("SNAKE")
    game.send("\x03")
    game.until(lambda: b"--speed is ignored in live play" in game.raw)


@pytest.mark.parametrize(
    ("line", "field", "value"),
    [
        ("--input autopilot snake --record snake", "record", "snake"),
        ("--record snake --input autopilot snake", "record", "snake"),
        ("--level maze snake", "level", "maze"),
    ],
)
def test_a_file_may_be_named_like_a_command(line, field, value):
    args = arguments.parse(line.split())
    assert (args.command, getattr(args, field)) == ("snake", value)


@pytest.mark.parametrize("encoding", ["utf-16", "utf-8-sig"])
def test_the_copy_of_a_recording_in_another_encoding_is_plain(cli, encoding):
    cli("maze", "--record", "run", *AUTOPILOT.split())
    Path("saved").write_text(Path("run").read_text(encoding="utf-8"), encoding=encoding, newline="\r\n")
    cli("replay", "saved", "--headless", "--record", "copy")
    assert Path("copy").read_bytes() == Path("run").read_bytes()


@pytest.mark.parametrize(
    ("line", "flags"),
    [
        ("-t -r --device 2 --columns t,g --script level:1s", "--columns -r --device"),
        ("-r --interval-ms 0", "--interval-ms"),
        ("-d 054c:05c4 -D DS4_BT -t --log run.csv --columns t,g", ""),
    ],
)
def test_ds4rd_warns_too(line, flags):
    assert [warning.split()[0] for warning in unused_flags(parse_arguments(line.split()))] == flags.split()
