"""The countdown before play. Meanwhile the player settles on a way of holding the pad, which becomes neutral."""

import time
from functools import partial
from math import ceil
from typing import TYPE_CHECKING

from ds4maze.engine.actions import Action
from ds4maze.engine.cues import Cue
from ds4maze.graphics.canvas import Canvas
from ds4maze.graphics.geometry import Size
from ds4maze.graphics.scene import Sprite
from ds4maze.input.events import NO_EVENT, UNEVENTFUL, Change, Event, Wait
from ds4maze.input.pad import PlayerPad
from ds4maze.play import feedback
from ds4maze.play.feedback import Light
from ds4maze.screens.game_display import GameDisplay
from ds4maze.screens.next_screen import Next
from ds4maze.screens.pause import handle_command
from ds4maze.storage.key_bindings import KeyBindings
from ds4maze.widgets import moments
from ds4maze.widgets.box import Line, draw_box
from ds4maze.widgets.wording import key_label

if TYPE_CHECKING:
    from ds4maze.screens.countdown_card import CountdownCard

RESUME_S = 2.0  # the longest countdown after a pause
_LONGEST_WAIT_S = 1.1  # a longer one means that the machine stalled, and the rest of it does not count
HOLD_S = 1.0  # the board is shown still for so long, where there is no countdown after a pause
_WINDOW_FOR_NUMBER = Size(52, 18)  # in a smaller one, it would hide too much


def count_down(display: GameDisplay, seconds: float) -> Next:
    """Returns PLAY once the time is up and the source is ready, or the way out that the player chose meanwhile.

    With no time at all, the player has not been asked to hold the pad as they like, so its roll is left as it is.
    """
    console, source = display.console, display.source
    feedback.show_light(console.player.pad, Light.WAITING)
    if seconds > 0 and display.board.is_animated:
        display.show_still()  # so that the number knows where the player is
    card = _card_for(display)
    left_s = seconds
    console.player.pad.grip.begin_countdown()
    ticked = 0  # the number that was last heard
    while left_s > 0 or not source.ready:
        started_s = time.monotonic()
        console.show(partial(_draw, display, card, left_s), display.needed)
        if left_s > 0 and ceil(left_s) != ticked:
            ticked = ceil(left_s)
            console.speaker.play([Cue.TICK])
        until_next_number_s = left_s % 1 or 1
        event = console.wait(until_next_number_s if left_s > 0 else None)
        if not console.is_painting:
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


def hold_before_resuming(display: GameDisplay, wait: Wait) -> Event:
    """Show the board, which the pause hid, for a moment. Returns any event that cut this short and is for the game."""

    def draw(canvas: Canvas) -> None:
        display.draw(canvas, running=False)
        _draw_caption(display, canvas, "Get ready", ["A press starts now"])

    until_s = time.monotonic() + HOLD_S
    while time.monotonic() < until_s:
        display.console.show(draw, display.needed)
        event = wait(until_s - time.monotonic())
        if event.kind not in UNEVENTFUL and not event.repeat:
            return NO_EVENT if event.kind is Action.ACT else event
    return NO_EVENT


def _card_for(display: GameDisplay) -> "CountdownCard | None":
    """Only a stage's start has one. A countdown after a pause follows a screen that has just said the same."""
    if not display.match.stage or display.game.now_ms:
        return None
    # Imported late, so that the first frame does not wait for it.
    from ds4maze.screens.countdown_card import CountdownCard

    return CountdownCard(display, display.match.stage)


def _draw(display: GameDisplay, card: "CountdownCard | None", left_s: float, canvas: Canvas) -> None:
    if left_s <= 0:
        display.draw(canvas, running=False)
        draw_box(canvas, [Line("Waiting for the log on the pipe")], canvas.height - 5, colour="yellow")
        return
    number = _number(display, card, left_s, canvas)
    if card:
        card.draw(canvas, number, ceil(left_s))
    else:
        display.draw(canvas, overlay=number, running=False)
    title = "Get ready" if number else f"Get ready: {ceil(left_s)}"
    _draw_caption(display, canvas, title, _advice(display.console.player.pad, display.console.keys))


def _number(display: GameDisplay, card: "CountdownCard | None", left_s: float, canvas: Canvas) -> list[Sprite]:
    """The large number, where it can be spared the room. While it pops up, this asks for the canvas's next frame."""
    has_room = canvas.width >= _WINDOW_FOR_NUMBER.cols and canvas.height >= _WINDOW_FOR_NUMBER.rows
    if not has_room or not display.board.is_animated or display.needs_whole_board:
        return []
    age_ms = (ceil(left_s) - left_s) * 1000
    if age_ms < moments.POP_MS:
        canvas.note_motion()
    return moments.number(ceil(left_s), age_ms, card.number_height() if card else display.board.clear_height())


def _draw_caption(display: GameDisplay, canvas: Canvas, title: str, advice: list[str]) -> None:
    """It takes the place of the footer's hints, so as to leave the board in view. A second line goes above it."""
    first, *others = (f" {line} " for line in advice)
    title = f" {title} "
    if len(title) + len(first) > canvas.width:
        first, others = "", [first, *others]
    x, y = canvas.width - len(title) - len(first), canvas.height - 1
    display.draw_footer(canvas.part(0, 0, x, canvas.height), hints="")
    x = canvas.text(x, y, title, "bold ink on yellow")
    canvas.text(x, y, first, "white on shade")
    canvas.note_attention(x, y)
    for row, line in enumerate(others, y - len(others)):
        canvas.text(canvas.width - len(line), row, line, "white on shade")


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
