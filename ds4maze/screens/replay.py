"""The replay screen of one recording."""

from collections.abc import Sequence

from ds4maze.engine.game import Game, Outcome
from ds4maze.graphics.canvas import Canvas
from ds4maze.input.events import Event
from ds4maze.input.sources.source import Source
from ds4maze.play.options import PlayOptions
from ds4maze.screens.replay_viewer import ReplayViewer
from ds4maze.storage.recording_files import Recording
from ds4maze.widgets import bars
from ds4maze.widgets.board import BoardWidget
from ds4maze.widgets.console import Console
from ds4maze.widgets.ending import Ending
from ds4maze.widgets.game_sound import GameSound
from ds4maze.widgets.wording import format_score


class ReplayScreen:
    """Plays a recording. `viewer` is the source of the pad that works the controls."""

    def __init__(self, console: Console, recording: Recording, viewer: Source, options: PlayOptions) -> None:
        self._viewer = ReplayViewer(console, [recording], lambda games: _OneBoard(console, recording, games), options)
        self._source = viewer

    def run(self) -> None:
        """Returns when the player goes back. Raises BadInput if the replay drifts."""
        self._viewer.run(self._source)


class _OneBoard:
    """The `ReplayDisplay` of one game."""

    def __init__(self, console: Console, recording: Recording, games: Sequence[Game]) -> None:
        self._match = recording.match
        self._game = games[0]
        self._view = self._match.definition.view(self._game)
        self._board = BoardWidget(console, self._game, self._view)
        self._ending = Ending(self._board, shows_board_after=self._match.definition.shows_board_after)
        self.boards = [self._board]
        self.needed = bars.window_for(self._view.min_size)
        self.sound = GameSound(console.speaker, self._game, self._view)

    def skip_ending_on(self, event: Event) -> bool:
        return self._ending.skip_on(event)

    def draw(self, canvas: Canvas, running: bool, pace: str) -> None:
        self._board.draw(bars.board_area(canvas), overlay=self._ending.overlay(canvas), running=running)
        label = f"replay: {pace or self._outcome_in_words()}"
        bars.draw_status_line(
            canvas, self._match.definition.name, self._view.status(), label, own_title=self._view.own_title()
        )

    def _outcome_in_words(self) -> str:
        outcome, score = self._game.outcome or Outcome.UNFINISHED, self._game.score()
        if score is None:
            return outcome
        return f"{outcome}, {format_score(score, self._match.scoring.unit)}"
