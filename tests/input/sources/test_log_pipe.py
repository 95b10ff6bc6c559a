import json
from pathlib import Path

import pytest

from tests.support import AVATAR, DS4RD, ENTER, LEFT, STILL_MAZE
from tests.support.maze_screen import START_COLUMN, column
from tests.support.playing import synthetic_log


def wait_for(name):
    """A shell command that ends once a file exists."""
    return f"until [ -e {name} ]; do sleep 0.05; done"


def test_a_live_pipe_steers_by_its_newest_sample_and_the_keyboard_still_works(piped):
    game = piped(f"{DS4RD} -t -g --script left:1s,right:120s", "0 --countdown 30 --fall-ms 60000 --record tape")
    game.until("ds4rd pipe")
    game.until("●►")  # the left tilt has gone by during the countdown
    game.send(ENTER)
    game.until(lambda: column(game) > START_COLUMN)
    game.send(LEFT + "q")
    game.until("status 0")
    entries = [json.loads(line) for line in Path("tape").read_text(encoding="utf-8").splitlines()]
    given = [entry["controls"] for entry in entries if "controls" in entry]
    assert all(controls["roll"] > 0 for controls in given)
    assert [controls["presses"] for controls in given if "presses" in controls] == [[{"name": "left"}]]


def test_a_pipe_with_few_lines_is_live_too(piped):
    piped(f"{DS4RD} -t -g --interval-ms 300 --script level:60s", STILL_MAZE).until("ds4rd pipe")


def test_a_live_pipe_that_stalls_pauses_and_one_that_closes_is_unfinished(piped):
    feed = f"{DS4RD} -t -g --script level:1.5s"
    first_feed = f"{DS4RD} -t -g --script level:60s & {wait_for('stall')}; kill $!"
    game = piped(f"({first_feed}; {wait_for('go-on')}; {feed})", STILL_MAZE)
    game.until("ds4rd pipe")
    Path("stall").touch()
    game.until("gone silent")
    Path("go-on").touch()
    game.until("Unfinished")


@pytest.mark.parametrize(
    "upstream", ["(sleep 60 &)", "(cat log; sleep 60 &)", f"{DS4RD} -t -g --log log --loop --speed 1e6"]
)
def test_a_pipe_that_is_silent_stalls_or_floods_leaves_the_keyboard_working(piped, upstream):
    Path("log").write_text(synthetic_log((500, 0)), encoding="utf-8")
    game = piped(upstream, STILL_MAZE)
    game.until(AVATAR)
    game.watch(1)
    game.send("p")
    game.until("Paused")
    game.send("q")
    game.until("status 0")


def test_a_bad_live_pipe_is_refused_once_the_screen_has_closed(piped):
    game = piped(f"{DS4RD} -t -a --script level:60s", STILL_MAZE)
    game.until("status 2")
    assert game.restored and b"no gravity" in game.raw.rpartition(b"?1049l")[2]
