from pathlib import Path

from ds4maze import notices
from ds4maze.engine import recording
from ds4maze.engine.run import Run
from ds4maze.storage.recording_files import load_recording
from ds4maze.storage.recording_writer import RecordingWriter, recorded
from tests.support import DOWN
from tests.support.maze_screen import SHORT_MAZE, play
from tests.support.playing import match


def test_a_disk_that_takes_nothing_costs_a_warning_and_not_the_game(screen, home):
    home.rmdir()
    home.touch()
    line = SHORT_MAZE
    if Path("/dev/full").exists():
        line += " --record /dev/full --force"
    game = play(screen, DOWN * 5, line)
    game.send("q")
    assert game.finish() == 0 and game.raw.rpartition(b"?1049l")[2].count(b"warning") >= 2


def test_recording_stops_at_24_hours():
    played = match("slider")
    run = Run(played.start())
    with recorded(played, run, [RecordingWriter(Path("tape"))]):
        for t_ms in (recording.MAX_MS, recording.MAX_MS + 5000):
            run.advance(t_ms)
    assert load_recording(Path("tape")).duration_ms == recording.MAX_MS and "24 hours" in notices.take_warnings()[-1]
