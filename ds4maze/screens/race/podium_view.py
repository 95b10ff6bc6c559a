"""How the podium looks: a step for each racer, as high as their place, between the headline and the buttons.

The racers drop onto their steps from the last to the first. Then comes the headline, with confetti.
"""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ds4maze.engine.campaign import Medal
from ds4maze.graphics.canvas import Canvas
from ds4maze.graphics.geometry import Size
from ds4maze.graphics.glyphs import cut_to
from ds4maze.graphics.motion import share_of
from ds4maze.graphics.scene import Sprite
from ds4maze.graphics.styles import RAINBOW
from ds4maze.screens.race.lobby_words import wins_in_words
from ds4maze.screens.race.podium_words import Placing, headline, winners
from ds4maze.screens.race.racer_sheets import racer_sheet, seat_label
from ds4maze.screens.race.words import PLACES
from ds4maze.widgets import moments
from ds4maze.widgets.box import Line, wrapped
from ds4maze.widgets.console import Console
from ds4maze.widgets.icons import Icon
from ds4maze.widgets.medal_art import METALS, Metal
from ds4maze.widgets.medals import MEDAL_COLOURS
from ds4maze.widgets.panels import Panels
from ds4maze.widgets.pictures import close_seams
from ds4maze.widgets.plain_panels import AnyPanels, PlainPanels, bare_text, panels_for
from ds4maze.widgets.racer_art import paint_crown, paint_step
from ds4maze.widgets.sheet import Painting, Sheet, sheet_of, side_by_side, stacked

PLACE_MS = 220  # from one place's landing to the next
CROWNED_MS = 4 * PLACE_MS
STILL_MS = CROWNED_MS + 2200

_MEDALS = {1: Medal.GOLD, 2: Medal.SILVER, 3: Medal.BRONZE}
_STONE = Metal(0xD7D7FF, 0xAFAFD7, 0x8787AF, 0x5F5F87, 0x303030)  # for fourth place, and for a draw
_LEFT_TO_RIGHT = (1, 0, 2, 3)  # of the placings, so that the winner is in the middle
_FEWEST_STEP_COLS = 18
_WIDEST_PLAIN_STEP = 24
_LOWEST_STEP_ROWS = 6  # its four lines of text, its top and its foot


class _Sizes(NamedTuple):
    heading_rows: int
    racer_rows: int
    crown_rows: int
    lowest_rows: int  # of a step
    rise_rows: int  # from one place's step to the next
    step_cols: int
    gap: int
    number_rows: int = 0  # of the place, on the face of its step


_SIZES = (  # from the largest to the smallest
    _Sizes(8, 8, 3, 13, 2, 36, 1, number_rows=5),
    _Sizes(5, 6, 2, 12, 2, 30, 1, number_rows=4),
    _Sizes(5, 6, 2, 7, 2, 26, 1),
    _Sizes(4, 4, 2, 6, 2, 24, 1),
    _Sizes(4, 4, 2, 6, 1, 22, 0),
    _Sizes(3, 4, 2, 6, 1, 20, 0),
    _Sizes(3, 3, 0, 6, 1, 20, 0),
    _Sizes(0, 3, 0, 6, 1, 20, 0),
)


class Podium(NamedTuple):
    """One frame."""

    placings: Sequence[Placing]
    note: Line  # beneath the steps
    buttons: Mapping[str, Icon]
    selected: int | None  # none is, until presses count
    age_ms: float


def draw_podium(console: Console, area: Canvas, podium: Podium) -> None:
    room, panels = Size(area.width, area.height), panels_for(console, area)
    forms = (_on_steps(panels, podium, sizes, room, area.ascii_only) for sizes in _SIZES)
    has_width = _FEWEST_STEP_COLS * len(podium.placings) <= room.cols
    sheet = next((form for form in forms if form.fits(room)), None) if has_width else None
    if not sheet:
        panels = PlainPanels()
        sheet = _as_table(podium, room, area.ascii_only)
    sheet = sheet.centred_in(*room)
    confetti: list[Sprite] = []
    if isinstance(panels, Panels) and podium.age_ms < STILL_MS:
        area.note_motion()
        confetti = moments.confetti(podium.age_ms - CROWNED_MS) if winners(podium.placings) else []
    if not panels.has_images:
        sheet = _with_pieces(sheet, confetti)
    panels.draw_without_board(console, area, sheet, (0, 0), confetti)
    close_seams(console, area)


def _with_pieces(sheet: Sheet, confetti: Sequence[Sprite]) -> Sheet:
    """In half blocks, each piece is on whole cells."""
    for piece in confetti:
        if piece.art:
            x, y = piece.at
            painted = sheet_of(Painting(piece.art.paint, piece.art.details), 2, 1)
            sheet = sheet.with_sheet(painted, int(x * sheet.cols), int(y * sheet.rows))
    return sheet


