"""The countdown before play. Meanwhile the player settles on a way of holding the pad, which becomes neutral."""

import time
from functools import partial
from math import ceil

from ds4maze.engine.actions import Action
from ds4maze.graphics.canvas import Canvas
from ds4maze.input.events import Change
from ds4maze.input.pad import PlayerPad
from ds4maze.play import feedback
from ds4maze.play.feedback import Light
from ds4maze.screens.game_display import GameDisplay
from ds4maze.screens.next_screen import Next
from ds4maze.screens.pause import handle_command
from ds4maze.storage.key_bindings import KeyBindings
from ds4maze.widgets.box import Line, draw_box
from ds4maze.widgets.wording import key_label

RESUME_S = 2.0  # the longest countdown after a pause
_LONGEST_WAIT_S = 1.1  # a longer one means that the machine stalled, and the rest of it does not count


def count_down(display: GameDisplay, seconds: float) -> Next:
    """Returns PLAY once the time is up and the source is ready, or the way out that the player chose meanwhile.

    With no time at all, the player has not been asked to hold the pad as they like, so its roll is left as it is.
    """
    console, source = display.console, display.source
    feedback.show_light(console.player.pad, Light.WAITING)
    left_s = seconds
    console.player.pad.grip.begin_countdown()
    while left_s > 0 or not source.ready:
        started_s = time.monotonic()
        console.show(partial(_draw, display, left_s), display.needed)
        until_next_number_s = left_s % 1 or 1
        event = console.wait(until_next_number_s if left_s > 0 else None)
        left_s -= min(time.monotonic() - started_s, _LONGEST_WAIT_S)
        if event.kind is Change.FRAME:
            continue
        console.player.pad.grip.take_neutral(with_roll=seconds > 0)  # already, so that the gauge shows what will steer
        if event.kind is Action.ACT:
            left_s = 0
        source.raise_if_failed()
        next_screen = None if source.exhausted else handle_command(display, event)
        if next_screen is Next.COUNTDOWN:
            left_s = seconds
            console.player.pad.grip.begin_countdown()
        elif next_screen and next_screen is not Next.PLAY:
            return next_screen
    source.raise_if_failed()
    console.player.pad.grip.take_neutral(with_roll=seconds > 0)
    return Next.PLAY


def _draw(display: GameDisplay, left_s: float, canvas: Canvas) -> None:
    console = display.console
    display.draw(canvas, running=False)
    if left_s <= 0:
        lines = [Line("Waiting for the log on the pipe", "grey")]
    else:
        advice = _advice(console.player.pad, console.keys)
        lines = [Line(f"Get ready: {ceil(left_s)}", "bold yellow"), *(Line(text, "grey") for text in advice)]
    draw_box(canvas, lines, top=canvas.height - len(lines) - 4)


def _advice(pad: PlayerPad, keys: KeyBindings) -> list[str]:
    start_key = f"{key_label(keys, Action.ACT)} starts now"
    if not pad.connected:
        return [start_key]
    if not pad.steers_by_tilt:
        return [start_key] if pad.may_lack_buttons else ["Steer with the d-pad or the stick"]
    if not pad.grip.takes_any_pose:
        return ["Hold the pad with its grips level"]
    hold = "Pick the pad up to steer by tilt" if pad.grip.is_lying else "Hold the pad as you like"
    if pad.may_lack_buttons and keys[Action.RECENTRE]:
        return [hold, f"{start_key}, {key_label(keys, Action.RECENTRE)} recentres"]
    return [hold]
