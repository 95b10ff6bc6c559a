"""The pause screen, and the commands and mishaps that bring a game to a standstill."""

from collections.abc import Sequence
from functools import partial

from ds4maze.engine.actions import Action
from ds4maze.graphics.canvas import Canvas
from ds4maze.graphics.scene import Sprite
from ds4maze.graphics.styles import RAINBOW
from ds4maze.input.events import Change, Event
from ds4maze.input.pad import PlayerPad
from ds4maze.play import feedback
from ds4maze.play.feedback import Light
from ds4maze.screens import stage_words
from ds4maze.screens.button_icons import ICONS
from ds4maze.screens.game_display import GameDisplay
from ds4maze.screens.help import show_game_help
from ds4maze.screens.next_screen import Next
from ds4maze.storage.key_bindings import KeyBindings
from ds4maze.widgets.asking import ask
from ds4maze.widgets.box import Line
from ds4maze.widgets.dialog import Dialog, Heading
from ds4maze.widgets.wallpaper import draw_wallpaper
from ds4maze.widgets.wording import format_time, key_label

_CAUSES = (Action.PAUSE, Action.BACK, Change.INTERRUPTED, Change.PAD_LOST, Change.PAD_PUT_DOWN)


def handle_command(display: GameDisplay, event: Event) -> Next | None:
    """Restart, show the help or pause, if the event calls for it or the window is too small.

    Returns where the player goes afterwards, or None if the game did not stand still.
    """
    console = display.console
    pad = console.player.pad
    had_pad = pad.connected
    was_set_aside = pad.grip.is_lying and event.kind is not Change.PAD_PUT_DOWN
    if event.kind is Action.RESTART:
        return Next.SAME_BOARD
    if event.kind is Action.HELP:
        console.speaker.roll(0)
        show_game_help(console, display.match, display.draw_without_board, display.view)
        answer = _pause(display, Change.PAD_LOST) if had_pad and not pad.connected else Next.PLAY
    elif event.kind in _CAUSES or not console.fits(display.needed):
        answer = _pause(display, event.kind)
    else:
        return None
    return Next.COUNTDOWN if answer is Next.PLAY and _resumes_with(pad, was_set_aside) else answer


def _resumes_with(pad: PlayerPad, was_set_aside: bool) -> bool:
    """A pad that has lain untouched all along is not being played with."""
    is_untouched = pad.grip.is_lying and not pad.grip.pose.actions
    return pad.connected and not (was_set_aside and is_untouched)


def _pause(display: GameDisplay, cause: Action | Change) -> Next:
    console = display.console
    feedback.show_light(console.player.pad, Light.WAITING)
    console.speaker.roll(0)
    while not console.fits(display.needed):
        display.show_still()  # which says what size is needed
        console.wait(None)
    is_first = True
    while True:
        answer = ask(console, _dialog(display, cause)._replace(arrives=is_first), partial(_draw_behind, display))
        is_first = False
        if answer is Next.HELP:
            show_game_help(console, display.match, display.draw_without_board, display.view)
        elif answer is Next.RECONNECT:
            cause = Change.PAD_LOST
        else:
            return answer


def _draw_behind(display: GameDisplay, canvas: Canvas, _overlay: Sequence[Sprite]) -> None:
    draw_wallpaper(display.console, canvas)
    display.draw_without_board(canvas)


def _dialog(display: GameDisplay, cause: Action | Change) -> Dialog[Next]:
    console = display.console
    lines = _explanation(console.player.pad, console.keys, cause)
    staying = {"Resume": Next.PLAY, "Restart": Next.SAME_BOARD, "Help": Next.HELP}
    shortcuts: dict[Action | Change, Next] = {
        Action.PAUSE: Next.PLAY,
        Action.BACK: Next.PLAY,
        Action.RESTART: Next.SAME_BOARD,
        Action.HELP: Next.HELP,
        Change.PAD_LOST: Next.RECONNECT,
    }
    if cause is Change.PAD_LOST:
        shortcuts[Change.PAD_FOUND] = Next.COUNTDOWN
        shortcuts[Change.PAD_SPARE] = Next.RECONNECT
    selected = len(staying) if cause is Action.BACK else 0  # the first exit
    dialog = Dialog(
        lines,
        staying | display.exit_choices,
        shortcuts,
        selected,
        title=f"Paused at {format_time(display.game.now_ms)}",
        heading=Heading("PAUSED", RAINBOW),
        icons=ICONS,
    )
    return _with_stage(display, dialog)


def _with_stage(display: GameDisplay, dialog: Dialog[Next]) -> Dialog[Next]:
    campaign = display.match.definition.campaign
    stage = stage_words.stage_in_play(display.match, len(display.game.stage_scores()))
    if not stage:
        return dialog
    name = Line(stage_words.stage_name(campaign, stage), f"bold {campaign.world_of(stage).colour}")
    lines = [*dialog.lines, Line(), name]
    if stage.idea:
        lines.append(Line(stage_words.stage_idea(stage)))
    return dialog._replace(lines=lines, badges=stage_words.targets(campaign, stage))


def _explanation(pad: PlayerPad, keys: KeyBindings, cause: Action | Change) -> list[Line]:
    """Why the game has paused, if the player may not know, and how to go on."""
    if cause is Change.PAD_LOST:
        lines = [
            Line("The pad is disconnected or has gone silent.", "orange"),
            Line("Reconnect it, or carry on with the keyboard."),
        ]
        if pad.status and pad.status.spare:
            lines.append(Line(f"Or tilt the {pad.status.spare}, or press a button on it."))
        return lines
    key = key_label(keys, Action.ACT)
    if cause is Change.PAD_PUT_DOWN:
        press = key if pad.may_lack_buttons else f"{key} or Cross"
        return [Line("The pad has been put down.", "orange"), Line(f"Pick it up, and press {press}.")]
    lines = [Line("The clock has stopped."), Line("The board is hidden until you resume.", "grey")]
    if pad.may_lack_buttons and keys[Action.ACT]:
        lines.append(Line(f"{key} chooses", "grey"))
    return lines
