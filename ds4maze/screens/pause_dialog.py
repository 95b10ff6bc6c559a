"""What the pause screen says and offers."""

from collections.abc import Sequence
from functools import partial

from ds4maze.engine.actions import Action
from ds4maze.graphics.canvas import Canvas
from ds4maze.graphics.scene import Sprite
from ds4maze.graphics.styles import RAINBOW
from ds4maze.input.events import Change
from ds4maze.input.pad import PlayerPad
from ds4maze.screens import stage_words
from ds4maze.screens.button_icons import ICONS
from ds4maze.screens.game_display import GameDisplay
from ds4maze.screens.next_screen import Next
from ds4maze.storage.key_bindings import KeyBindings
from ds4maze.widgets.asking import ask
from ds4maze.widgets.box import Line
from ds4maze.widgets.dialog import Dialog, Heading
from ds4maze.widgets.wallpaper import draw_wallpaper
from ds4maze.widgets.wording import format_time, key_label


def ask_while_paused(display: GameDisplay, cause: Action | Change, arrives: bool) -> Next:
    """The board is hidden meanwhile."""
    return ask(display.console, _dialog(display, cause)._replace(arrives=arrives), partial(_draw_behind, display))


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
