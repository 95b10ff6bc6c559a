"""Work is counted in the game's timers, which stand in for the clock."""

import random
from contextlib import closing
from pathlib import Path

import pytest

from ds4maze.engine.run import Run
from ds4maze.errors import BadInput
from ds4maze.games.labyrinth.rules import Labyrinth
from ds4maze.play.seekable import SeekablePlayback
from ds4maze.storage import snapshots
from ds4maze.storage.recording_files import load_recording, open_recording
from ds4maze.storage.recording_writer import RecordingWriter, recorded
from tests.support.long_runs import empty_labyrinth, long_labyrinth, make_drift
from tests.support.playing import match

BOARDS = [
    ("maze", {}),
    ("maze", {"lab": True}),
    ("maze", {"stage": 20}),
    ("maze", {"endless": True}),
    ("snake", {}),
    ("snake", {"stage": 10}),
    ("slider", {}),
    ("breakout", {}),
    ("breakout", {"stage": 9}),
    ("labyrinth", {"stage": 9}),
]


@pytest.fixture
def steps(monkeypatch):
    """A function that says how many steps all labyrinths have taken."""
    taken = [0]
    push = Labyrinth.push

    def counted_push(game):
        taken[0] += 1
        return push(game)

    monkeypatch.setattr(Labyrinth, "push", counted_push)
    return lambda: taken[0]


def seek(playback, to_ms):
    playback.jump_toward(to_ms)
    playback.advance(to_ms)
    return seen(playback.game)


def seen(game):
    return game.now_ms, game.outcome, game.state(), game.board(), game.score(), game.progress(), [*game.cues.latest]


def plainly_played(recording, times_ms):
    playback, found = recording.playback(), {}
    for t_ms in sorted(times_ms):
        playback.advance(t_ms)
        found[t_ms] = seen(playback.game)
    return found


@pytest.mark.parametrize(("name", "options"), BOARDS)
def test_a_seek_either_way_finds_the_game_as_plain_playing_does(name, options):
    played = match(name, **options)
    game = played.start()
    run = Run(game, played.definition.autopilot(game))
    with recorded(played, run, [RecordingWriter(Path("run.jsonl"))]):
        run.advance(8000)
    recording = load_recording(Path("run.jsonl"))
    end_ms = recording.duration_ms
    times_ms = [end_ms, 0, *random.Random(1).sample(range(end_ms), 12), end_ms]
    expected = plainly_played(recording, times_ms)
    with closing(SeekablePlayback(recording, None, work_s=0)) as playback:
        assert [seek(playback, t_ms) for t_ms in times_ms] == [expected[t_ms] for t_ms in times_ms]


def test_a_seek_in_what_has_been_played_takes_few_steps_wherever_it_goes(steps, monkeypatch):
    monkeypatch.setattr(snapshots, "MOST_BYTES_IN_MEMORY", 10_000)  # so that most are on disk
    recording = load_recording(long_labyrinth("long.jsonl", 30))
    with closing(SeekablePlayback(recording, None, work_s=50, clock_s=steps)) as playback:
        playback.advance(30_000)
        for to_ms in (25_000, 29_000, 1500, 28_000, 14_999):
            before = steps()
            assert seek(playback, to_ms)[0] == to_ms
            assert steps() - before <= 130


def test_seeking_still_works_on_a_full_disk(monkeypatch):
    def refuse(*_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(snapshots.SpooledTemporaryFile, "write", refuse)
    recording = load_recording(long_labyrinth("long.jsonl", 4))
    expected = plainly_played(recording, [1000, 4000])
    with closing(SeekablePlayback(recording, None, work_s=0)) as playback:
        assert [seek(playback, t_ms) for t_ms in (4000, 1000)] == [expected[4000], expected[1000]]


def test_a_drift_is_caught_after_a_seek_back():
    path = long_labyrinth("long.jsonl", 6)
    make_drift(path, at_ms=5000)
    with closing(SeekablePlayback(load_recording(path), None, work_s=0)) as playback:
        seek(playback, 4900)
        seek(playback, 2100)
        with pytest.raises(BadInput, match=r"drifts at 5.000 s"):
            seek(playback, 6000)


def test_a_snapshot_leaves_out_the_rows_that_have_not_changed():
    played = match("labyrinth", text=empty_labyrinth(300))
    game = played.start()
    game.progress()
    with closing(snapshots.Snapshots(played.setup)) as kept:
        kept.add(0, game)
        rows = kept.latest_until(0).world.grid.rows
    assert sum(row is not first for row, first in zip(rows, played.setup.rows, strict=True)) == 1


def test_a_long_recording_is_opened_without_reading_it_and_its_damage_shows_when_played():
    path = long_labyrinth("long.jsonl", 40)
    whole = load_recording(path)
    lines = path.read_text().splitlines(keepends=True)
    lines[99] = "rubbish\n"
    path.write_text("".join(lines))
    assert open_recording(path) == whole
    with pytest.raises(BadInput, match=r"long.jsonl cannot be replayed: line 100 is damaged"):
        open_recording(path).playback().advance(40_000)


@pytest.mark.parametrize(("encoding", "cut"), [("utf-8", 30), ("utf-16", 0), ("utf-8-sig", 0)])
def test_a_long_recording_opens_as_it_loads_when_cut_short_or_saved_by_an_editor(encoding, cut):
    path = long_labyrinth("long.jsonl", 35)
    text = path.read_text()
    path.write_text(text[: len(text) - cut], encoding, newline="\r\n")
    recording = open_recording(path)
    assert recording == load_recording(path)
    with closing(SeekablePlayback(recording, None, work_s=0)) as playback:
        seek(playback, 3000)
        assert seek(playback, 1234) == plainly_played(recording, [1234])[1234]
        assert seek(playback, 4000) == plainly_played(recording, [4000])[4000]
