"""Synthetic runs of small games, and their recordings."""

from pathlib import Path

from ds4maze.engine.controls import Controls
from ds4maze.engine.game import Game
from ds4maze.engine.run import Run
from ds4maze.graphics.geometry import Size
from ds4maze.storage.recording_writer import RecordingWriter, recorded
from tests.support.playing import HOUR_MS, match


def open_maze(fall_ms=100):
    """A match of a maze with no walls. The avatar starts at (4, 0), and wins after five falls."""
    return match("maze", difficulty=0, size=Size(9, 6), fall_ms=fall_ms)


def record(played, name="run.jsonl", script=None, until_ms=HOUR_MS):
    """Play a match into a file. Returns the game and the file's writer, which is closed."""
    run, writer = Run(played.start(), script), RecordingWriter(Path(name))
    with recorded(played, run, [writer]):
        run.advance(until_ms)
    return run.game, writer


class NotingGame(Game):
    """A game that only notes what it is given. With `tick_ms` it has a timer, which notes the controls in force."""

    def __init__(self, tick_ms=None):
        super().__init__()
        self.given: list[tuple[int, Controls]] = []
        self.ticks: list[tuple[int, Controls]] = []
        self._tick_ms = tick_ms
        if tick_ms:
            self.after(tick_ms, self._tick)

    def on_controls(self, controls):
        self.given.append((self.now_ms, controls))

    def state(self):
        return {}

    def _tick(self):
        self.ticks.append((self.now_ms, self.controls))
        self.after(self._tick_ms, self._tick)
