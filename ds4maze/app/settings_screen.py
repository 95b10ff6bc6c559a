"""Adjusting the settings while the gauge shows what they do. Tilt is on trial here, so it moves no selection."""

from typing import Any

from ds4input import InputError
from ds4maze.app import hud, notices, settings
from ds4maze.app.console import Console
from ds4maze.engine.game import Cue
from ds4maze.errors import Failure
from ds4maze.graphics.canvas import Canvas
from ds4maze.terminal.themes import THEMES

# Each setting's step, if it is a number, and a line of explanation.
ROWS = {
    "tolerance": (1.0, "Degrees of tilt that move nothing"),
    "sensitivity": (0.25, "Higher reaches full speed with less tilt"),
    "invert_roll": (0, "Swap left and right"),
    "invert_pitch": (0, "Swap forward and back"),
    "rumble": (0, "Feel bumps, wins and losses"),
    "light_bar": (0, "Show the game's state on the pad"),
    "theme": (0, "auto follows the terminal's background"),
}


def edit_settings(console: Console) -> None:
    before, row, trouble = console.settings, 0, ""
    names = list(ROWS)

    def draw(canvas: Canvas) -> None:
        hud.status_line(canvas, "settings", "", hud.source_label(console))
        key = console.key_for
        canvas.centre(canvas.height - 1, f"{key('act')} or Cross saves   {key('back')} or Circle cancels", "grey")
        lines = []
        for index, name in enumerate(names):
            text = f"{name.replace('_', ' '):14}◄ {hud.show_value(getattr(console.settings, name)):^12} ►"
            lines.append((f"► {text}", "bold ink on yellow") if index == row else (f"  {text}", ""))
        note = (trouble, "orange") if trouble else (ROWS[names[row]][1], "grey")
        inside = hud.box(canvas, [*lines, ("", ""), note, ("", ""), ("", "")], width=44)
        hud.gauge(inside, max(0, inside.width - 42) // 2, inside.height - 1, console.controls, console.settings.tilt)

    while True:
        console.show(draw)
        press = console.wait(None)
        action = press.name if press else ""
        step = -1 if action in ("up", "left") else 1
        if action in ("up", "down"):
            row = (row + step) % len(names)
        elif action in ("left", "right"):
            name = names[row]
            console.apply(console.settings._replace(**{name: _stepped(name, getattr(console.settings, name), step)}))
            if name == "rumble":
                console.pad.play([Cue.PRIZE])
        elif action == "back" or (action == "act" and (trouble or not (trouble := _save(before, console.settings)))):
            console.apply(before if action == "back" else console.settings)
            console.enter_menu()
            return


def _stepped(name: str, value: Any, step: int) -> Any:
    if name in settings.RANGES:
        low, high = settings.RANGES[name]
        return round(min(max(value + step * ROWS[name][0], low), high), 2)
    return THEMES[(THEMES.index(value) + step) % len(THEMES)] if name == "theme" else not value


def _save(before: settings.Settings, after: settings.Settings) -> str:
    """Returns what to tell the player if it fails."""
    changes = {name: getattr(after, name) for name in ROWS if getattr(after, name) != getattr(before, name)}
    try:
        if changes:
            settings.save(changes)
    except (Failure, InputError) as error:
        notices.warn(str(error))
        return "Not saved. Press again to use them just for now."
    return ""
