import json
from pathlib import Path

import pytest

from tests.support.playing import synthetic_log


def sideways_steps(headless, path):
    headless("replay", path, 0, "--record", "tape", "--force")
    entries = [json.loads(line) for line in Path("tape").read_text(encoding="utf-8").splitlines()[1:]]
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
    assert game.until(lambda: game.find("^^"))[0] == 77


@pytest.mark.parametrize("how", ["--log log", "< log", "cat"])
def test_a_file_gives_the_same_result_headless_on_screen_and_through_a_pipe(piped, headless, how):
    Path("log").write_text(
        synthetic_log(*[(700, 20), (500, 0, 25), (900, -12)] * 3, flags=("t", "g", "bt"), buttons=["options"]),
        encoding="utf-8",
    )
    line = "10 --seed 3 --countdown 0 --speed 8 --record tape"
    game = piped("cat log", line) if how == "cat" else piped("true", f"{line} {how}")
    game.until("Quit")
    game.send("q")
    game.until("status 0")
    assert headless("replay", "tape") == headless("replay", "log", 10, "--seed", 3)
