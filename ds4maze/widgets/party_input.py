"""Input for a screen that several people work, where the flicks of one of them count as presses."""

from typing import NamedTuple

from ds4maze.engine.actions import Action
from ds4maze.engine.definition import TiltUse
from ds4maze.input.events import UNEVENTFUL, Event
from ds4maze.input.menu_tilt import MenuTilt
from ds4maze.input.player import Player
from ds4maze.widgets.console import Console


class Press(NamedTuple):
    event: Event
    is_flick: bool = False


class PartyInput:
    """As `MenuInput`, but for the tilt of whichever player is given."""

    def __init__(self, console: Console) -> None:
        self._console = console
        self._player: Player | None = None
        self._tilt: MenuTilt | None = None

    def reset(self) -> None:
        """Take no step until the pad has been level."""
        self._tilt = None

    def wait(self, timeout_s: float | None, tilting: Player | None) -> Press:
        if tilting and (tilting is not self._player or not self._tilt):
            self._tilt = MenuTilt(self._console.settings.tilt, tilting.controls)
        self._player = tilting
        event = self._console.wait(timeout_s, tilt_use=TiltUse.MENU)
        if event.kind is Action.RECENTRE:
            self.reset()
        if not tilting or not self._tilt:
            return Press(event)
        step = self._tilt.update(tilting.controls, tilting.pad.grip.is_lying)
        if step and event.kind in UNEVENTFUL:
            return Press(Event(Action(step), tilting.number), is_flick=True)
        return Press(event)