def _on_steps(panels: AnyPanels, podium: Podium, sizes: _Sizes, room: Size, ascii_only: bool) -> Sheet:
    placings = podium.placings
    sizes = sizes._replace(step_cols=min(sizes.step_cols, room.cols // len(placings)))
    if isinstance(panels, PlainPanels):
        sizes = sizes._replace(lowest_rows=_LOWEST_STEP_ROWS, step_cols=min(sizes.step_cols, _WIDEST_PLAIN_STEP), gap=1)
    last_place = max(3, len(placings)) if winners(placings) else 1
    columns = []
    for index in _LEFT_TO_RIGHT if winners(placings) else range(len(placings)):
        if index < len(placings):
            placing = placings[index]
            size = Size(sizes.step_cols, sizes.lowest_rows + sizes.rise_rows * (last_place - placing.place))
            racer = _racer(panels, placing, placing in winners(placings), sizes, podium.age_ms)
            step = _step(panels, placing, not winners(placings), size, sizes.number_rows, ascii_only)
            columns.append(stacked([racer, step]))
    rows = max(column.rows for column in columns)
    steps = side_by_side(Sheet(each.cols, rows).with_sheet(each, 0, rows - each.rows) for each in columns)
    buttons = _foot(panels, podium, room.cols, podium.buttons)
    heading = _headline(panels, podium, Size(room.cols - 4, sizes.heading_rows))
    return stacked([Sheet(0, 1), stacked([heading, steps, buttons], sizes.gap)])


def _foot(panels: AnyPanels, podium: Podium, most_cols: int, icons: Mapping[str, Icon]) -> Sheet:
    """The note, above the buttons."""
    buttons = panels.buttons(podium.buttons, -1 if podium.selected is None else podium.selected, most_cols, icons)
    if not podium.note.text:
        return buttons
    return stacked([*(bare_text(*line) for line in wrapped([podium.note], most_cols)), buttons])


def _headline(panels: AnyPanels, podium: Podium, most: Size) -> Sheet:
    text, colours = headline(podium.placings), [placing.style.colour for placing in winners(podium.placings)]
    heading = panels.heading(text, colours or RAINBOW, most)
    if not heading.rows:
        return PlainPanels().pill(text, colours[0] if colours else "white")
    return heading if podium.age_ms >= CROWNED_MS else Sheet(heading.cols, heading.rows)


def _racer(panels: AnyPanels, placing: Placing, has_won: bool, sizes: _Sizes, age_ms: float) -> Sheet:
    racer = racer_sheet(panels, placing.style, placing.face, sizes.racer_rows)
    if not racer.rows:
        return racer
    if has_won and sizes.crown_rows:
        crown = sheet_of(Painting(paint_crown, (METALS[Medal.GOLD],)), racer.cols, sizes.crown_rows)
        racer = stacked([crown if age_ms >= CROWNED_MS else Sheet(crown.cols, crown.rows), racer])
    falling_ms = age_ms - (len(PLACES) - placing.place) * PLACE_MS
    room = Sheet(racer.cols, racer.rows)
    if falling_ms < 0:
        return room
    return room.with_sheet(racer, 0, -round(sizes.racer_rows * (1 - share_of(falling_ms, PLACE_MS) ** 2)))


def _rank(placing: Placing, is_draw: bool) -> tuple[str, Medal | None]:
    """A place in words, with its medal. A draw earns none."""
    return ("draw", None) if is_draw else (PLACES[placing.place], _MEDALS.get(placing.place))


def _step(panels: AnyPanels, placing: Placing, is_draw: bool, size: Size, number_rows: int, ascii_only: bool) -> Sheet:
    cols = size.cols - 4
    place, medal = _rank(placing, is_draw)
    seat = panels.text(seat_label(placing.style, ascii_only), f"bold {placing.style.colour}")
    wins = panels.text(wins_in_words(placing.wins), "bold yellow" if placing.wins else "grey")
    detail = Line("dropped out", "bold orange") if placing.has_dropped_out else Line(placing.detail, "grey")
    lines = [
        side_by_side([seat, wins], gap=2),
        panels.text(cut_to(placing.name, cols)),
        panels.text(cut_to(placing.result, cols), "bold"),
        panels.text(cut_to(detail.text, cols), detail.style),
    ]
    words = stacked(lines).centred_in(cols, 0)
    if isinstance(panels, PlainPanels):
        content = words.centred_in(cols, size.rows - 2)
        return panels.panel(content, place, MEDAL_COLOURS[medal], padding=2)
    metal = METALS[medal] if medal else _STONE
    step = sheet_of(Painting(paint_step, (size.rows, metal, panels.skin.tones.face)), *size)
    step = step.with_sheet(panels.text(place, "bold ink", on=metal.body).centred_in(size.cols, 1), 0, 0)
    number = panels.heading(str(placing.place), (MEDAL_COLOURS[medal],), Size(cols, number_rows))
    face = words if is_draw else stacked([number, words], gap=1)
    return step.with_sheet(face, 2, 1 + (size.rows - 1 - face.rows) // 2)


def _as_table(podium: Podium, room: Size, ascii_only: bool) -> Sheet:
    """For a small window. The names have whatever room is left."""
    placings, plain = podium.placings, PlainPanels()
    ranks = [_rank(each, is_draw=not winners(placings)) for each in placings]
    table = [
        stacked(plain.text(place, f"bold {MEDAL_COLOURS[medal]}") for place, medal in ranks),
        stacked(bare_text(seat_label(each.style, ascii_only), f"bold {each.style.colour}") for each in placings),
        stacked((bare_text(each.result, "bold") for each in placings), centred=False),
        stacked((bare_text(wins_in_words(each.wins), "yellow") for each in placings), centred=False),
    ]
    name_cols = room.cols - side_by_side(table, gap=1).cols - 1
    table.insert(2, stacked((bare_text(cut_to(each.name, name_cols)) for each in placings), centred=False))
    roomy = side_by_side(table, gap=2)
    buttons = _foot(plain, podium, room.cols, {})
    lines = roomy if roomy.cols <= room.cols else side_by_side(table, gap=1)
    heading = _headline(plain, podium, room)
    return stacked([heading, lines, buttons], gap=1 if heading.rows + lines.rows + buttons.rows + 2 <= room.rows else 0)
