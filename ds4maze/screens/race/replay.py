"""Recordings of one board, side by side."""

from collections.abc import Sequence

from ds4maze.engine.game import Game
from ds4maze.engine.match import Match
from ds4maze.graphics.canvas import Canvas
from ds4maze.graphics.geometry import Size
from ds4maze.input.events import Event
from ds4maze.input.sources.source import Source
from ds4maze.play.options import PlayOptions
from ds4maze.play.race.entrants import SEAT_STYLES
from ds4maze.screens.race.display import RaceDisplay
from ds4maze.screens.race.lanes import Lane, RaceClock
from ds4maze.screens.race.sound import RaceSound
from ds4maze.screens.replay_viewer import ReplayViewer
from ds4maze.storage.recording_files import Recording
from ds4maze.widgets.console import Console


def watch_race(
    console: Console,
    recordings: Sequence[Recording],
    names: Sequence[str],
    viewer: Source | None = None,
    options: PlayOptions | None = None,
) -> None:
    """Returns when the players go back. Raises BadInput if a replay drifts.

    `viewer` is the source of a pad to work the controls, where none is being read yet.
    """

    def make_display(games: Sequence[Game]) -> _SideBySide:
        return _SideBySide(console, recordings[0].match, names, games)

    ReplayViewer(console, recordings, make_display, options or PlayOptions()).run(viewer or Source())


class _SideBySide:
    """The `ReplayDisplay` of several games."""

    def __init__(self, console: Console, match: Match, names: Sequence[str], games: Sequence[Game]) -> None:
        lanes = [Lane(style, name, game) for style, name, game in zip(SEAT_STYLES, names, games, strict=False)]
        self._games = games
        self._display = RaceDisplay(console, match, lanes)
        self.boards = self._display.boards
        self.sound = RaceSound(console.speaker, lanes, [board.view for board in self._display.boards])

    @property
    def needed(self) -> Size:
        return self._display.needed

    def skip_ending_on(self, event: Event) -> bool:
        return False

    def draw(self, canvas: Canvas, running: bool, pace: str) -> None:
        clock = RaceClock(max(game.now_ms for game in self._games), label=f"replay: {pace}" if pace else "replay")
        self._display.draw(canvas, clock, running)
