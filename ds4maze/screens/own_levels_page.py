"""The menu's page of the player's own levels."""

from pathlib import Path
from threading import Event

from ds4maze.engine.match import Match
from ds4maze.play import own_levels
from ds4maze.play.menu_boards import Showing
from ds4maze.play.own_levels import OwnLevel
from ds4maze.screens.list_page import POLL_S, ListPage
from ds4maze.screens.menu_page import Visit
from ds4maze.storage import folders, scores
from ds4maze.task import Task
from ds4maze.widgets.box import Line
from ds4maze.widgets.menu_art import GAME_COLOURS
from ds4maze.widgets.table import Column, Row
from ds4maze.widgets.wording import format_score


class OwnLevelsPage(ListPage):
    """The folder is read in the background, and each level is listed as soon as it has been checked."""

    title = "levels"
    colour = "blue"
    columns = (Column("Level"), Column("Game", 9), Column("", 5))
    list_cols = 46
    note_rows = 3

    def __init__(self, visit: Visit) -> None:
        super().__init__(visit)
        self.about = _where_files_go()
        self._levels: list[OwnLevel] = []
        self._found: list[OwnLevel] = []  # the reading adds to these
        self._reading: Task[None] | None = None
        self._has_left = Event()
        self._chosen: tuple[Path, str | None] | None = None  # to be selected again, once it has been found
        self._folder_fault = ""
        self._best: int | None = None  # on the selected level

    def run(self, last_played: Match | None = None) -> Match | None:
        try:
            return super().run(last_played)
        finally:
            self._has_left.set()

    def _load(self, last_played: Match | None) -> None:
        self._folder_fault = own_levels.make_folder()
        found: list[OwnLevel] = []
        has_left, request = Event(), self._request

        def read() -> None:
            for level in own_levels.find_levels(request):
                if has_left.is_set():
                    return
                found.append(level)

        self._levels, self._found, self._has_left = [], found, has_left
        self._select(0)
        self._reading = Task(read)
        self._reading.is_done(POLL_S)  # which it mostly is by then, and so the list comes whole
        self._catch_up()

    def _longest_wait_s(self) -> float | None:
        return POLL_S if self._reading else None

    def _catch_up(self) -> None:
        if self._reading and self._reading.is_done():
            self._reading.result()
            self._reading = None
        for level in self._found[len(self._levels) :]:
            self._levels.append(level)
            if len(self._levels) == 1 or (level.path, level.game) == self._chosen:
                self._select(len(self._levels) - 1)

    def _select(self, index: int) -> None:
        super()._select(index)
        match = self._levels[self._selected].match if self._levels else None
        self._best = scores.best_of(match) if match else None

    def _count(self) -> int:
        return len(self._levels)

    def _row(self, index: int) -> Row:
        level = self._levels[index]
        game = Line(level.game.capitalize(), GAME_COLOURS[level.game]) if level.game else Line("?", "grey")
        if level.fault:
            return Line(level.name), game, Line("fault", "bold red")
        return Line(level.name), game, Line("large" if level.is_large else "", "grey")

    def _note(self) -> list[Line]:
        if not self._levels:
            return self._note_on_no_levels()
        level = self._levels[self._selected]
        if level.fault:
            return [Line(level.fault, "red")]
        if not level.match:
            best = "It is large, so it is checked when you choose it."
        else:
            best = "No best yet" if self._best is None else f"Best {format_score(self._best, level.match.scoring.unit)}"
        return [Line(level.title or level.name, "bold"), Line(best, "grey")]

    def _note_on_no_levels(self) -> list[Line]:
        if self._folder_fault:
            return [Line(f"{folders.own_levels()} cannot be used: {self._folder_fault}.", "red")]
        if self._reading:
            return [Line("Reading the folder...", "bold")]
        where, folder, how = _where_files_go()
        return [Line("No levels yet.", "bold"), Line(where), Line(folder, f"bold {self.colour}"), Line(how, "grey")]

    def _showing(self) -> Showing | None:
        level = self._levels[self._selected]
        return Showing(level.match, plays=False) if level.match and not level.is_large else None

    def _verb(self) -> str:
        return "check again" if self._levels[self._selected].fault else "play"

    def _choose(self) -> Match | None:
        """The file is read again first, since the player may be editing it."""
        if not self._levels:
            self._has_left.set()
            self._load(None)
            return None
        listed, request = self._levels[self._selected], self._request
        level = self._in_background("Checking", lambda: own_levels.check_level(listed, request))
        if not level:
            return None
        self._chosen = level.path, level.game
        self._levels[self._selected] = level
        self._select(self._selected)
        return level.match if not listed.fault else None

    def _status(self) -> str:
        return "Reading the folder..." if self._reading else str(folders.own_levels())


def _where_files_go() -> tuple[str, str, str]:
    how = "A level is plain text, with * for a wall, . for floor and A for the start. The manual has more tiles."
    return "Put level files in this folder:", str(folders.own_levels()), how
