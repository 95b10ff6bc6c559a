import json
import subprocess
from pathlib import Path

import pytest

from tests.support import DS4MAZE, DS4RD, LEFT
from tests.support.playing import synthetic_log

AVATAR = "••"
STILL_MAZE = "0 --countdown 0 --fall-ms 60000"


@pytest.fixture
def piped(terminal):
    return lambda upstream, line: terminal(["sh", "-c", f"{upstream} | {DS4MAZE} {line}; echo status $?; sleep 60"])


def sideways_steps(headless, path):
    headless("replay", path, 0, "--record", "tape", "--force")
    entries = [json.loads(line) for line in Path("tape").read_text().splitlines()[1:]]
    return {
        (entry.get("check") or entry.get("result"))["state"]["x"] - 19 for entry in entries if "controls" not in entry
    }


@pytest.mark.parametrize("name", ["flat", "flat-resaved", "flat-1ms", "light-bar-down"])
def test_real_level_logs_take_no_step(data, headless, name):
    assert sideways_steps(headless, data / "logs" / f"{name}.csv") == {0}


def test_real_tilted_logs_steer_their_way(data, headless):
    left, right = (sideways_steps(headless, data / "logs" / f"{side}-side-down.csv") for side in ("left", "right"))
    assert (min(left), max(left) <= 0, min(right) >= 0, max(right)) == (-19, True, True, 19)


def test_a_real_log_steers_on_screen(data, screen):
    game = screen("replay", data / "logs" / "right-side-down.csv", "0", "--countdown", "0", "--speed", "20")
    game.until("Again")
    assert game.find("^^")[0] == 77


@pytest.mark.parametrize("how", ["--log log", "< log", "cat"])
def test_a_file_gives_the_same_result_headless_on_screen_and_through_a_pipe(piped, headless, how):
    Path("log").write_text(
        synthetic_log(*[(700, 20), (500, 0, 25), (900, -12)] * 3, flags=("t", "g", "bt"), buttons=["options"])
    )
    line = "10 --seed 3 --countdown 0 --speed 8 --record tape"
    game = piped("cat log", line) if how == "cat" else piped("true", f"{line} {how}")
    game.until("Quit")
    game.send("q")
    game.until("status 0")
    assert headless("replay", "tape") == headless("replay", "log", 10, "--seed", 3)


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


@pytest.mark.parametrize(("upstream", "label"), [("cat log", "log ended"), (f"{DS4RD} -t -g --log log --hold", "pipe")])
def test_the_monitor_follows_a_pipe(piped, upstream, label):
    Path("log").write_text(synthetic_log((300, 0), (500, 30)))
    monitor = piped(upstream, "monitor")
    monitor.until("roll  +30.0")
    monitor.until(label)


def test_headless_stops_reading_an_endless_pipe_at_the_end_of_the_game():
    with subprocess.Popen(
        [DS4RD, "-t", "-g", "--script", "level:1s", "--loop", "--speed", "1e4"], stdout=subprocess.PIPE
    ) as feed:
        result = subprocess.check_output([DS4MAZE, "0", "--headless"], stdin=feed.stdout, timeout=60)
        feed.stdout.close()
    assert json.loads(result)["outcome"] == "won"
