"""A page of the menu that is a list, with a note on the selected row beneath it and a preview beside it."""

from abc import abstractmethod
from collections.abc import Callable, Sequence
from typing import TypeVar

from ds4maze.engine.actions import Action
from ds4maze.engine.campaign import Medal
from ds4maze.graphics.canvas import Canvas
from ds4maze.play.menu_boards import Showing
from ds4maze.renderers.renderer import Graphics
from ds4maze.screens.help import Control
from ds4maze.screens.menu_page import BACK, CHOOSE, MenuPage, Visit
from ds4maze.task import Task
from ds4maze.widgets.box import Line, wrapped
from ds4maze.widgets.dialog import SELECTION_STEPS
from ds4maze.widgets.medals import MEDAL_COLOURS, medal_stars
from ds4maze.widgets.pictures import draw_heading
from ds4maze.widgets.table import Column, Row, Table, draw_tabs, tabs_cols

POLL_S = 0.05  # between looks at work that is going on in the background
_FEWEST_SIDE_COLS = 34
_LIST_SHARE = 0.45  # of a wide window
_HEADING_ROWS = ((40, 8), (20, 4))  # in an area of at least so many rows, the heading takes so many
_TALL_ROWS = 40  # from this height on, every list is spaced out
_FEWEST_LIST_ROWS = 2
_PAGE_STEPS = {Action.UNDO: -1, Action.REDO: 1}

ResultT = TypeVar("ResultT")


class ListPage(MenuPage):
    """Up and down select a row, and left and right a tab if there are any."""

    colour: str
    columns: Sequence[Column]
    list_cols: int  # the preview goes beside a list of at least this width
    tabs: Sequence[str] = ()
    note_rows = 2  # a longer note takes rows from the list
    controls = (
        Control("select", "{up}, {down}", "d-pad, tilt"),
        Control("a page up, down", "{undo}, {redo}", "L1, R1"),
        CHOOSE,
        BACK,
    )

    def __init__(self, visit: Visit) -> None:
        super().__init__(visit)
        self._tab = 0
        self._selected = 0
        self._selected_by_tab: dict[int, int] = {}
        self._table = Table(self.columns, self.colour)
        self._busy_with = ""
        self._is_ascii = False

    @abstractmethod
    def _count(self) -> int:
        """Of the rows."""

    @abstractmethod
    def _row(self, index: int) -> Row: ...

    @abstractmethod
    def _note(self) -> list[Line]:
        """What to say of the selected row, or with no rows of why there are none."""

    @abstractmethod
    def _verb(self) -> str:
        """What choosing the selected row does, if anything."""

    def _showing(self) -> Showing | None:
        """The preview of the selected row."""
        return None

    def _draw_side(self, canvas: Canvas) -> None:
        self._preview.draw(canvas)

    def _stars(self, medal: Medal | None) -> Line:
        """A medal as a cell of a row."""
        return Line(medal_stars(medal, self._is_ascii), f"bold {MEDAL_COLOURS[medal]}") if medal else Line()

    def _select(self, index: int) -> None:
        """Call this too when the rows have changed."""
        self._selected = max(0, min(index, self._count() - 1))
        self._preview.show(self._showing() if self._count() else None)

    def _in_background(self, what: str, work: Callable[[], ResultT]) -> ResultT | None:
        """Do what may be slow while the keys still answer. Returns None if the player goes back first."""
        task = Task(work)
        self._busy_with = what
        try:
            while not task.is_done(POLL_S):
                self._console.show(self._draw)
                if self._console.wait(0).kind is Action.BACK:
                    return None
        finally:
            self._busy_with = ""
        return task.result()

    def _move(self, action: Action) -> None:
        if action in (Action.UP, Action.DOWN) and self._count():
            self._select((self._selected + SELECTION_STEPS[action]) % self._count())
        elif action in _PAGE_STEPS:
            self._select(self._selected + _PAGE_STEPS[action] * len(self._table.in_sight))
        elif action in (Action.LEFT, Action.RIGHT) and self.tabs:
            self._selected_by_tab[self._tab] = self._selected
            self._tab = (self._tab + SELECTION_STEPS[action]) % len(self.tabs)
            self._selected = self._selected_by_tab.get(self._tab, 0)
            self._load(None)

    def _hints(self) -> list[str]:
        if self._busy_with:
            return []
        hints = ["{help} help"]
        if self.tabs:
            hints.append("{left}/{right} list")
        if self._count():
            hints.append("{up}/{down} select")
        if self._count() and self._verb():
            hints.append(f"{{act}} {self._verb()}")
        return hints

    def _draw_area(self, area: Canvas) -> None:
        self._is_ascii = area.ascii_only
        cols = max(self.list_cols, int(area.width * _LIST_SHARE))
        if area.width - cols < _FEWEST_SIDE_COLS or not self._count():
            cols = area.width
        margin = 1 if area.height < _TALL_ROWS else 3
        page = area.part(margin, 0, cols - 2 * margin, area.height)
        has_wide_top = tabs_cols(self.tabs) > page.width
        top = self._draw_top(area.part(margin, 0, area.width - 2 * margin, area.height) if has_wide_top else page)
        self._draw_list(page.part(0, top, page.width, page.height), area.height >= _TALL_ROWS)
        if cols < area.width:
            self._draw_side(area.part(cols, top if has_wide_top else 0, area.width - cols, area.height))

    def _draw_top(self, page: Canvas) -> int:
        """The heading and the tabs. Returns the rows that they take."""
        heading_rows = next((rows for least, rows in _HEADING_ROWS if page.height >= least), 0)
        y = gap = 1 if heading_rows else 0
        if heading_rows and self._has_art:
            draw_heading(self._console, page.part(0, y, page.width, heading_rows), self.title, (self.colour,))
            y += heading_rows + gap
        if self.tabs:
            draw_tabs(page, y, self.tabs, self._tab, self.colour)
            y += 1 + gap
        return y

    def _draw_list(self, canvas: Canvas, is_tall: bool) -> None:
        count = self._count()
        note = [Line(f"{self._busy_with}...", "bold")] if self._busy_with else self._note()
        lines = wrapped(note, canvas.width - 2)
        rule_y = -1
        if count:
            rule_y = max(_FEWEST_LIST_ROWS, canvas.height - max(self.note_rows, len(lines)) - 1 - is_tall)
            spaced = self._has_art and (is_tall or 2 * (count + 1) <= rule_y)
            self._table.draw(canvas.part(0, 0, canvas.width, rule_y), count, self._row, self._selected, spaced)
            self._draw_rule(canvas, rule_y)
        for y, line in enumerate(lines, rule_y + 1):
            canvas.text(1, y, line.text, line.style)

    def _draw_rule(self, canvas: Canvas, y: int) -> None:
        """It says where the selection is in a list that scrolls, and which way there is more."""
        canvas.text(0, y, "─" * canvas.width, "grey")
        in_sight, count = self._table.in_sight, self._count()
        if len(in_sight) < count:
            arrows = ("▲" if in_sight.start else "") + ("▼" if in_sight.stop < count else "")
            place = f" {arrows} {self._selected + 1} of {count} "
            canvas.text(canvas.width - len(place) - 1, y, place, "bold")

    @property
    def _has_art(self) -> bool:
        return self._console.session.renderer.kind is not Graphics.TEXT
