from pathlib import Path

import pytest

from tests.support import AVATAR, DS4RD, LEFT, STILL_MAZE
from tests.support.playing import synthetic_log


def test_a_live_pipe_steers_by_its_newest_sample_and_the_keyboard_still_works(piped):
    game = piped(f"{DS4RD} -t -g --script left:1s,level:2s,right:0.05s,level:60s", "0 --countdown 2 --fall-ms 60000")
    game.until("ds4rd pipe")
    game.until(lambda: game.find(AVATAR)[0] != 39)
    game.watch(0.6)
    x, _ = game.find(AVATAR)
    assert x > 39  # the left tilt went by during the countdown
    game.send(LEFT)
    game.until(lambda: game.find(AVATAR)[0] == x - 2)
    game.send("q")
    game.until("status 0")


def test_a_pipe_with_few_lines_is_live_too(piped):
    piped(f"{DS4RD} -t -g --interval-ms 300 --script level:60s", STILL_MAZE).until("ds4rd pipe")


def test_a_live_pipe_that_stalls_pauses_and_one_that_closes_is_unfinished(piped):
    feed = f"{DS4RD} -t -g --script level:1.5s"
    game = piped(f"({feed}; sleep 2; {feed})", STILL_MAZE)
    game.until("gone silent")
    game.until("Unfinished")


@pytest.mark.parametrize(
    "upstream", ["(sleep 60 &)", "(cat log; sleep 60 &)", f"{DS4RD} -t -g --log log --loop --speed 1e6"]
)
def test_a_pipe_that_is_silent_stalls_or_floods_leaves_the_keyboard_working(piped, upstream):
    Path("log").write_text(synthetic_log((500, 0)))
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
