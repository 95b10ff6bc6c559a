import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ds4maze import games
from ds4maze.engine.run import Run
from ds4maze.errors import BadInput
from ds4maze.storage.recording_writer import RecordingWriter, recorded
from tests.support.first_release import replayed
from tests.support.playing import any_play, any_seed, match
from tests.support.stored import edited


@given(st.sampled_from(list(games.GAMES)), any_seed, any_play)
def test_any_play_of_any_game_replays_exactly(name, seed, play):
    played = match(name, seed)
    run = Run(played.start())
    with recorded(played, run, [RecordingWriter(Path("tape"), overwrite=True)]):
        for delay_ms, controls in play:
            run.advance(run.game.now_ms + delay_ms)
            run.steer(controls)
    assert replayed("tape") == json.loads(json.dumps(played.result(run.game)))


def test_a_drift_is_reported_with_its_time():
    path = edited("maze", 0, lambda line: line.replace('"fall_ms":350', '"fall_ms":300'))
    with pytest.raises(BadInput, match=r"drifts at \d\.\d+ s"):
        replayed(path)
