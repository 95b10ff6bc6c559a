"""The help screen: a few lines on a game, and the controls with the keys as the player has bound them.

In a small window the text is wrapped and split into pages.
"""

from collections.abc import Callable, Sequence
from textwrap import wrap
from typing import NamedTuple

from ds4maze.engine.actions import Action
from ds4maze.engine.match import Match
from ds4maze.graphics.canvas import Canvas
from ds4maze.graphics.geometry import Size
from ds4maze.input.keys.layout import AZERTY, with_letters
from ds4maze.storage.key_bindings import DEFAULT_KEYS, KeyBindings
from ds4maze.widgets.box import Line
from ds4maze.widgets.console import Console
from ds4maze.widgets.dialog import SELECTION_STEPS, Dialog, draw_dialog, text_room
from ds4maze.widgets.menu_input import MenuInput
from ds4maze.widgets.wallpaper import draw_wallpaper
from ds4maze.widgets.wording import key_name, with_keys

WIDEST_TEXT = 58
_CLOSING = (Action.BACK, Action.HELP, Action.PAUSE)
_DIRECTIONS = (Action.UP, Action.DOWN, Action.LEFT, Action.RIGHT)
TILT_IS_OFF = "Tilt does not steer: it is turned off in Settings."


class Control(NamedTuple):
    """A row of the table of controls. In `keyboard`, an action's name in braces stands for its key."""

    what: str
    keyboard: str
    pad: str = ""


_HEADINGS = Control("", "Keyboard", "Pad")
_GAME_CONTROLS = (
    Control("choose", "{act}", "Cross"),
    Control("pause", "{pause}", "Options"),
    Control("recentre", "{recentre}", "touchpad click"),
    Control("back", "{back}", "Circle"),
    Control("restart", "{restart}"),
    Control("sound", "{mute}"),
    Control("quit", "{quit}"),
)


def show_game_help(console: Console, match: Match, draw_behind: Callable[[Canvas], None]) -> None:
    definition = match.definition
    console.player.keyboard.layout.ask_system()
    if console.player.pad.grip.steers_by_tilt:
        paragraphs, pad_moves = definition.help, "tilt, d-pad, stick"
    else:
        paragraphs, pad_moves = (*definition.help, TILT_IS_OFF), "d-pad, stick"
    controls = [*_moves(console.keys, pad_moves), *_GAME_CONTROLS]
    show_help(console, definition.name, paragraphs, controls, draw_behind, on_wallpaper=True)


def show_help(
    console: Console,
    title: str,
    paragraphs: Sequence[str],
    controls: Sequence[Control],
    draw_behind: Callable[[Canvas], None],
    on_wallpaper: bool = False,
) -> None:
    """Show the help until the player closes it. Choosing goes on to the next page, and closes the last."""
    paragraphs = [with_keys(paragraph, console.keys) for paragraph in paragraphs]
    controls = [control._replace(keyboard=with_keys(control.keyboard, console.keys)) for control in controls]
    page, last_page = 0, 0

    def draw(canvas: Canvas) -> None:
        nonlocal page, last_page
        pages = _pages(paragraphs, controls, text_room(canvas))
        last_page = len(pages) - 1
        page = min(page, last_page)  # the window may have grown
        heading = f"Help: {title} ({page + 1} of {len(pages)})" if last_page else f"Help: {title}"
        lines = [Line(), *map(Line, pages[page])]
        dialog = Dialog(lines, {"Back" if page == last_page else "More": None}, {}, title=heading)
        if on_wallpaper:
            draw_wallpaper(console, canvas, "HELP", dialog.height)
        draw_behind(canvas)
        _colour_table(draw_dialog(canvas, dialog, selected=0), [line.text for line in lines], controls)

    menu_input = MenuInput(console, in_dialog=True)
    while True:
        console.show(draw)
        kind = menu_input.wait(None).kind
        if kind in _CLOSING or (kind is Action.ACT and page == last_page):
            return
        if kind is Action.ACT:
            page += 1
        elif kind in SELECTION_STEPS:
            page = min(max(page + SELECTION_STEPS[kind], 0), last_page)


def _colour_table(canvas: Canvas, lines: Sequence[str], controls: Sequence[Control]) -> None:
    """Pick out the headings and the keys of the table, wherever these lines have some of it."""
    rows = [row for block in _table(controls, canvas.width) for row in block]
    for y, line in enumerate(map(str.rstrip, lines)):
        if line not in rows:
            continue
        if line == rows[0]:
            canvas.text(0, y, line, "bold cyan")
        else:
            keys = controls[rows.index(line) - 1].keyboard
            canvas.text(rows[0].index(_HEADINGS.keyboard), y, keys, "bold yellow")


def _moves(keys: KeyBindings, pad_moves: str) -> list[Control]:
    """One row if the directions have their usual keys, and otherwise a row for each."""
    for letters, usual in (("WASD", DEFAULT_KEYS), ("ZQSD", with_letters(DEFAULT_KEYS, AZERTY))):
        if all(set(keys[way]) == set(usual[way]) for way in _DIRECTIONS):
            return [Control("move", f"arrows, {letters}, hjkl", pad_moves)]
    return [Control(way, ", ".join(map(key_name, keys[way])), pad_moves) for way in _DIRECTIONS]


def _pages(paragraphs: Sequence[str], controls: Sequence[Control], room: Size) -> list[list[str]]:
    """The lines of each page, padded to one size so that they are aligned on the left and the box keeps still."""
    width = min(room.cols, WIDEST_TEXT)
    height = room.rows - 1  # an empty line comes first
    blocks = [wrap(paragraph, width) for paragraph in paragraphs]
    blocks.append([""])
    blocks += _table(controls, room.cols) or [_in_words(control, width) for control in controls]

    pages: list[list[str]] = [[]]
    for block in blocks:
        if len(pages[-1]) + len(block) > height:
            pages.append([])
        if pages[-1] or any(block):  # no page starts with an empty line
            pages[-1] += block
    cols = max(len(line) for block in blocks for line in block)
    rows = max(map(len, pages))
    return [[line.ljust(cols) for line in page] + [""] * (rows - len(page)) for page in pages if page]


def _table(controls: Sequence[Control], width: int) -> list[list[str]]:
    """The controls in columns, as a block for each row. It is empty if they do not fit."""
    rows = [_HEADINGS, *controls]
    first = max(len(row.what) for row in rows) + 2
    second = max(len(row.keyboard) for row in rows) + 3
    heading, *lines = [f"{row.what:{first}}{row.keyboard:{second}}{row.pad}".rstrip() for row in rows]
    if max(map(len, lines)) > width:
        return []
    return [[heading, lines[0]], *([line] for line in lines[1:])]


def _in_words(control: Control, width: int) -> list[str]:
    pad = f", or {control.pad}" if control.pad else ""
    return wrap(f"{control.what}: {control.keyboard}{pad}", width, subsequent_indent="  ")
