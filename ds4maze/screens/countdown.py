"""The countdown before play. Meanwhile the player settles on a way of holding the pad, which becomes neutral."""

import time
from functools import partial
from math import ceil

from ds4maze.engine.actions import Action
from ds4maze.graphics.canvas import Canvas
from ds4maze.play import feedback
from ds4maze.play.feedback import Light
from ds4maze.screens.game_display import GameDisplay
from ds4maze.screens.next_screen import Next
from ds4maze.screens.pause import handle_command
from ds4maze.widgets.box import Line, draw_box
from ds4maze.widgets.wording import key_label

_LONGEST_WAIT_S = 1.1  # a longer one means that the machine stalled, and the rest of it does not count


def count_down(display: GameDisplay, seconds: float) -> Next:
    """Returns PLAY once the time is up and the source is ready, or the way out that the player chose meanwhile."""
    console, source = display.console, display.source
    feedback.show_light(console.player.pad, Light.WAITING)
    left_s = seconds
    while left_s > 0 or not source.ready:
        started_s = time.monotonic()
        console.show(partial(_draw, display, left_s), display.needed)
        until_next_number_s = left_s % 1 or 1
        event = console.wait(until_next_number_s if left_s > 0 else None)
        left_s -= min(time.monotonic() - started_s, _LONGEST_WAIT_S)
        if event.kind is Action.ACT:
            left_s = 0
        source.raise_if_failed()
        next_screen = None if source.exhausted else handle_command(display, event)
        if next_screen is Next.COUNTDOWN:
            left_s = seconds
        elif next_screen and next_screen is not Next.PLAY:
            return next_screen
    source.raise_if_failed()
    console.player.pad.grip.set_neutral_pitch()
    return Next.PLAY


def _draw(display: GameDisplay, left_s: float, canvas: Canvas) -> None:
    console = display.console
    display.draw(canvas)
    if left_s <= 0:
        lines = [Line("Waiting for the log on the pipe", "grey")]
    else:
        if console.player.pad.connected:
            advice = "Hold the pad as you like"
        else:
            advice = f"{key_label(console.keys, Action.ACT)} starts now"
        lines = [Line(f"Get ready: {ceil(left_s)}", "bold yellow"), Line(advice, "grey")]
    draw_box(canvas, lines, top=canvas.height - 6)
