"""The way through the screens: from the menu to a game, to its result, and on, until the player quits."""

from typing import TYPE_CHECKING

from ds4maze.engine.definition import SetupRequest
from ds4maze.engine.match import Match, next_seed
from ds4maze.engine.options import GameOptions
from ds4maze.input.options import InputOptions
from ds4maze.input.sources.source import Source
from ds4maze.play.next_board import new_board_options, onward_options
from ds4maze.play.options import PlayOptions
from ds4maze.play.scoring import ScoreKeeper
from ds4maze.screens.game import GameScreen
from ds4maze.screens.game_display import GameDisplay
from ds4maze.screens.next_screen import Next
from ds4maze.storage import database
from ds4maze.storage.record_target import RecordTarget
from ds4maze.storage.recording_files import Recording
from ds4maze.widgets.bars import room_in
from ds4maze.widgets.console import Console

if TYPE_CHECKING:
    from ds4maze.screens.menu import Menu


class Flow:
    """Shows one screen after another, and holds what lasts from one game to the next."""

    def __init__(
        self, console: Console, source: Source, inputs: InputOptions, options: PlayOptions, target: RecordTarget
    ) -> None:
        self._console = console
        self._source = source
        self._inputs = inputs
        self._options = options
        self._target = target
        self._menu: Menu | None = None  # kept, so that it remembers what was chosen
        self._last_display: GameDisplay | None = None
        self._score_keeper = ScoreKeeper()

    def run(self, match: Match | None, ghost_recording: Recording | None) -> None:
        """Start with this match, raced against the recording if there is one. With no match, start at the menu."""
        try:
            self._show_screens(match, ghost_recording)
        finally:
            database.save_before_exit()

    def _show_screens(self, match: Match | None, ghost_recording: Recording | None) -> None:
        if match and self._options.players:
            self._race(match, self._options.players)
            if not self._source.has_menu:
                return
            match = None
        last_played = None
        while True:
            if not match:
                match = self._choose_in_menu(last_played)
                ghost_recording = None
            if not match:
                return
            last_played = match
            after = self._play(match, ghost_recording)
            if after is Next.QUIT:
                return
            if after is Next.MENU:
                match = None
            elif isinstance(after, Match):
                match = after

    def _choose_in_menu(self, last_played: Match | None) -> Match | None:
        """Any races that are chosen meanwhile are run from here."""
        # Imported late, so that a game that is named on the command line starts sooner.
        from ds4maze.screens.menu import Menu, RaceWish

        self._menu = self._menu or Menu(self._console, self._source, self._options)
        chosen = self._menu.run(last_played)
        while isinstance(chosen, RaceWish):
            # Imported late, so that the menu's first frame does not wait for it.
            from ds4maze.screens.race.flow import run_races_from_menu

            run_races_from_menu(self._console, chosen.game, chosen.seed, self._inputs, self._options, self._target)
            chosen = self._menu.run()
        return chosen

    def _race(self, match: Match, seats: int) -> None:
        # Imported late, so that a game for one starts sooner.
        from ds4maze.screens.race.flow import run_races

        run_races(self._console, match, seats, self._inputs, self._options, self._target)
        self._options = self._options._replace(players=None)

    def _play(self, match: Match, ghost_recording: Recording | None) -> Next | Match:
        """Returns the way out that the player chose, or the other board that it leads to."""
        screen = GameScreen(self._console, match, self._source, self._options)
        if self._last_display and self._last_display.match is match:
            screen.display.board.take_over(self._last_display.board)
        self._last_display = screen.display
        game = screen.display.game
        try:
            next_screen = screen.run(self._target, ghost_recording)
        finally:  # points and medals are kept however the player leaves
            if screen.was_hinted:
                self._score_keeper.note_hint(match)
            result = self._score_keeper.keep_score(match, game, screen.live_recording)
        if next_screen is Next.RESULT:
            # Imported late, so that the first frame does not wait for it.
            from ds4maze.screens.result import show_result

            with screen.display.taking_mouse():
                next_screen = show_result(screen.display, result, self._options.max_ms, screen.live_recording)
        if next_screen is Next.NEXT_BOARD:
            return self._another_match(match, onward_options(match, game.outcome, result))
        if next_screen is Next.NEW_BOARD:
            return self._another_match(match, new_board_options(match))
        return next_screen

    def _another_match(self, last: Match, options: GameOptions | None) -> Match:
        assert options is not None, "the result screen offers another board only where there is one"
        request = SetupRequest(next_seed(last.seed), self._console.settings.tilt, room_in(self._console.session.size))
        # Imported late, so that the first frame does not wait for it.
        from ds4maze.widgets.waiting import wait_for_board

        return wait_for_board(self._console, last.definition, options, request)
