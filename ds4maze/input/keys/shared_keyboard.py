"""Shares one keyboard between two people: one has W, A, S and D, and the other the arrows."""

from ds4maze.engine.actions import Action
from ds4maze.input.events import Event
from ds4maze.input.keys.keyboard import Keyboard
from ds4maze.input.keys.layout import WASD, Layout
from ds4maze.storage.key_bindings import KeyBindings
from ds4maze.terminal.keys import Key

LETTER_KEYS: KeyBindings = {
    **{action: (letter,) for letter, action in WASD.items()},
    Action.ACT: ("space",),
    Action.STOP: ("x",),
}
ARROW_KEYS: KeyBindings = {
    **{action: (action.value,) for action in WASD.values()},
    Action.ACT: ("enter",),
    Action.STOP: (".",),
}


class SharedKeyboard:
    """Gives each key to the half that it belongs to. The `whole` keyboard gets the rest, such as pause and quit."""

    def __init__(self, whole: Keyboard, letters: Keyboard, arrows: Keyboard) -> None:
        self._whole = whole
        self._letters = letters
        self._arrows = arrows
        self._layouts = {letters: Layout(LETTER_KEYS), arrows: Layout(ARROW_KEYS)}
        self._only_user: Keyboard | None = None
        for half in self._layouts:
            half.learn_releases_with(whole)
        self.give_all_to(None)

    @property
    def letters_name(self) -> str:
        """WASD, or the letters that this keyboard has in those places."""
        layout = self._layouts[self._letters]
        layout.ask_system()
        return "".join(layout.bindings[action][-1] for action in WASD.values()).upper()

    def give_all_to(self, half: Keyboard | None) -> None:
        """Someone who has the keyboard to themselves gets all their usual keys. With None, it is shared again."""
        self._only_user = half
        for keyboard, layout in self._layouts.items():
            keyboard.layout = self._whole.layout if keyboard is half else layout

    def handle_key(self, key: Key) -> list[Event]:
        owner = self._only_user or self._owner_of(key)
        events = owner.handle_key(key)
        for half in self._layouts:
            if half is not owner:
                half.note_other_key(key, owner.is_repeating)
        return events

    def _owner_of(self, key: Key) -> Keyboard:
        if any(key.name in names for names in ARROW_KEYS.values()):
            return self._arrows
        return self._letters if self._letters.layout.actions_of(key) else self._whole
