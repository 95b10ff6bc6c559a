from pathlib import Path

from ds4maze import notices
from ds4maze.engine import recording
from ds4maze.engine.run import Run
from ds4maze.storage.recording_files import load_recording
from ds4maze.storage.recording_writer import RecordingWriter, recorded
from tests.support import DOWN
from tests.support.playing import match

SHORT_MAZE = "maze 0 --size 9x6 --seed 1 --countdown 0 --input keyboard"


def play(screen, keys="", line=SHORT_MAZE):
    game = screen(line)
    game.until("depth")
    game.send(keys)
    game.until("Again")
    return game


def test_a_disk_that_takes_nothing_costs_a_warning_and_not_the_game(screen, home):
    home.rmdir()
    home.touch()
    game = play(screen, DOWN * 5, SHORT_MAZE + " --record /dev/full --force" * Path("/dev/full").exists())
    game.send("q")
    assert game.finish() == 0 and game.raw.rpartition(b"?1049l")[2].count(b"warning") >= 2


def test_recording_stops_at_24_hours():
    dealt = match("slider")
    run = Run(dealt.start())
    with recorded(dealt, run, [RecordingWriter(Path("tape"))]):
        for t_ms in (recording.MAX_MS, recording.MAX_MS + 5000):
            run.advance(t_ms)
    assert load_recording(Path("tape")).duration_ms == recording.MAX_MS and "24 hours" in notices.take_warnings()[-1]
