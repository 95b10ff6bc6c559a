"""The times when a game stands still: countdown, pause and help."""

import time
from math import ceil

from ds4maze.app import dialogs, hud
from ds4maze.app.bindings import INTERRUPTED, PLUGGED, UNPLUGGED
from ds4maze.app.scene import AGAIN, MENU, Scene
from ds4maze.engine.controls import Press
from ds4maze.graphics.canvas import Canvas

RESUME, RESTART, HELP = "Resume", "Restart", "Help"


class Leave(Exception):
    """The player has chosen AGAIN or MENU in mid-game."""


def obey(scene: Scene, press: Press | None) -> bool:
    """Act on a command, or on a window that is too small. True if the game stood still meanwhile."""
    console, name = scene.console, press.name if press else ""
    if name == "restart":
        raise Leave(AGAIN)
    if name == "help":
        had_pad = console.pad.connected
        show_help(scene)
        if had_pad and not console.pad.connected:
            _pause(scene, UNPLUGGED)
    elif name in ("pause", "back", INTERRUPTED, UNPLUGGED) or not console.fits(scene.needed):
        _pause(scene, name)
    else:
        return False
    if not console.session.has_releases:
        console.keyboard.let_go()
    return True


def count_down(scene: Scene) -> None:
    """Meanwhile the player settles on a way of holding the pad, which then counts as level."""
    console, source = scene.console, scene.source
    left_s: float = source.args.countdown

    def draw(canvas: Canvas) -> None:
        scene.draw(canvas)
        if left_s > 0:
            advice = "Hold the pad as you like" if console.pad.connected else f"{console.key_for('act')} starts now"
            lines = [(f"Get ready: {ceil(left_s)}", "bold yellow"), (advice, "grey")]
        else:
            lines = [("Waiting for the log on the pipe", "grey")]
        hud.box(canvas, lines, top=canvas.height - 6)

    console.pad.light("waiting")
    while left_s > 0 or not source.ready:
        started = time.monotonic()
        console.show(draw, scene.needed)
        press = console.wait((left_s % 1 or 1) if left_s > 0 else None)
        left_s = 0 if press == Press("act") else left_s - min(time.monotonic() - started, 1.1)
        source.check()
        if not source.spent and obey(scene, press) and press == Press(UNPLUGGED) and console.pad.connected:
            return  # reconnecting had its own countdown
    source.check()
    console.pad.hand.level()


def show_help(scene: Scene) -> None:
    kind = scene.match.definition
    dialogs.show_help(scene.console, scene.draw_without_board, kind.name, dialogs.game_help(scene.console, kind))


def _pause(scene: Scene, cause: str) -> None:
    console = scene.console
    console.pad.light("waiting")
    while not console.fits(scene.needed):
        scene.show()
        console.wait(None)
    choices = [RESUME, RESTART, HELP, *scene.ways_out]
    while True:
        lines = [("Paused", "bold cyan")]
        shortcuts = {"pause": RESUME, "back": RESUME, "restart": RESTART, "help": HELP, UNPLUGGED: UNPLUGGED}
        if cause == UNPLUGGED:
            lines.append(("The pad is disconnected or has gone silent.", "orange"))
            lines.append(("Reconnect it, or carry on with the keyboard.", ""))
            shortcuts[PLUGGED] = PLUGGED
        selected = choices.index(scene.ways_out[0]) if cause == "back" else 0
        answer = dialogs.choose(console, scene.draw_without_board, lines, choices, shortcuts, selected=selected)
        if answer == HELP:
            show_help(scene)
        elif answer == UNPLUGGED:
            cause = UNPLUGGED
        else:
            break
    if answer in (RESTART, MENU):
        raise Leave(MENU if answer == MENU else AGAIN)
    if answer == PLUGGED:
        count_down(scene)
