"""How the left side of the menu looks: the logo, the items, and beneath them what concerns the selected game."""

import time
from collections.abc import Sequence
from typing import NamedTuple

from ds4maze.graphics.canvas import Canvas
from ds4maze.graphics.motion import ease_out, share_of
from ds4maze.widgets.console import Console
from ds4maze.widgets.logo import Logo

GAME_COLOURS = ("yellow", "green", "cyan", "orange", "violet")  # by turns
SWEEP_MS = 160  # the selection's bar takes this long to grow
_FIRST_SHARE = 0.5  # of the bar, which shows at once
_WIDEST_SHARE = 0.38  # of the window, for all but the narrowest panel
_MOST_OPTIONS = 2
_HINT_ROWS = 2
_NAME_COLS = 11


class Layout(NamedTuple):
    """One size of the panel."""

    cols: int
    logo_rows: int = 0
    item_rows: int = 1  # from one item to the next
    gap: int = 0  # between its parts
    describes: bool = False  # each game has its description beside it

    def rows(self, items: int) -> int:
        """A gap comes before each of the logo, the items, the options and the hints."""
        return self.logo_rows + items * self.item_rows + _MOST_OPTIONS + _HINT_ROWS + 4 * self.gap


LAYOUTS = (  # from the largest to the smallest
    Layout(cols=65, logo_rows=14, item_rows=2, gap=2, describes=True),
    Layout(cols=37, logo_rows=7, item_rows=2, gap=1),
    Layout(cols=33, logo_rows=7, gap=1),
    Layout(cols=33, gap=1),
    Layout(cols=33),
)


class Item(NamedTuple):
    name: str
    description: str
    is_game: bool


class Details(NamedTuple):
    """What is shown for the selected item."""

    options: Sequence[tuple[str, str]]  # each one's name and value
    option_row: int | None  # the one in focus
    best: str
    hints: Sequence[str]


class MenuPanel:
    def __init__(self, console: Console, items: Sequence[Item]) -> None:
        self._console = console
        self._items = items
        self._logo = Logo(console)
        self._selected: int | None = None
        self._selected_at_s = 0.0

    def layout_for(self, area: Canvas) -> Layout:
        """The largest that fits, and that leaves the preview most of the width."""
        for layout in LAYOUTS:
            is_narrow_enough = layout.cols == LAYOUTS[-1].cols or layout.cols <= _WIDEST_SHARE * area.width
            if is_narrow_enough and layout.rows(len(self._items)) <= area.height:
                return layout
        return LAYOUTS[-1]

    def draw(self, area: Canvas, selected: int, details: Details) -> None:
        layout = self.layout_for(area)
        top = max(0, (area.height - layout.rows(len(self._items))) // 2) + layout.gap
        panel = area.part(0, top, layout.cols, area.height)
        if layout.logo_rows:
            self._logo.draw(panel.part(1, 0, layout.cols - 1, layout.logo_rows), selected / (len(self._items) - 1))
        y = layout.logo_rows + layout.gap
        for index in range(len(self._items)):
            self._draw_item(panel, y + index * layout.item_rows, index, layout)
        self._draw_selected(panel, y + selected * layout.item_rows, selected, details, layout)
        y += len(self._items) * layout.item_rows + layout.gap
        _draw_details(panel, y, details, self._colour_of(selected), layout.gap)

    def _colour_of(self, index: int) -> str:
        return GAME_COLOURS[index % len(GAME_COLOURS)] if self._items[index].is_game else "white"

    def _draw_item(self, panel: Canvas, y: int, index: int, layout: Layout) -> None:
        item = self._items[index]
        if item.is_game and not panel.ascii_only:
            panel.text(3, y, "•", self._colour_of(index))
        panel.text(5, y, item.name)
        if layout.describes:
            panel.text(5 + _NAME_COLS, y, item.description, "grey")

    def _draw_selected(self, panel: Canvas, y: int, index: int, details: Details, layout: Layout) -> None:
        """Its name and best score, on a bar unless the focus is among its options."""
        name, colour = f" ► {self._items[index].name} ", self._colour_of(index)
        text = name + f"{details.best} ".rjust(layout.cols - 3 - len(name))
        panel.text(2, y, text, "bold")
        panel.note_attention(2, y)
        if details.option_row is not None:
            return
        cols = round(len(text) * self._bar_share(panel, index))
        panel.text(2, y, text[:cols], f"bold ink on {colour}")
        if layout.item_rows > 1 and self._console.session.renderer.frame_s:
            panel.text(2, y - 1, "▄" * cols, colour)
            panel.text(2, y + 1, "▀" * cols, colour)

    def _bar_share(self, panel: Canvas, index: int) -> float:
        """How much of the bar shows. It grows from the left when the selection has moved."""
        if self._selected not in (None, index):
            self._selected_at_s = time.monotonic()
        self._selected = index
        grown = share_of((time.monotonic() - self._selected_at_s) * 1000, SWEEP_MS)
        if grown == 1 or not self._console.animates:
            return 1
        panel.note_motion()
        return _FIRST_SHARE + (1 - _FIRST_SHARE) * ease_out(grown)


def _draw_details(panel: Canvas, y: int, details: Details, colour: str, gap: int) -> None:
    for row, (name, value) in enumerate(details.options):
        if row == details.option_row:
            panel.note_attention(2, y + row)
            text = f" ► {name:{_NAME_COLS}}◄ {value} ►"
            panel.text(2, y + row, text.ljust(panel.width - 3), f"bold ink on {colour}")
        else:
            x = panel.text(5, y + row, f"{name:{_NAME_COLS}}◄ ", "grey")
            panel.text(panel.text(x, y + row, value, "bold"), y + row, " ►", "grey")
    for row, hint in enumerate(details.hints, y + max(_MOST_OPTIONS, len(details.options)) + gap):
        panel.text(5, row, hint, "grey")
