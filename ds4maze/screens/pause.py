"""The pause screen, and the commands and mishaps that bring a game to a standstill."""

from ds4maze.engine.actions import Action
from ds4maze.input.events import Change, Event
from ds4maze.play import feedback
from ds4maze.play.feedback import Light
from ds4maze.screens.game_display import GameDisplay
from ds4maze.screens.help import show_game_help
from ds4maze.screens.next_screen import Next
from ds4maze.widgets.box import Line
from ds4maze.widgets.dialog import Dialog, ask

_CAUSES = (Action.PAUSE, Action.BACK, Change.INTERRUPTED, Change.PAD_LOST)


def handle_command(display: GameDisplay, event: Event) -> Next | None:
    """Restart, show the help or pause, if the event calls for it or the window is too small.

    Returns where the player goes afterwards, or None if the game did not stand still.
    """
    console = display.console
    if event.kind is Action.RESTART:
        return Next.SAME_BOARD
    if event.kind is Action.HELP:
        had_pad = console.player.pad.connected
        show_game_help(console, display.match.definition, display.draw_without_board)
        lost_pad = had_pad and not console.player.pad.connected
        return _pause(display, Change.PAD_LOST) if lost_pad else Next.PLAY
    if event.kind in _CAUSES or not console.fits(display.needed):
        return _pause(display, event.kind)
    return None


def _pause(display: GameDisplay, cause: Action | Change) -> Next:
    console = display.console
    feedback.show_light(console.player.pad, Light.WAITING)
    while not console.fits(display.needed):
        display.show()  # which says what size is needed
        console.wait(None)
    while True:
        answer = ask(console, _dialog(display, cause), display.draw_without_board)
        if answer is Next.HELP:
            show_game_help(console, display.match.definition, display.draw_without_board)
        elif answer is Next.RECONNECT:
            cause = Change.PAD_LOST
        else:
            return answer


def _dialog(display: GameDisplay, cause: Action | Change) -> Dialog[Next]:
    lines = [Line("Paused", "bold cyan")]
    staying = {"Resume": Next.PLAY, "Restart": Next.SAME_BOARD, "Help": Next.HELP}
    shortcuts: dict[Action | Change, Next] = {
        Action.PAUSE: Next.PLAY,
        Action.BACK: Next.PLAY,
        Action.RESTART: Next.SAME_BOARD,
        Action.HELP: Next.HELP,
        Change.PAD_LOST: Next.RECONNECT,
    }
    if cause is Change.PAD_LOST:
        lines.append(Line("The pad is disconnected or has gone silent.", "orange"))
        lines.append(Line("Reconnect it, or carry on with the keyboard."))
        shortcuts[Change.PAD_FOUND] = Next.COUNTDOWN
    first_exit = len(staying)
    return Dialog(lines, staying | display.exit_choices, shortcuts, selected=first_exit if cause is Action.BACK else 0)
