"""Shows the help, a page at a time. It never has images, since a game may be paused behind it."""

from collections.abc import Callable, Iterator
from functools import partial

from ds4maze.engine.actions import Action
from ds4maze.graphics.canvas import Canvas
from ds4maze.graphics.geometry import Size
from ds4maze.screens.help_pages import panel_pages, text_pages
from ds4maze.screens.help_words import Help
from ds4maze.widgets import bars
from ds4maze.widgets.arrival import Arrival, rows_to_go
from ds4maze.widgets.box import Line
from ds4maze.widgets.console import Console
from ds4maze.widgets.dialog import SELECTION_STEPS, Dialog
from ds4maze.widgets.menu_input import MenuInput
from ds4maze.widgets.panels import PADDING, Panels, first_to_fit
from ds4maze.widgets.plain_dialog import draw_plain_dialog, plain_label_at, text_room
from ds4maze.widgets.sheet import LabelAt, Sheet, label_at, stacked
from ds4maze.widgets.wallpaper import draw_wallpaper

_CLOSING = (Action.BACK, Action.HELP, Action.PAUSE)
_SMALLEST_FOR_PANEL = Size(60, 18)
_ROWS_ROUND_PAGE = 6  # on a panel: its edges, an empty row and the button
_FEWEST_ROWS_WITH_STATUS = 20  # in a lower window, a box may cover the status line
_BUTTON_COLS = 14


class HelpScreen:
    """A panel where there is art and room for it, and otherwise a box."""

    def __init__(
        self, console: Console, words: Help, draw_behind: Callable[[Canvas], None], on_wallpaper: bool
    ) -> None:
        self._console = console
        self._words = words
        self._draw_behind = draw_behind
        self._on_wallpaper = on_wallpaper
        self._arrival = Arrival(console.animates)
        self._page = 0
        self._last_page = 0  # as it was last drawn
        self._find_label: LabelAt | None = None

    def run(self) -> None:
        """Choosing goes on to the next page, and closes the last."""
        menu_input = MenuInput(self._console, in_dialog=True)
        while True:
            self._console.show(self._draw)
            event = menu_input.wait(None)
            is_clicked = event.at and self._find_label and self._find_label(event.at)
            kind = Action.ACT if is_clicked else event.kind
            if kind in _CLOSING or (kind is Action.ACT and self._page == self._last_page):
                return
            if kind is Action.ACT:
                self._page += 1
            elif kind in SELECTION_STEPS:
                self._page = min(max(self._page + SELECTION_STEPS[kind], 0), self._last_page)

    def _draw(self, canvas: Canvas) -> None:
        if self._on_wallpaper:
            draw_wallpaper(self._console, canvas)
        self._draw_behind(canvas)
        area = bars.board_area(canvas)
        room = Size(area.width, area.height)
        found = first_to_fit(self._console, room, lambda panels: self._on_panel(panels, room), may_use_images=False)
        if found:
            panels, sheet = found
            top = (room.rows - sheet.rows) // 2 + rows_to_go(canvas, self._arrival.age_ms(), panels.is_large)
            left = (room.cols - sheet.cols) // 2
            panels.draw(area, sheet, (left, top))
            self._find_label = partial(label_at, sheet, (left, top + area.corner[1]))
        else:
            self._draw_in_text(canvas)
        self._arrival.note_drawn()

    def _on_panel(self, panels: Panels, room: Size) -> Iterator[Sheet]:
        """Every page is as large as the largest, so that the panel keeps still."""
        if room.cols < _SMALLEST_FOR_PANEL.cols or room.rows < _SMALLEST_FOR_PANEL.rows:
            return
        padding, space = (2 * PADDING, 1) if panels.is_large else (PADDING, 0)
        page_room = Size(room.cols - 2 * padding, room.rows - _ROWS_ROUND_PAGE - 2 * space)
        pages = panel_pages(self._words, self._console, panels, page_room)
        size = Size(max(page.cols for page in pages), max(page.rows for page in pages))
        if size.cols <= page_room.cols and size.rows <= page_room.rows:
            title, label = self._turn_to_page(len(pages))
            button = panels.button(label, is_selected=True, least_cols=_BUTTON_COLS)
            content = stacked([Sheet(0, 1), pages[self._page].centred_in(*size), button], gap=space)
            yield panels.panel(content, title, "cyan", padding)

    def _draw_in_text(self, canvas: Canvas) -> None:
        room = text_room(canvas)
        status_rows = 1 if canvas.height >= _FEWEST_ROWS_WITH_STATUS else 0
        pages = text_pages(self._words, Size(room.cols, room.rows - 1 - status_rows), canvas.ascii_only)
        title, label = self._turn_to_page(len(pages))
        cols = max(len(row) for page in pages for row in page)
        lines = [Line(" " * cols)] * (1 + max(map(len, pages)))  # an empty line comes first
        dialog = Dialog(lines, {label: None}, {}, title=title)
        part = draw_plain_dialog(canvas, dialog, selected=0)
        self._find_label = partial(plain_label_at, canvas, dialog, 0)
        for y, row in enumerate(pages[self._page], 1):
            part.put(0, y, row)

    def _turn_to_page(self, page_count: int) -> tuple[str, str]:
        """Returns the title and the button's label. There may be fewer pages than before, if the window has grown."""
        self._last_page = page_count - 1
        self._page = min(self._page, self._last_page)
        title = f"Help: {self._words.title}"
        if self._last_page:
            title += f" ({self._page + 1} of {page_count})"
        return title, "Back" if self._page == self._last_page else "More"
