"""A player is one person's keys and pad, which steer together."""

from collections.abc import Callable

from ds4maze.engine.actions import DIRECTIONS, Action
from ds4maze.engine.controls import Controls
from ds4maze.input.events import Event
from ds4maze.input.keys.keyboard import Keyboard
from ds4maze.input.keys.layout import Layout
from ds4maze.input.pad import PadMessage, PlayerPad
from ds4maze.storage.settings import Settings


class Player:
    """One person's input. Their events carry their `number`, and `post` puts a message on the event queue."""

    def __init__(self, number: int, post: Callable[[PadMessage], None], settings: Settings) -> None:
        self.number = number
        self.pad = PlayerPad(number, post, settings)
        self.keyboard = Keyboard(number, Layout(settings.keys))

    @property
    def controls(self) -> Controls:
        """The tilt, and whatever is held on the pad or the keyboard, as they are now."""
        controls = self.pad.grip.controls
        if self.keyboard.held:
            return controls._replace(held=controls.held | self.keyboard.held, stick=self.keyboard.stick)
        return controls

    def note_steering(self, event: Event) -> None:
        """Tell the grip of the directions that are held on the keyboard or pressed by this event."""
        if not self.pad.connected:
            return
        ways = set(self.keyboard.held)
        if event.player == self.number and isinstance(event.kind, Action) and event.kind in DIRECTIONS:
            ways.add(event.kind)
        if ways:
            self.pad.grip.give_way_to_keys(ways)
