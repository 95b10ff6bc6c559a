"""The help screen: a few lines on a game or on the replay, and the controls."""

from collections.abc import Callable, Sequence

from ds4maze.engine.actions import Action
from ds4maze.engine.definition import SomeDefinition
from ds4maze.graphics.canvas import Canvas
from ds4maze.widgets.box import Line
from ds4maze.widgets.console import Console
from ds4maze.widgets.dialog import Dialog, ask
from ds4maze.widgets.wording import key_label


def show_help(console: Console, title: str, text: Sequence[str], draw_behind: Callable[[Canvas], None]) -> None:
    """Show the text until the player closes it."""
    width = max(map(len, text))
    lines = [Line(f"Help: {title}", "bold cyan"), Line(), *(Line(line.ljust(width)) for line in text)]
    closing_keys = (Action.BACK, Action.HELP, Action.PAUSE)
    ask(console, Dialog(lines, {"Back": None}, dict.fromkeys(closing_keys)), draw_behind)


def show_game_help(console: Console, definition: SomeDefinition, draw_behind: Callable[[Canvas], None]) -> None:
    keys = console.settings.keys
    rows = [
        ("", "Keyboard", "Pad"),
        ("move", "arrows, WASD, hjkl", "tilt, d-pad, stick"),
        ("choose", key_label(keys, Action.ACT), "Cross"),
        ("pause", key_label(keys, Action.PAUSE), "Options"),
        ("recentre", key_label(keys, Action.RECENTRE), "touchpad click"),
        ("back", key_label(keys, Action.BACK), "Circle"),
        ("restart", key_label(keys, Action.RESTART), ""),
        ("quit", key_label(keys, Action.QUIT), ""),
    ]
    table = [f"{action:10}{keyboard:21}{pad}" for action, keyboard, pad in rows]
    show_help(console, definition.name, [*definition.help, "", *table], draw_behind)
