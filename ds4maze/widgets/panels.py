"""Makes the parts of a panel as sheets: text, headings, medals, buttons, and the panel round them."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from math import ceil

from ds4maze.graphics import lettering
from ds4maze.graphics.canvas import Canvas, Cell, cells
from ds4maze.graphics.colour import INK
from ds4maze.graphics.geometry import Point, Size
from ds4maze.graphics.glyphs import text_cols
from ds4maze.graphics.scene import Board, Scene, Sprite
from ds4maze.renderers.renderer import Graphics
from ds4maze.terminal.graphics_choice import Choice
from ds4maze.widgets import panel_art
from ds4maze.widgets.box import Line, wrapped
from ds4maze.widgets.console import Console
from ds4maze.widgets.icons import Icon, paint_icon
from ds4maze.widgets.medal_art import paint_medal
from ds4maze.widgets.medals import Badge, medal_cells
from ds4maze.widgets.sheet import (
    Painting,
    Sheet,
    Target,
    Writing,
    as_overlay,
    draw_sheet,
    flowed,
    sheet_of,
    side_by_side,
    stacked,
)
from ds4maze.widgets.skin import skin_for

LARGE_ROOM = Size(130, 38)
PADDING = 3  # the columns on each side of a panel's content, with its edge
_FEWEST_SMOOTH_PIXELS = 13
_FEWEST_HEADING_ROWS = 2
_LETTERS_SHARE = 0.88  # of a heading's height, in pixels. The rest is for their sides
_SLICE_COLS = 24  # a panel's image is made of slices, which are quicker to paint and to send than the whole
_END_COLS = 6
_LARGE_BUTTON = Size(14, 7)
_BADGE_ROWS = 6
_BADGE_GAP = 3
_NO_BOARD = Board(Size(1, 1), Size(1, 1), legends=[()], art_at=lambda *_: (), rim="")


class Panels:
    """For one frame. Its art is in half blocks unless the terminal has images and `may_use_images` allows them."""

    def __init__(self, graphics: Choice, may_use_images: bool, is_large: bool) -> None:
        self.skin = skin_for(graphics)
        self.is_large = is_large
        self._graphics = graphics
        has_images = may_use_images and graphics.kind is Graphics.PIXELS
        self._image_cell = graphics.abilities.image_cell if has_images else None

    @property
    def has_images(self) -> bool:
        return self._image_cell is not None

    def text(self, text: str, style: str = "", on: int | None = None) -> Sheet:
        return sheet_of(Writing(cells(text, self.skin.style(style, on))), text_cols(text), 1)

    def restyled(self, run: Sequence[Cell]) -> Sheet:
        """Cells in named colours, as they look on a panel."""
        return sheet_of(Writing([(glyph, self.skin.style(style)) for glyph, style in run]), len(run), 1)

    def lines(self, lines: Sequence[Line], most_cols: int, centred: bool = True) -> Sheet:
        return stacked((self.text(*line) for line in wrapped(lines, most_cols)), centred=centred)

    def heading(self, text: str, colour_names: Sequence[str], most: Size) -> Sheet:
        """Large lettering. It is empty if there is no room for that."""
        if not text:
            return Sheet()
        colours = tuple(map(self.skin.lettering_colour, colour_names))
        if self._image_cell:
            size, smooth_pixels = _heading_in_pixels(text, most, self._image_cell), 0
        else:
            size, smooth_pixels = _heading_in_blocks(text, most)
        if not size.rows:
            return Sheet()
        return sheet_of(Painting(panel_art.paint_heading, (text, colours, smooth_pixels)), *size)

    def badges(self, badges: Sequence[Badge], most_cols: int, most_rows: int = _BADGE_ROWS) -> Sheet:
        """In one line with the largest medals that fit, or else with stars in as many lines as they need."""
        row_counts = (3, 1) if self._image_cell else (_BADGE_ROWS,)
        for rows in row_counts:
            if rows == 1 or (self.is_large and rows <= most_rows):
                line = side_by_side((self._badge(badge, rows) for badge in badges), _BADGE_GAP)
                if line.cols <= most_cols:
                    return line
        starred = (self.restyled([*medal_cells(medal, False), *cells(f" {words}")]) for medal, words in badges)
        return stacked(flowed(starred, most_cols, _BADGE_GAP))

    def buttons(self, labels: Iterable[str], selected: int, most_cols: int, icons: Mapping[str, Icon]) -> Sheet:
        """In a line, or in several if they must be. Those that have icons are large on a large panel."""
        if self.is_large and icons:
            large = [self._large_button(label, icons[label], index == selected) for index, label in enumerate(labels)]
            return stacked(flowed(large, most_cols, gap=2), gap=1)
        small = [self.button(label, index == selected) for index, label in enumerate(labels)]
        return stacked(flowed(small, most_cols, gap=1))

    def button(self, label: str, is_selected: bool, least_cols: int = 0) -> Sheet:
        return self._button(label, is_selected, Size(max(least_cols, len(label) + 4), 3))

    def low_button(self, label: str, is_selected: bool) -> Sheet:
        """It takes only one row."""
        return self._button(label, is_selected, Size(len(label) + 4, 1))

    def panel(self, content: Sheet, title: str, colour_name: str, padding: int = PADDING) -> Sheet:
        """The content with an edge round it. The title is set into the edge's top."""
        cols, rows = max(content.cols + 2 * padding, text_cols(title) + 6), content.rows + 2
        edge = self.skin.palette.colour(colour_name)
        sheet = self._ground(Size(cols, rows), edge).with_sheet(content, (cols - content.cols) // 2, 1)
        if not title:
            return sheet
        tab = sheet_of(Painting(panel_art.paint_pill, (3, edge)), text_cols(title) + 4, 3)
        words = Writing(cells(title, self.skin.style("bold ink", on=edge)), takes_attention=True)
        return sheet.with_sheet(tab.with_sheet(sheet_of(words, text_cols(title), 1), 2, 1), (cols - tab.cols) // 2, -1)

    def pill(self, text: str, colour_name: str) -> Sheet:
        """A row of text that stands out."""
        colour = self.skin.palette.colour(colour_name)
        ground = sheet_of(Painting(panel_art.paint_pill, (1, colour)), text_cols(text) + 2, 1)
        return ground.with_sheet(self.text(text, "bold ink", on=colour), 1, 0)

    def overlay(self, sheet: Sheet, corner: Point, room: Size) -> list[Sprite]:
        """What a board in a room of this size must show, before the sheet is drawn on that room."""
        return as_overlay(sheet, corner, room, self._image_cell) if self._image_cell else []

    def draw(self, canvas: Canvas, sheet: Sheet, corner: Point) -> None:
        draw_sheet(canvas, sheet, corner, None if self._image_cell else self._graphics)

    def draw_without_board(
        self, console: Console, canvas: Canvas, sheet: Sheet, corner: Point, over: Sequence[Sprite] = ()
    ) -> None:
        """As `draw`, where there is no board to show its images. Any sprites lie `over` those."""
        if self._image_cell:
            room = canvas.part(*corner, sheet.cols, sheet.rows)
            overlay = [*self.overlay(sheet, (0, 0), Size(room.width, room.height)), *over]
            console.session.renderer.draw(room, Scene(_NO_BOARD, [" "], [], overlay=overlay))
        self.draw(canvas, sheet, corner)

    def _badge(self, badge: Badge, rows: int) -> Sheet:
        medal = sheet_of(Painting(paint_medal, (badge.medal, False)), 2 * rows, rows)
        return side_by_side([medal, self.text(badge.words, "bold")], gap=1)

    def _button(self, label: str, is_selected: bool, size: Size) -> Sheet:
        """Brackets mark the selected one, besides its colour."""
        colour = self.skin.palette.colour("yellow") if is_selected else self.skin.tones.raised
        words = self.text(f"[{label}]", "bold ink", colour) if is_selected else self.text(f" {label} ", "bold", colour)
        paint = panel_art.paint_pill if size.rows == 1 else panel_art.paint_button
        ground = sheet_of(Painting(paint, (size.rows, colour)), *size)
        ground = ground.with_sheet(sheet_of(Target(label), *size), 0, 0)
        return ground.with_sheet(words, (size.cols - words.cols) // 2, max(0, size.rows - 2))

    def _large_button(self, label: str, icon: Icon, is_selected: bool) -> Sheet:
        size = Size(max(_LARGE_BUTTON.cols, len(label) + 4), _LARGE_BUTTON.rows)
        sign = sheet_of(Painting(paint_icon, (icon, INK if is_selected else self.skin.tones.writing)), size.cols, 5)
        return self._button(label, is_selected, size).with_sheet(sign, 0, 0)

    def _ground(self, size: Size, edge: int) -> Sheet:
        colours = self.skin.tones.face, edge
        if not self._image_cell:
            return sheet_of(Painting(panel_art.paint_panel, colours), *size)
        shadow = panel_art.SHADOW
        whole_slices, rest = divmod(size.cols + 2 * shadow.cols - 2 * _END_COLS, _SLICE_COLS)
        widths = [_END_COLS, *[_SLICE_COLS] * whole_slices, rest, _END_COLS]
        slices = []
        for index, cols in enumerate(widths):
            slice_size, ends = Size(cols, size.rows + 2 * shadow.rows), (index == 0, index == len(widths) - 1)
            slices.append(sheet_of(Painting(panel_art.paint_panel_slice, (slice_size, ends, *colours)), *slice_size))
        return Sheet(*size).with_sheet(side_by_side(slices), -shadow.cols, -shadow.rows)


def _heading_in_pixels(text: str, most: Size, cell: Size) -> Size:
    cols_to_row = _LETTERS_SHARE * lettering.width_of(text, 1) * cell.rows / cell.cols
    cols = max(0, min(most.cols, ceil(most.rows * cols_to_row)))
    rows = min(most.rows, ceil(cols / cols_to_row))
    return Size(cols, rows) if rows >= _FEWEST_HEADING_ROWS else Size(0, 0)


def _heading_in_blocks(text: str, most: Size) -> tuple[Size, int]:
    """Its cells, and the height of its letters if they are smooth. Crisp dots are better, unless they are smaller."""
    size, dots_high = Size(0, 0), 0
    if dots := lettering.dots_to_fit(text, Size(max(0, most.cols), 2 * most.rows)):
        rows = dots.font(text)
        dots_high = dots.size * len(rows)
        size = Size(dots.size * len(rows[0]), ceil(dots_high / 2))
    breadth, rounding = lettering.width_of(text, 1), len(text)  # each letter may be rounded up
    smooth_high = min(2 * most.rows - 1, int((most.cols - rounding) / breadth))
    if smooth_high >= max(_FEWEST_SMOOTH_PIXELS, dots_high):
        return Size(int(smooth_high * breadth) + rounding, smooth_high // 2 + 1), smooth_high
    return size, 0


def first_to_fit(
    console: Console, room: Size, lay_out: Callable[[Panels], Iterable[Sheet]], may_use_images: bool
) -> tuple[Panels, Sheet] | None:
    """The first of some layouts that fits the room, trying large ones first. Text graphics have none."""
    graphics = console.graphics
    if not graphics:
        return None
    is_roomy = room.cols >= LARGE_ROOM.cols and room.rows >= LARGE_ROOM.rows
    for is_large in (True, False) if is_roomy else (False,):
        panels = Panels(graphics, may_use_images, is_large)
        for sheet in lay_out(panels):
            if sheet.fits(room):
                return panels, sheet
    return None
