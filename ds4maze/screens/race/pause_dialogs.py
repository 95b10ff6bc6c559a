"""What a race shows while it stands still: the pause, or the wait for pads that have dropped out."""

from collections.abc import Callable, Sequence
from enum import Enum, auto

from ds4maze.engine.actions import Action
from ds4maze.graphics.canvas import Canvas
from ds4maze.graphics.scene import Sprite
from ds4maze.graphics.styles import RAINBOW
from ds4maze.input.events import Change, Event
from ds4maze.screens.race.lanes import Lane
from ds4maze.widgets.asking import ask
from ds4maze.widgets.box import Line
from ds4maze.widgets.console import Console
from ds4maze.widgets.dialog import Dialog, Heading
from ds4maze.widgets.icons import Icon
from ds4maze.widgets.wallpaper import draw_wallpaper


class Answer(Enum):
    """How a pause ends."""

    RESUME = auto()
    GO_ON_WITHOUT = auto()  # those whose pads are missing
    PADS_CHANGED = auto()
    HELP = auto()
    RESTART = auto()
    LOBBY = auto()
    QUIT = auto()


_ICONS = {
    Answer.RESUME: Icon.PLAY,
    Answer.GO_ON_WITHOUT: Icon.ONWARD,
    Answer.PADS_CHANGED: Icon.HOURGLASS,
    Answer.HELP: Icon.HELP,
    Answer.RESTART: Icon.AGAIN,
    Answer.LOBBY: Icon.LIST,
    Answer.QUIT: Icon.CROSS,
}
_WAYS_OUT = {"Lobby": Answer.LOBBY, "Quit": Answer.QUIT}
_BUTTON_FOR: dict[Action | Change, str] = {Action.RESTART: "Restart", Action.QUIT: "Quit"}
_PAD_SHORTCUTS: dict[Action | Change, Answer] = {
    Change.PAD_LOST: Answer.PADS_CHANGED,
    Change.PAD_FOUND: Answer.PADS_CHANGED,
    Change.PAD_SPARE: Answer.PADS_CHANGED,
}


def pause_dialog(title: str, cause: Action | Change) -> Dialog[Answer]:
    """The keys that restart and quit only select their buttons, since one slip must not end everybody's race."""
    buttons = {"Resume": Answer.RESUME, "Restart": Answer.RESTART, "Help": Answer.HELP, **_WAYS_OUT}
    shortcuts = {
        **_PAD_SHORTCUTS,
        Action.PAUSE: Answer.RESUME,
        Action.BACK: Answer.RESUME,
        Action.RESTART: Answer.RESTART,
        Action.HELP: Answer.HELP,
    }
    lines = [Line("The clock has stopped for everyone."), Line("The boards are hidden until you resume.", "grey")]
    selected = list(buttons).index(_BUTTON_FOR.get(cause, "Resume"))
    return _dialog(lines, buttons, shortcuts, title)._replace(selected=selected)


def missing_pads_dialog(title: str, missing: Sequence[Lane], others_can_go_on: bool) -> Dialog[Answer]:
    """The first button only waits, since the others may still be pressing Cross for their games."""
    lines = [Line(f"{lane.style.name}'s {lane.name} has dropped out.", f"bold {lane.style.colour}") for lane in missing]
    it = "it" if len(missing) == 1 else "them"
    lines += _claim_lines(missing) or [Line(f"Reconnect {it}, and the race goes on.")]
    lines.append(Line("To race with another pad, go to the lobby.", "grey"))
    buttons = {"Wait": Answer.PADS_CHANGED}
    if others_can_go_on:
        buttons[f"Go on without {missing[0].style.name if len(missing) == 1 else it}"] = Answer.GO_ON_WITHOUT
    return _dialog(lines, buttons | _WAYS_OUT, _PAD_SHORTCUTS, title)


def _claim_lines(missing: Sequence[Lane]) -> list[Line]:
    """Where a pad has come that nothing tells from the missing ones, its player must say whose it is."""
    lines = []
    for lane in missing:
        status = lane.player.pad.status if lane.player else None
        if status and status.claim_button:
            words = f"If it is {lane.style.name}'s, press {status.claim_button.title()} on it."
            lines.append(Line(words, f"bold {lane.style.colour}"))
    return [Line("A pad has come, but it does not say which it is."), *lines] if lines else []


def ask_while_paused(
    console: Console, dialog: Dialog[Answer], draw_bars: Callable[[Canvas], None], ignores: Callable[[Event], bool]
) -> Answer:
    """The boards are hidden, so that pausing gives no time to plan."""

    def draw_behind(canvas: Canvas, _overlay: Sequence[Sprite]) -> None:
        draw_wallpaper(console, canvas)
        draw_bars(canvas)

    return ask(console, dialog, draw_behind, ignores=ignores)


def _dialog(
    lines: Sequence[Line], buttons: dict[str, Answer], shortcuts: dict[Action | Change, Answer], title: str
) -> Dialog[Answer]:
    meant_for_games = (Action.ACT, Action.LEFT, Action.RIGHT, Action.UP, Action.DOWN)  # by those who did not pause
    heading = Heading("PAUSED", RAINBOW)
    return Dialog(
        lines, buttons, shortcuts, title=title, heading=heading, icons=_ICONS, ignored_at_first=meant_for_games
    )
