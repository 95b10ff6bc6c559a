"""Input for menus and dialogs, where a flick of the pad counts as a press."""

from ds4maze.engine.actions import Action
from ds4maze.engine.definition import TiltUse
from ds4maze.input.events import UNEVENTFUL, Event
from ds4maze.input.menu_tilt import MenuTilt
from ds4maze.widgets.console import Console


class MenuInput:
    """Waits as the console does.

    In a dialog only a sideways flick counts. There a phone without buttons does nothing at all, since it rolls when a
    hand leaves it for the keyboard, and would move the selection just before Enter.
    """

    def __init__(self, console: Console, in_dialog: bool = False) -> None:
        self._console = console
        self._in_dialog = in_dialog
        self.reset()

    def reset(self) -> None:
        """Take no step until the pad has been level. Call this on coming back from another screen."""
        self._tilt = MenuTilt(self._console.settings.tilt, self._console.player.controls)

    def wait(self, timeout_s: float | None) -> Event:
        player = self._console.player
        event = self._console.wait(timeout_s, tilt_use=TiltUse.MENU)
        if event.kind is Action.RECENTRE:
            self.reset()
        if self._in_dialog and player.pad.may_lack_buttons:
            return event
        controls = player.controls._replace(pitch=0) if self._in_dialog else player.controls
        step = self._tilt.update(controls, player.pad.grip.is_lying)
        if step and event.kind in UNEVENTFUL:
            return Event(Action(step), player.number)
        return event
