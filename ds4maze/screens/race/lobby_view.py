"""How the lobby looks: the seats on the left, the game on the right, and beneath both how to join."""

from ds4maze.graphics.canvas import Canvas
from ds4maze.graphics.geometry import Size
from ds4maze.graphics.glyphs import cut_to
from ds4maze.graphics.styles import RAINBOW
from ds4maze.play.race.lobby import SEATS
from ds4maze.screens.preview import Preview
from ds4maze.screens.race.lobby_parts import ARROWS_COLS, chooser, join_lines
from ds4maze.screens.race.lobby_small import draw_small_lobby
from ds4maze.screens.race.lobby_words import LobbyWords, SeatWords, wins_in_words
from ds4maze.screens.race.racer_sheets import racer_sheet, seat_label
from ds4maze.widgets.box import Line, wrapped
from ds4maze.widgets.console import Console
from ds4maze.widgets.menu_art import GAME_COLOURS
from ds4maze.widgets.pictures import close_seams
from ds4maze.widgets.plain_panels import AnyPanels, PlainPanels, bare_text, panels_for
from ds4maze.widgets.racer_art import Face
from ds4maze.widgets.sheet import Sheet, side_by_side, stacked

SMALLEST_ROOM = Size(78, 21)  # a smaller one has a plain list
_MOST_SIZE = Size(200, 58)
_MOST_PLAIN_SIZE = Size(130, 36)
_FOOT_ROWS = 4  # for the ways to join, and the notes
_MOST_CHOICES = 5
_NAME_COLS = 11  # of a choice
_VALUE_COLS = 15  # with its arrows. A board's name may take more
_FEWEST_PREVIEW_ROWS = 8
_FEWEST_LETTERED_ROWS = 7  # inside a seat's panel
_ROWS_FOR_HEADING = 24  # of the seats' room
_MOST_PLAIN_SEAT_ROWS = 6
_COLS_FOR_PADDING = 50  # a narrower seat has less
_SPACE = Sheet(0, 1)


