"""Draws the settings screen: its rows, a note on the selected one, the tilt gauge, and a sample of the graphics."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ds4maze import games
from ds4maze.engine.definition import SetupRequest
from ds4maze.engine.match import make_match
from ds4maze.engine.run import Run
from ds4maze.graphics.canvas import Canvas
from ds4maze.graphics.geometry import Size
from ds4maze.graphics.styles import RAINBOW
from ds4maze.widgets import bars, gauge
from ds4maze.widgets.arrival import Arrival, rows_to_go
from ds4maze.widgets.board import BoardWidget
from ds4maze.widgets.box import Line, draw_box, widest_line, wrapped
from ds4maze.widgets.console import Console
from ds4maze.widgets.panel_art import paint_pill
from ds4maze.widgets.panels import PADDING, Panels, first_to_fit
from ds4maze.widgets.sheet import Inset, Painting, Sheet, sheet_of, side_by_side, stacked
from ds4maze.widgets.wallpaper import draw_wallpaper

GAUGE_LABELS = f"{'left and right':^27}  {'forward, back':^13}"
NO_TILT = "With a pad, its tilt shows here"
VALUE_COLS = 12
LONGEST_VALUE_COLS = 21  # an IPv4 address with its port
_LABEL_COLS = 14
_FRAME_ROWS = 2
_ROW_TRIMMINGS = len("► ◄  ►")
_METER_COLS = 16
_SWITCH_COLS = 6
# The sample is a game of snake, whose green and red differ from theme to theme.
_SAMPLE_FIELD = Size(8, 4)
_SAMPLE_SEED = 3
_SAMPLE_MS = 4000
_TEXT_SAMPLE = Size(20, 6)
_BOX_BESIDE_SAMPLE_COLS = 56
_PANEL_SAMPLE = Size(35, 10)
_LARGE_SAMPLE = Size(66, 17)
_NARROWEST_SAMPLE_COLS = 24


class Shown(NamedTuple):
    """One setting as it is now."""

    label: str
    value: str
    level: bool | float | None  # whether it is on, or how far it is through its range


class SettingsPanel:
    """A panel where there is art and room for it, and otherwise a box."""

    def __init__(self, console: Console) -> None:
        self._console = console
        self._arrival = Arrival(console.animates)
        self._sample = _sample_board(console)

    def draw(self, canvas: Canvas, rows: Sequence[Shown], selected: int, note: Line, value_cols: int) -> None:
        """Between the bars. The values' column is this wide if the window allows."""
        console, area = self._console, bars.board_area(canvas)
        room = Size(area.width, area.height)
        value_cols = min(value_cols, LONGEST_VALUE_COLS, widest_line(area) - _LABEL_COLS - _ROW_TRIMMINGS)
        texts = [_row_text(row, value_cols, index == selected) for index, row in enumerate(rows)]

        def lay_out(panels: Panels) -> Iterator[Sheet]:
            lines = [_panel_row(panels, rows[index], text, index == selected) for index, text in enumerate(texts)]
            return self._on_panel(panels, room, lines, note)

        draw_wallpaper(console, canvas)
        if found := first_to_fit(console, room, lay_out, may_use_images=True):
            panels, sheet = found
            spare_rows = room.rows - sheet.rows
            top = min(spare_rows, spare_rows // 2 + rows_to_go(canvas, self._arrival.age_ms(), panels.is_large))
            panels.draw_without_board(console, area, sheet, ((room.cols - sheet.cols) // 2, top))
        else:
            self._draw_in_text(area, texts, selected, note)
        self._arrival.note_drawn()

    def _on_panel(self, panels: Panels, room: Size, lines: Sequence[Sheet], note: Line) -> Iterator[Sheet]:
        is_large = panels.is_large
        padding, gap = (2 * PADDING, 2 * PADDING) if is_large else (PADDING, 2)
        strip = Canvas(gauge.WIDTH, 1)
        self._draw_gauge(strip, 0, 0)
        dials = stacked([panels.text(*self._gauge_labels()), panels.restyled(strip.rows[0])])
        for row_gap in (1, 0) if is_large else (0,):
            table = stacked(lines, row_gap, centred=False)
            most = _LARGE_SAMPLE if is_large else _PANEL_SAMPLE
            cols = min(most.cols, room.cols - table.cols - 2 * padding - gap)
            if cols < _NARROWEST_SAMPLE_COLS:
                return
            sample = sheet_of(Inset(self._draw_sample), cols, most.rows)
            if is_large:
                heading = panels.heading("SETTINGS", RAINBOW, Size(table.cols + cols, 8))
                body = side_by_side([table, stacked([sample, dials], gap=2)], gap)
                content = stacked([Sheet(0, 1), heading, body, panels.text(*note)], gap=1)
            else:
                heading = panels.heading("SETTINGS", RAINBOW, Size(cols, 3))
                body = side_by_side([table, stacked([heading, sample])], gap)
                content = stacked([Sheet(0, 1), stacked([body, panels.text(*note), dials], gap=1)])
            yield panels.panel(content.centred_in(0, content.rows + is_large), "", "cyan", padding)

    def _draw_in_text(self, area: Canvas, texts: Sequence[str], selected: int, note: Line) -> None:
        """A window that is too small for the box gets the rows around the selected one."""
        least_width = gauge.WIDTH + 2
        spare_cols = area.width - _BOX_BESIDE_SAMPLE_COLS - _TEXT_SAMPLE.cols
        if spare_cols >= 0:
            left, top = spare_cols // 2, (area.height - _TEXT_SAMPLE.rows) // 2
            self._draw_sample(area.part(left + _BOX_BESIDE_SAMPLE_COLS, top, *_TEXT_SAMPLE))
            area = area.part(left, 0, _BOX_BESIDE_SAMPLE_COLS, area.height)
            least_width = widest_line(area)
        below = [Line(), *wrapped([note], widest_line(area))]
        has_gauge = widest_line(area) >= gauge.WIDTH
        if has_gauge:
            below += [Line(), self._gauge_labels(), Line()]
        count = area.height - len(below) - _FRAME_ROWS
        first = max(0, min(selected - count // 2, len(texts) - count))
        if count < len(texts):
            below[0] = Line(f"{selected + 1} of {len(texts)}", "grey")
        lines = [Line(text, "bold ink on yellow" if index == selected else "") for index, text in enumerate(texts)]
        inside = draw_box(area, [*lines[first : first + count], *below], least_width=least_width)
        if has_gauge:
            self._draw_gauge(inside, (inside.width - gauge.WIDTH) // 2, inside.height - 1)

    def _gauge_labels(self) -> Line:
        return Line(GAUGE_LABELS if self._console.player.pad.connected else NO_TILT, "grey")

    def _draw_gauge(self, canvas: Canvas, x: int, y: int) -> None:
        gauge.draw_gauge(canvas, x, y, self._console.player.controls, self._console.settings.tilt)

    def _draw_sample(self, canvas: Canvas) -> None:
        canvas.clear()
        self._sample.draw(canvas, running=False)


def _sample_board(console: Console) -> BoardWidget:
    definition = games.load("snake")
    game = make_match(definition, definition.make_options(size=_SAMPLE_FIELD), SetupRequest(_SAMPLE_SEED)).start()
    Run(game, definition.autopilot(game)).advance(_SAMPLE_MS)
    return BoardWidget(console, game, definition.view(game))


def _row_text(row: Shown, value_cols: int, is_selected: bool) -> str:
    value = row.value if len(row.value) <= value_cols else row.value[: value_cols - 2] + ".."
    return f"{'►' if is_selected else ' '} {row.label:{_LABEL_COLS}}◄ {value:^{value_cols}} ►"


def _panel_row(panels: Panels, row: Shown, text: str, is_selected: bool) -> Sheet:
    """A large panel has a switch or a meter beside the value."""
    words = panels.pill(text, "yellow") if is_selected else panels.text(f" {text} ")
    if not panels.is_large:
        return words
    skin, meter = panels.skin, Sheet(_METER_COLS, 1)
    if isinstance(row.level, bool):
        knob = _bar(_SWITCH_COLS // 2, skin.palette.colour("green") if row.level else skin.tones.faint)
        meter = meter.with_sheet(_bar(_SWITCH_COLS, skin.tones.raised), 0, 0)
        meter = meter.with_sheet(knob, knob.cols if row.level else 0, 0)
    elif row.level is not None:
        filled = _bar(2 + round(row.level * (_METER_COLS - 2)), skin.palette.colour("cyan"))
        meter = meter.with_sheet(_bar(_METER_COLS, skin.tones.raised), 0, 0).with_sheet(filled, 0, 0)
    return side_by_side([words, meter], gap=2)


def _bar(cols: int, colour: int) -> Sheet:
    return sheet_of(Painting(paint_pill, (1, colour)), cols, 1)
