"""The menu's page of today's daily boards."""

import time
from math import ceil

from ds4maze.engine.match import Match
from ds4maze.play.daily import DailyBoard, daily_boards, seconds_left
from ds4maze.play.menu_boards import Showing, seeded_match, with_other_seed
from ds4maze.play.options import daily_seed
from ds4maze.screens.list_page import ListPage
from ds4maze.widgets.box import Line
from ds4maze.widgets.menu_art import GAME_COLOURS
from ds4maze.widgets.table import Column, Row
from ds4maze.widgets.wording import format_score

_MINUTE_S = 60


class DailyPage(ListPage):
    title = "daily"
    about = (
        "Each game has one board a day, which is the same for everybody. It changes at midnight UTC.",
        "Play it as often as you like. The preview is of another board.",
    )
    colour = "pink"
    columns = (Column("Game"), Column("Today's best", 14, on_right=True))
    list_cols = 36
    _boards: list[DailyBoard]

    def _load(self, last_played: Match | None) -> None:
        self._loaded_s = time.time()
        self._boards = daily_boards(self._loaded_s, self._console.settings.tilt)
        self._select(self._selected)

    def _longest_wait_s(self) -> float:
        return seconds_left(time.time()) % _MINUTE_S or _MINUTE_S

    def _catch_up(self) -> None:
        if daily_seed(time.time()) != daily_seed(self._loaded_s):
            self._load(None)

    def _count(self) -> int:
        return len(self._boards)

    def _row(self, index: int) -> Row:
        match, top = self._boards[index]
        name = Line(match.definition.name.capitalize(), f"bold {GAME_COLOURS[match.definition.name]}")
        if not top:
            return name, Line("none yet", "grey")
        return name, Line(format_score(top[0].score, match.scoring.unit), "bold")

    def _note(self) -> list[Line]:
        hours, minutes = divmod(ceil(seconds_left(time.time()) / _MINUTE_S), 60)
        left = f"{hours} h {minutes} min" if hours else f"{minutes} min"
        return [Line("The same board for everybody."), Line(f"New boards in {left}.", "grey")]

    def _showing(self) -> Showing:
        match = self._boards[self._selected].match
        return Showing(seeded_match(match.definition, with_other_seed(self._request)), plays=True)

    def _verb(self) -> str:
        return "play"

    def _choose(self) -> Match:
        return self._boards[self._selected].match

    def _status(self) -> str:
        return time.strftime("%Y-%m-%d UTC", time.gmtime(self._loaded_s))
