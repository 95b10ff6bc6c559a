"""The pause screen, and the commands and mishaps that bring a game to a standstill."""

from importlib import import_module

from ds4maze.engine.actions import Action
from ds4maze.input.events import Change, Event
from ds4maze.input.pad import PlayerPad
from ds4maze.play import feedback
from ds4maze.play.feedback import Light
from ds4maze.screens.game_display import GameDisplay
from ds4maze.screens.help import show_game_help
from ds4maze.screens.next_screen import Next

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


def load_pause_dialog() -> None:
    """Call this between the first frame and play, so that neither that frame nor the first pause waits for it."""
    import_module("ds4maze.screens.pause_dialog")  # Imported late, but before it is needed.


def _resumes_with(pad: PlayerPad, was_set_aside: bool) -> bool:
    """A pad that has lain untouched all along is not being played with."""
    is_untouched = pad.grip.is_lying and not pad.grip.pose.actions
    return pad.connected and not (was_set_aside and is_untouched)


def _pause(display: GameDisplay, cause: Action | Change) -> Next:
    # Imported late, so that the first frame does not wait for it.
    from ds4maze.screens.pause_dialog import ask_while_paused

    console = display.console
    feedback.show_light(console.player.pad, Light.WAITING)
    console.speaker.roll(0)
    while not console.fits(display.needed):
        display.show_still()  # which says what size is needed
        console.wait(None)
    is_first = True
    while True:
        answer = ask_while_paused(display, cause, arrives=is_first)
        is_first = False
        if answer is Next.HELP:
            show_game_help(console, display.match, display.draw_without_board, display.view)
        elif answer is Next.RECONNECT:
            cause = Change.PAD_LOST
        else:
            return answer
