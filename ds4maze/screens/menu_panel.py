"""How the left side of the menu looks: the logo, the games, and beneath them the other items in columns."""

import time
from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from ds4maze.graphics.canvas import Canvas
from ds4maze.graphics.motion import ease_out, share_of
from ds4maze.graphics.scene import Art, Sprite
from ds4maze.renderers.renderer import Graphics
from ds4maze.widgets.console import Console
from ds4maze.widgets.logo import Logo
from ds4maze.widgets.menu_art import ITEM_COLOURS, paint_item
from ds4maze.widgets.pictures import close_seams
from ds4maze.widgets.sprite_area import SpriteArea

SWEEP_MS = 160  # the selection's bar takes this long to grow
_FIRST_SHARE = 0.5  # of the bar, which shows at once
_SLIDE_ROWS = 2  # a plate comes in from this far to the left
_FEWEST_LETTERED_ROWS = 3  # an item that is this high is art
_MARGIN_COLS = 2
_MARK_COLS = 3  # before a name in text


class Layout(NamedTuple):
    """One size of the panel."""

    cols: int
    needs_cols: int  # in the window
    logo_rows: int = 0
    game_rows: float = 1  # from one game to the next
    other_rows: float = 1
    gap: int = 0  # after the logo, and after the games
    others_across: bool = False  # the other items have the whole width of the window, in columns
    column_length: int = 3  # of the other items


LAYOUTS = (  # from the largest to the smallest
    Layout(100, needs_cols=186, logo_rows=14, game_rows=5, other_rows=3.5, gap=1),
    Layout(82, needs_cols=170, logo_rows=14, game_rows=5, other_rows=2, gap=1),
    Layout(66, needs_cols=150, logo_rows=14, game_rows=3.5, other_rows=2, gap=1),
    Layout(50, needs_cols=112, logo_rows=7, game_rows=3.5, other_rows=2, gap=1),
    Layout(38, needs_cols=96, logo_rows=7, game_rows=2, other_rows=2, gap=1),
    Layout(34, needs_cols=66, logo_rows=7, game_rows=2),
    Layout(34, needs_cols=66, logo_rows=7, gap=1),
    Layout(26, needs_cols=66, gap=1, column_length=4),
    Layout(34, needs_cols=66, gap=1),
    Layout(13, needs_cols=0, others_across=True, column_length=2),
)


class _Place(NamedTuple):
    """Where an item is, in cells."""

    x: int
    y: float
    cols: int
    rows: float


