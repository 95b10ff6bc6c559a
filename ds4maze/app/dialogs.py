"""Questions and help, worked by keys, buttons or tilt."""

import time
from collections.abc import Callable, Container, Mapping, Sequence

from ds4maze.app import hud
from ds4maze.app.console import Console, Quit
from ds4maze.app.hud import Line
from ds4maze.engine.actions import DIRECTIONS
from ds4maze.engine.definition import SomeDefinition
from ds4maze.graphics.canvas import Canvas

SETTLE_S = 0.5

Backdrop = Callable[[Canvas, int], None]  # is told how many rows the dialog takes


def choose(
    console: Console,
    backdrop: Backdrop,
    lines: Sequence[Line],
    choices: Sequence[str],
    shortcuts: Mapping[str, str],
    at_bottom: bool = False,
    selected: int = 0,
    settling: Container[str] = (),
) -> str:
    """Returns the choice, or what `shortcuts` has for a press. The choice "Quit" quits.

    The presses in `settling` are ignored at first, since they were meant for the game that has just ended.
    """

    def draw(canvas: Canvas) -> None:
        backdrop(canvas, len(lines) + 4)
        labels = [f"[{name}]" if index == selected else f" {name} " for index, name in enumerate(choices)]
        row = ("  " if canvas.width > 50 else "").join(labels)
        top = canvas.height - len(lines) - 4 if at_bottom else None
        inside = hud.box(canvas, [*lines[: canvas.height - 5], ("", ""), (row, "")], top)
        x = max(0, (inside.width - len(row)) // 2) + row.index("[")
        inside.text(x, inside.height - 1, labels[selected], "bold ink on yellow")

    console.enter_menu()
    settled_at = time.monotonic() + SETTLE_S
    while True:
        console.show(draw)
        press = console.wait_in_menu(None, sideways_only=True)
        name = press.name if press else ""
        if name in settling and time.monotonic() < settled_at:
            continue
        if name in DIRECTIONS:
            selected = (selected + sum(DIRECTIONS[name])) % len(choices)
        elif answer := choices[selected] if name == "act" else shortcuts.get(name):
            if answer == "Quit":
                raise Quit
            return answer


def show_help(console: Console, backdrop: Backdrop, title: str, text: Sequence[str]) -> None:
    width = max(map(len, text))
    lines = [(f"Help: {title}", "bold cyan"), ("", ""), *((line.ljust(width), "") for line in text)]
    choose(console, backdrop, lines, ["Back"], dict.fromkeys(("back", "help", "pause"), "Back"))


def game_help(console: Console, kind: SomeDefinition) -> list[str]:
    key = console.key_for
    rows = [
        ("", "Keyboard", "Pad"),
        ("move", "arrows, WASD, hjkl", "tilt, d-pad, stick"),
        ("choose", key("act"), "Cross"),
        ("pause", key("pause"), "Options"),
        ("recentre", key("recentre"), "touchpad click"),
        ("back", key("back"), "Circle"),
        ("restart", key("restart"), ""),
        ("quit", key("quit"), ""),
    ]
    return [*kind.help, "", *(f"{action:10}{keyboard:21}{pad}" for action, keyboard, pad in rows)]