def draw_lobby(console: Console, area: Canvas, words: LobbyWords, preview: Preview) -> None:
    if area.width < SMALLEST_ROOM.cols or area.height < SMALLEST_ROOM.rows:
        draw_small_lobby(area, words)
        return
    panels = panels_for(console, area)
    most = _MOST_PLAIN_SIZE if isinstance(panels, PlainPanels) else _MOST_SIZE
    cols, rows = min(area.width, most.cols), min(area.height, most.rows)
    page = area.part((area.width - cols) // 2, (area.height - rows) // 2, cols, rows)
    margin = 1 + cols // 100
    rows -= _FOOT_ROWS
    left_cols = (cols + 4) // 2 - margin
    seats = _seats(panels, words, Size(left_cols - margin, rows), area.ascii_only)
    panels.draw_without_board(console, page, seats.centred_in(left_cols + margin, rows), (0, 0))
    right = page.part(left_cols + margin, 0, cols - left_cols - margin, rows)
    _draw_game(console, panels, right, words, preview, margin)
    close_seams(console, page.part(0, 0, left_cols + margin, rows))
    _draw_foot(page.part(1, rows, cols - 2, _FOOT_ROWS), words)


def _seats(panels: AnyPanels, words: LobbyWords, room: Size, ascii_only: bool) -> Sheet:
    """A heading if there is room for one, the number of seats, and a panel for each."""
    count = len(words.seats)
    heading = panels.heading(
        "RACE", RAINBOW, Size(room.cols // 2, room.rows // 6 if room.rows >= _ROWS_FOR_HEADING else 0)
    )
    label = bare_text("Seats ", "bold")
    seat_count = side_by_side([label, chooser(PlainPanels(), str(words.seat_count), words.focus == SEATS)])
    head = side_by_side([heading, seat_count], gap=room.cols // 8)
    head = head.centred_in(0, head.rows + (2 if room.rows >= _ROWS_FOR_HEADING else 0))
    rows = (room.rows - head.rows) // count
    if isinstance(panels, PlainPanels):
        rows = min(rows, _MOST_PLAIN_SEAT_ROWS)
    size = Size(room.cols, rows)
    lanes = [_seat(panels, seat, words.focus == index, size, ascii_only) for index, seat in enumerate(words.seats)]
    return stacked([head, *lanes])


def _seat(panels: AnyPanels, seat: SeatWords, has_focus: bool, size: Size, ascii_only: bool) -> Sheet:
    padding = 2 if size.cols < _COLS_FOR_PADDING else 3
    inside = Size(size.cols - 2 * padding, size.rows - 2)
    is_used = seat.face is not Face.NOBODY
    colour = seat.style.colour if is_used else "grey"
    racer = racer_sheet(panels, seat.style, seat.face, inside.rows - (inside.rows >= _FEWEST_LETTERED_ROWS))
    left = racer.cols + padding if racer.cols else 0
    wins = panels.pill(wins_in_words(seat.wins), seat.style.colour) if seat.wins else Sheet()
    label = panels.text(seat_label(seat.style, ascii_only, with_mark=not racer.cols) + " ", f"bold {colour}")
    most_cols = inside.cols - left - label.cols
    if seat.strength:
        who = side_by_side([panels.text(seat.name, "bold"), chooser(panels, seat.strength, has_focus)], gap=0)
    elif has_focus:
        who = chooser(panels, cut_to(seat.name, most_cols - ARROWS_COLS), has_focus)
    else:
        who = panels.text(cut_to(seat.name, most_cols), "bold" if is_used else "grey")
    note = panels.text(_shortened(seat.note.text, inside.cols - left - wins.cols), seat.note.style)
    lines = [side_by_side([label, who]), note]
    if inside.rows >= _FEWEST_LETTERED_ROWS and is_used:
        lines.insert(0, panels.heading(seat.name, (colour,), Size(inside.cols - left, inside.rows - 4)))
    text = stacked(lines, centred=False)
    top = (inside.rows - text.rows + 1) // 2
    content = Sheet(*inside).with_sheet(racer, 0, (inside.rows - racer.rows) // 2).with_sheet(text, left, top)
    content = content.with_sheet(wins, inside.cols - wins.cols, top + text.rows - 1)
    return panels.panel(content, "", colour, padding)


def _shortened(note: str, most_cols: int) -> str:
    """Its first sentence, if it has no room for more."""
    return note if len(note) <= most_cols else cut_to(note.partition(". ")[0], most_cols)


def _draw_game(
    console: Console, panels: AnyPanels, canvas: Canvas, words: LobbyWords, preview: Preview, margin: int
) -> None:
    """The preview has whatever room the game's panel and the large button leave."""
    cols = canvas.width - margin
    button = panels.button(words.prompt, words.is_prompt_lit, cols).centred_in(0, 3)
    sheet = stacked([_game_panel(panels, words, cols, rows=0), button])
    spare_rows = canvas.height - sheet.rows
    if spare_rows > _FEWEST_PREVIEW_ROWS:
        preview.draw(canvas.part(0, 1, cols, spare_rows - 1))
    else:
        sheet = stacked([_game_panel(panels, words, cols, canvas.height - button.rows - 1), button])
    sheet = Sheet(canvas.width, sheet.rows).with_sheet(sheet, 0, 0)
    panels.draw_without_board(console, canvas, sheet, (0, canvas.height - sheet.rows))


def _game_panel(panels: AnyPanels, words: LobbyWords, cols: int, rows: int) -> Sheet:
    """It is of one size for every game. With `rows`, it is that high, and the heading is above the choices.

    Where lettering does not fit, a title in its edge names the game, and takes the free row above.
    """
    inside_cols, colour = cols - 4, GAME_COLOURS[words.game]
    longest = max(len(value) + ARROWS_COLS for _, value in words.choices)
    value_cols = min(max(_VALUE_COLS, longest), inside_cols - _NAME_COLS)
    choices = [_choice(panels, name, value, name == words.focus, value_cols) for name, value in words.choices]
    listed = stacked(choices, centred=False)._replace(cols=_NAME_COLS + value_cols, rows=_MOST_CHOICES)
    rule = stacked(panels.text(*line) for line in wrapped([Line(words.how_to_win, "grey")], inside_cols))
    if rows:
        rule = rule.centred_in(0, 2)
        heading_rows = min(5, rows - 2 - listed.rows - rule.rows - 1)
        heading = panels.heading(words.game, (colour,), Size(inside_cols, heading_rows - 1))
        top = stacked([heading.centred_in(0, heading_rows + 1) if heading.rows else Sheet(), listed])
    else:
        most = Size(inside_cols - listed.cols - 2, _MOST_CHOICES)
        heading = panels.heading(words.game, (colour,), most)
        top = side_by_side([heading.centred_in(most.cols, 0) if heading.rows else Sheet(), listed], gap=2)
        top = stacked([_SPACE, top])
    title = "" if heading.rows else words.game.upper()
    panel = panels.panel(stacked([top, rule]).centred_in(inside_cols, rows - 2), title, colour, padding=2)
    return stacked([_SPACE, panel])


def _choice(panels: AnyPanels, name: str, value: str, has_focus: bool, value_cols: int) -> Sheet:
    label = panels.text(name.capitalize().ljust(_NAME_COLS), "bold" if has_focus else "grey")
    return side_by_side([label, chooser(panels, cut_to(value, value_cols - ARROWS_COLS), has_focus)])


def _draw_foot(canvas: Canvas, words: LobbyWords) -> None:
    ways = join_lines(words.ways_to_join, canvas.width)
    notes = wrapped(words.notes, canvas.width)[: canvas.height - len(ways)]
    top = 1 if len(ways) + len(notes) < canvas.height else 0
    for y, run in enumerate(ways, top):
        canvas.put((canvas.width - len(run)) // 2, y, run)
    for y, note in enumerate(notes, top + len(ways)):
        canvas.centre(y, *note)