class MenuPanel:
    def __init__(self, console: Console, games: Sequence[str], others: Sequence[str]) -> None:
        self._column_length = len(others)  # of the other items, as they were last drawn
        self._console = console
        self._games = games
        self._others = others
        self._logo = Logo(console)
        self._lettering = SpriteArea(console)
        self._selected: str | None = None
        self._selected_at_s = 0.0

    def draw(self, area: Canvas, selected: str, has_focus: bool) -> Canvas:
        """Returns the part of the area that is left free."""
        layout = self._layout_for(area)
        self._column_length = layout.column_length
        free_rows = 1 if layout.game_rows == 2 else 0  # above the first game's name, which the logo may share
        top = (area.height - self._rows_of(layout) + 1 - free_rows) // 2
        items = [*self._games, *self._others]
        if layout.logo_rows:
            logo = area.part(1, top, layout.cols - 1, layout.logo_rows + free_rows)
            self._logo.draw(logo, items.index(selected) / (len(items) - 1))
            top += layout.logo_rows + layout.gap
        places = dict(zip(items, self._places(layout, area, top), strict=True))
        grown = self._grown(area, selected)
        self._draw_lettering(area, layout, places, selected, grown)
        for name, place in places.items():
            if place.rows < _FEWEST_LETTERED_ROWS and name != selected:
                _draw_in_text(area, name, place)
        if places[selected].rows < _FEWEST_LETTERED_ROWS:
            self._draw_selected(area, selected, places[selected], grown if has_focus else 0)
        area.note_attention(places[selected].x, int(places[selected].y))
        rows = area.height - layout.column_length if layout.others_across else area.height
        return area.part(layout.cols, 0, area.width - layout.cols, rows)

    def item_beside(self, other: str, step: int) -> str:
        """The one in the next column, or in the one before. At the edge it is the same one."""
        columns = self._columns()
        index = next(index for index, column in enumerate(columns) if other in column)
        if not 0 <= index + step < len(columns):
            return other
        from_end = columns[index].index(other) - len(columns[index])
        beside = columns[index + step]
        return beside[max(from_end, -len(beside))]

    def _columns(self) -> list[Sequence[str]]:
        """The last may be short, and then it stands on the bottom row."""
        length = self._column_length
        return [self._others[start : start + length] for start in range(0, len(self._others), length)]

    @property
    def _has_art(self) -> bool:
        return self._console.session.renderer.kind is not Graphics.TEXT

    def _layout_for(self, area: Canvas) -> Layout:
        for layout in LAYOUTS:
            can_be_drawn = self._has_art or layout.game_rows < _FEWEST_LETTERED_ROWS
            if can_be_drawn and layout.needs_cols <= area.width and self._rows_of(layout) <= area.height:
                return layout
        return LAYOUTS[-1]

    def _rows_of(self, layout: Layout) -> int:
        games = ceil(len(self._games) * layout.game_rows)
        others = ceil(layout.column_length * layout.other_rows)
        return layout.logo_rows + games + others + 2 * layout.gap + (layout.game_rows == 2)

    def _places(self, layout: Layout, area: Canvas, top: int) -> list[_Place]:
        left, cols = _MARGIN_COLS, layout.cols - 2 * _MARGIN_COLS
        if layout.others_across:
            left, cols, top = 0, layout.cols, 1
        places = [_Place(left, top + n * layout.game_rows, cols, layout.game_rows) for n in range(len(self._games))]
        top += ceil(len(self._games) * layout.game_rows) + layout.gap + (layout.game_rows == 2)
        if layout.others_across:
            cols, top = area.width, area.height - layout.column_length
        columns = self._columns()
        needs = [_MARK_COLS + max(map(len, column)) for column in columns]
        for column, need in zip(columns, needs, strict=True):
            share = need + (cols - sum(needs)) * need // sum(needs)
            for row, _ in enumerate(column, layout.column_length - len(column)):
                places.append(_Place(left, top + row * layout.other_rows, share, layout.other_rows))
            left += share
        return places

    def _draw_lettering(
        self, area: Canvas, layout: Layout, places: dict[str, _Place], selected: str, grown: float
    ) -> None:
        lettered = {name: place for name, place in places.items() if place.rows >= _FEWEST_LETTERED_ROWS}
        if not lettered:
            return
        top = int(min(place.y for place in lettered.values()))
        bottom = ceil(max(place.y + place.rows for place in lettered.values()))
        sprites = []
        for name, (x, y, cols, rows) in lettered.items():
            slide = _SLIDE_ROWS * (1 - grown) if name == selected else 0
            art = Art(paint_item, (name, name == selected), cols / 2, rows)
            sprites.append(Sprite(((x + cols / 2) / 2 - slide, y - top + rows / 2), art))
        canvas = area.part(0, top, layout.cols, bottom - top)
        self._lettering.draw(canvas, sprites)
        close_seams(self._console, canvas)

    def _draw_selected(self, area: Canvas, name: str, place: _Place, grown: float) -> None:
        """Its name is on a bar, unless the focus is among its options."""
        colour = ITEM_COLOURS.get(name, "white")
        text, y = f" ► {name.capitalize()}".ljust(place.cols), _row_of(place)
        cols = round(len(text) * grown)
        area.text(place.x, y, text, "bold")
        area.text(place.x, y, text[:cols], f"bold ink on {colour}")

    def _grown(self, area: Canvas, selected: str) -> float:
        """How much of the selection's bar shows. It grows from the left when the selection has moved."""
        if self._selected not in (None, selected):
            self._selected_at_s = time.monotonic()
        self._selected = selected
        share = share_of((time.monotonic() - self._selected_at_s) * 1000, SWEEP_MS)
        if share == 1 or not self._console.animates:
            return 1
        area.note_motion()
        return _FIRST_SHARE + (1 - _FIRST_SHARE) * ease_out(share)


def _row_of(place: _Place) -> int:
    return int(place.y + place.rows / 2)


def _draw_in_text(area: Canvas, name: str, place: _Place) -> None:
    if name in ITEM_COLOURS and not area.ascii_only:
        area.text(place.x + 1, _row_of(place), "•", ITEM_COLOURS[name])
    area.text(place.x + _MARK_COLS, _row_of(place), name.capitalize(), "bold" if name in ITEM_COLOURS else "")
