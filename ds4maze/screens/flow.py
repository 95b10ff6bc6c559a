"""The way through the screens: from the menu to a game, to its result, and on, until the player quits."""

from typing import TYPE_CHECKING

from ds4maze.engine.definition import SetupRequest
from ds4maze.engine.match import Match, make_match, next_seed
from ds4maze.input.sources.source import Source
from ds4maze.play.options import PlayOptions
from ds4maze.play.scoring import ScoreKeeper
from ds4maze.screens.game import GameScreen
from ds4maze.screens.next_screen import Next
from ds4maze.screens.result import show_result
from ds4maze.storage.record_target import RecordTarget
from ds4maze.storage.recording_files import Recording
from ds4maze.widgets.bars import room_in
from ds4maze.widgets.console import Console

if TYPE_CHECKING:
    from ds4maze.screens.menu import Menu


class Flow:
    """Shows one screen after another, and holds what lasts from one game to the next."""

    def __init__(self, console: Console, source: Source, options: PlayOptions, target: RecordTarget) -> None:
        self._console = console
        self._source = source
        self._options = options
        self._target = target
        self._menu: Menu | None = None  # kept, so that it remembers what was chosen
        self._score_keeper = ScoreKeeper()

    def run(self, match: Match | None, ghost_recording: Recording | None) -> None:
        """Start with this match, raced against the recording if there is one. With no match, start at the menu."""
        first_game = match.definition.name if match else None
        while True:
            if not match:
                match = self._choose_in_menu(first_game)
                ghost_recording = None
            if not match:
                return
            next_screen = self._play(match, ghost_recording)
            if next_screen is Next.QUIT:
                return
            if next_screen is Next.MENU:
                match = None
            elif next_screen is Next.NEW_BOARD:
                match = self._match_after(match)

    def _choose_in_menu(self, first_game: str | None) -> Match | None:
        if not self._menu:
            # Imported late, so that a game that is named on the command line starts sooner.
            from ds4maze.screens.menu import Menu

            self._menu = Menu(self._console, self._source, self._options.first_seed(), first_game)
        return self._menu.run()

    def _play(self, match: Match, ghost_recording: Recording | None) -> Next:
        screen = GameScreen(self._console, match, self._source, self._options)
        next_screen = screen.run(self._target, ghost_recording)
        if screen.was_hinted:
            self._score_keeper.note_hint(match)
        if next_screen is not Next.RESULT:
            return next_screen
        result = self._score_keeper.keep_score(match, screen.display.game, screen.live_recording)
        return show_result(screen.display, result, self._options.max_ms)

    def _match_after(self, won: Match) -> Match:
        assert won.next_options is not None, "the result screen offers a new board only where there is one"
        request = SetupRequest(next_seed(won.seed), self._console.settings.tilt, room_in(self._console.session.size))
        return make_match(won.definition, won.next_options, request)
