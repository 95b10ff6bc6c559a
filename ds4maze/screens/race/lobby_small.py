"""The lobby in a small window: one list, which scrolls, above what there is to say."""

from ds4maze.graphics.canvas import Canvas
from ds4maze.graphics.glyphs import cut_to
from ds4maze.play.race.lobby import SEATS, Row
from ds4maze.screens.race.lobby_parts import ARROWS_COLS, chooser, join_lines
from ds4maze.screens.race.lobby_words import LobbyWords, SeatWords, wins_in_words
from ds4maze.screens.race.racer_sheets import seat_label
from ds4maze.widgets.box import Line, wrapped
from ds4maze.widgets.plain_panels import PlainPanels, bare_text
from ds4maze.widgets.racer_art import Face
from ds4maze.widgets.sheet import Sheet, draw_sheet, side_by_side

_MOST_COLS = 60
_LABEL_COLS = 14
_FEWEST_LIST_ROWS = 4
_PLAIN = PlainPanels()


def draw_small_lobby(area: Canvas, words: LobbyWords) -> None:
    cols = min(_MOST_COLS, area.width)
    page = area.part((area.width - cols) // 2, 0, cols, area.height)
    rows = _rows(words, cols - 2, area.ascii_only)
    ways = join_lines(words.ways_to_join, cols)
    notes = wrapped(words.notes, cols - 2)[: page.height - _FEWEST_LIST_ROWS - 1]
    ways = ways[: page.height - _FEWEST_LIST_ROWS - 1 - len(notes)]
    if not notes or len(rows) + len(ways) + len(notes) + 2 < page.height:
        notes = [*wrapped([Line(words.how_to_win, "grey")], cols), *notes]
    list_rows = min(len(rows), page.height - len(ways) - len(notes) - 1)
    gap = 1 if list_rows + len(ways) + len(notes) + 4 <= page.height else 0
    _draw_list(page.part(0, gap, cols, list_rows), rows, words.focus)
    y = list_rows + 2 * gap
    for note in notes:
        page.centre(y, *note)
        y += 1
    for run in ways:
        page.put((cols - len(run)) // 2, y, run)
        y += 1
    draw_sheet(page, _PLAIN.button(words.prompt, words.is_prompt_lit).centred_in(cols, 1), (0, y + gap), None)


def _draw_list(canvas: Canvas, rows: dict[Row, Sheet], focus: Row) -> None:
    """Arrows at its right edge say which way there is more."""
    first = max(0, list(rows).index(focus) + 1 - canvas.height)
    for y, sheet in enumerate(list(rows.values())[first:]):
        draw_sheet(canvas, sheet, (1, y), None)
    if first:
        canvas.text(canvas.width - 1, 0, "↑", "bold")
    if first + canvas.height < len(rows):
        canvas.text(canvas.width - 1, canvas.height - 1, "↓", "bold")


def _rows(words: LobbyWords, cols: int, ascii_only: bool) -> dict[Row, Sheet]:
    rows: dict[Row, Sheet] = {SEATS: _choice(SEATS, str(words.seat_count), words.focus, cols)}
    for index, seat in enumerate(words.seats[: words.seat_count]):
        rows[index] = _seat(seat, words.focus == index, cols, ascii_only)
    for name, value in words.choices:
        rows[name] = _choice(name, value, words.focus, cols)
    return rows


def _choice(name: str, value: str, focus: Row, cols: int) -> Sheet:
    label = bare_text(name.capitalize().ljust(_LABEL_COLS), "bold" if name == focus else "grey")
    return side_by_side([label, chooser(_PLAIN, cut_to(value, cols - _LABEL_COLS - ARROWS_COLS), name == focus)])


def _seat(seat: SeatWords, has_focus: bool, cols: int, ascii_only: bool) -> Sheet:
    label = bare_text(seat_label(seat.style, ascii_only) + " ", f"bold {seat.style.colour}")
    ending = bare_text(wins_in_words(seat.wins), "bold yellow") if seat.wins else Sheet()
    if seat.face is Face.ASLEEP:
        ending = bare_text(*seat.note)
    name = cut_to(seat.name, cols - label.cols - ending.cols - ARROWS_COLS - 1)
    if seat.strength:
        who = side_by_side([bare_text(name.ljust(_LABEL_COLS - label.cols)), chooser(_PLAIN, seat.strength, has_focus)])
    else:
        who = chooser(_PLAIN, name, has_focus) if has_focus else bare_text(name, "bold")
    return side_by_side([label, who]).with_sheet(ending, cols - ending.cols, 0)
