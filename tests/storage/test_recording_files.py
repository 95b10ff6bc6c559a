import json
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ds4input import InputError
from ds4maze import games
from ds4maze.engine.view import Moment
from ds4maze.errors import BadInput
from ds4maze.graphics.canvas import Canvas
from ds4maze.storage.recording_files import load_recording
from tests.support.first_release import replayed
from tests.support.scenes import drawn, in_blocks
from tests.support.stored import RECORDINGS, edited

ANY_JSON = st.recursive(
    st.none() | st.booleans() | st.integers(-3, 300) | st.integers() | st.floats() | st.text(" *A1G\x1b", max_size=4),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(["t", "name", "cell"]), inner),
    max_leaves=4,
)


def test_a_file_cut_anywhere_plays_up_to_the_cut(headless):
    whole = (RECORDINGS / "maze.jsonl").read_bytes()
    for length in range(whole.index(b"\n") + 1, len(whole) - 2, 7):
        Path("cut").write_bytes(whole[:length])
        assert load_recording(Path("cut")).result is None and replayed("cut")["outcome"] == "unfinished"
    assert headless("replay", "cut")["time_ms"] > 2000


@pytest.mark.parametrize(
    ("number", "change", "cause"),
    [
        (0, lambda line: line.replace('"version":1', '"version":2'), "version 2, from a newer ds4maze"),
        (0, lambda line: line.replace('"fall_ms":350', '"fall_ms":0'), "fall_ms has a value that is not allowed"),
        (0, lambda line: line.replace('"lab"', '"gravity"'), "'gravity', perhaps from a newer ds4maze"),
        (0, lambda line: '{"hello": 1}\n', "not a ds4maze recording"),
        (2, lambda line: line[:9] + "\n", "line 3 is damaged"),
        (-1, lambda line: '{"t":90000000,"check":{"state":{}}}\n', "limit of 24 hours"),
    ],
)
def test_a_damaged_or_newer_file_is_refused_with_the_cause(cli, number, change, cause):
    assert cause in cli("replay", edited("maze", number, change), "--headless", status=2).stderr


@given(st.sampled_from(list(games.GAMES)), st.data())
def test_fuzz_nothing_but_our_error_comes_out_of_a_recording(name, data):
    lines = [json.loads(line) for line in (RECORDINGS / f"{name}.jsonl").read_text(encoding="utf-8").splitlines()[:30]]
    holder = data.draw(st.sampled_from([lines[0], lines[0]["setup"], lines[0]["setup"], lines]))
    while True:
        key = data.draw(st.sampled_from(list(holder) if isinstance(holder, dict) else range(len(holder))))
        if not (holder[key] and isinstance(holder[key], dict | list) and data.draw(st.integers(0, 3))):
            break
        holder = holder[key]
    holder[key] = data.draw(ANY_JSON)
    Path("fuzzed").write_text("".join(json.dumps(line) + "\n" for line in lines), encoding="utf-8")
    with suppress(BadInput, InputError):
        found = load_recording(Path("fuzzed"))
        playback = found.playback()
        playback.advance(min(found.duration_ms, 3000))
        view = found.match.definition.view(playback.game)
        drawn(view, Canvas(80, 22))
        in_blocks(view.scene(Moment(playback.game.now_ms, animated=True)), 80, 22)
        assert json.loads(json.dumps(found.match.result(playback.game)))["game"] == name
