"""The parts of a panel in characters alone, so that one layout serves a screen whatever its graphics are."""

from collections.abc import Iterable, Mapping, Sequence
from functools import partial

from ds4maze.graphics.canvas import Canvas, cells
from ds4maze.graphics.geometry import Point, Size
from ds4maze.graphics.glyphs import text_cols
from ds4maze.graphics.scene import Sprite
from ds4maze.widgets.console import Console
from ds4maze.widgets.icons import Icon
from ds4maze.widgets.panels import LARGE_ROOM, PADDING, Panels
from ds4maze.widgets.sheet import Inset, Sheet, Writing, draw_sheet, flowed, sheet_of, stacked


def bare_text(text: str, style: str = "") -> Sheet:
    """On the terminal's own background."""
    return sheet_of(Writing(cells(text, style)), text_cols(text), 1)


class PlainPanels:
    """Each method is as that of `Panels`."""

    is_large = False
    has_images = False

    def text(self, text: str, style: str = "") -> Sheet:
        return bare_text(text, style)

    def heading(self, _text: str, _colour_names: Sequence[str], _most: Size) -> Sheet:
        """There is no lettering in text."""
        return Sheet()

    def pill(self, text: str, colour_name: str) -> Sheet:
        return bare_text(f" {text} ", f"bold ink on {colour_name}")

    def buttons(self, labels: Iterable[str], selected: int, most_cols: int, icons: Mapping[str, Icon]) -> Sheet:
        buttons = (self.button(label, index == selected) for index, label in enumerate(labels))
        return stacked(flowed(buttons, most_cols, gap=1))

    def button(self, label: str, is_selected: bool, least_cols: int = 0) -> Sheet:
        if is_selected:
            return bare_text(f"[{label}]".center(least_cols), "bold ink on yellow")
        return bare_text(f" {label} ".center(least_cols), "white on shade")

    def panel(self, content: Sheet, title: str, colour_name: str, padding: int = PADDING) -> Sheet:
        cols = content.cols + 2 * padding
        sheet = sheet_of(Inset(partial(_draw_frame, colour_name)), cols, content.rows + 2)
        sheet = sheet.with_sheet(content, padding, 1)
        return (
            sheet.with_sheet(self.pill(title, colour_name), (cols - text_cols(title) - 2) // 2, 0) if title else sheet
        )

    def draw_without_board(
        self, _console: Console, canvas: Canvas, sheet: Sheet, corner: Point, _over: Sequence[Sprite] = ()
    ) -> None:
        draw_sheet(canvas, sheet, corner, None)


AnyPanels = Panels | PlainPanels


def panels_for(console: Console, area: Canvas) -> AnyPanels:
    """The best that the terminal has, for a screen with no board beneath it."""
    if not console.graphics:
        return PlainPanels()
    is_large = area.width >= LARGE_ROOM.cols and area.height >= LARGE_ROOM.rows
    return Panels(console.graphics, may_use_images=True, is_large=is_large)


def _draw_frame(colour_name: str, canvas: Canvas) -> None:
    canvas.frame(1, 1, canvas.width - 2, canvas.height - 2, colour_name)
