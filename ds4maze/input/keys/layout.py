"""Which actions each key has. W, A, S and D stand for places on the keyboard, and every other key for its letter.

So on an AZERTY keyboard Z, Q, S and D steer, and Q no longer quits.
"""

from collections.abc import Callable, Mapping

from ds4input.shared.keyboard_layout import is_azerty
from ds4maze.engine.actions import Action
from ds4maze.storage.key_bindings import DEFAULT_KEYS, KeyBindings
from ds4maze.terminal.keys import Key

WASD = {"w": Action.UP, "a": Action.LEFT, "s": Action.DOWN, "d": Action.RIGHT}
AZERTY = {"w": "z", "a": "q"}  # the letters that it has in those places


class Layout:
    """Learns the letters in WASD's places from the terminal if it says, and otherwise from the system.

    `bindings` are those in force: the settings', with the letters that have been learnt.
    """

    def __init__(self, bindings: KeyBindings, system_is_azerty: Callable[[], bool] = is_azerty) -> None:
        self.bindings = bindings
        self._settings_bindings = bindings
        self._system_is_azerty = system_is_azerty
        self._letters: dict[str, str] = {}  # by place, where they differ
        self._known = False
        self._actions = _by_key(bindings)

    def actions_of(self, key: Key) -> list[Action]:
        if key.place:
            self._learn(key.place, key.name)
        elif key.name in AZERTY.values():
            self.ask_system()
        return self._actions.get(key.name, [])

    def ask_system(self) -> None:
        """Call this when the layout first matters. It is slow, so it is put off until then, and done only once."""
        if not self._known:
            self._known = True
            if self._system_is_azerty():
                self._set_letters(AZERTY)

    def _learn(self, place: str, letter: str) -> None:
        if len(letter) != 1:
            return
        if AZERTY.get(place) == letter or AZERTY.get(letter) == place:
            self._known = True
            self._set_letters(AZERTY)
        elif place in WASD or letter in self._letters.values():  # the player may have switched to another layout
            letters = {old: other for old, other in self._letters.items() if old != place and other != letter}
            if place in WASD and place != letter:
                letters[place] = letter
            self._set_letters(letters)

    def _set_letters(self, letters: dict[str, str]) -> None:
        if letters != self._letters:
            self._letters = letters
            self.bindings = with_letters(self._settings_bindings, letters)
            self._actions = _by_key(self.bindings)


def with_letters(bindings: KeyBindings, letters: Mapping[str, str]) -> KeyBindings:
    """The bindings for a keyboard that has these letters in WASD's places. What the player has bound stays as it is."""
    own_keys = {key for action, keys in bindings.items() for key in keys if key not in DEFAULT_KEYS[action]}
    moved = {
        letter: WASD[place]
        for place, letter in letters.items()
        if place in bindings[WASD[place]] and letter not in own_keys
    }
    changed = {action: [key for key in keys if key not in moved] for action, keys in bindings.items()}
    for letter, action in moved.items():
        changed[action].append(letter)
    return changed


def _by_key(bindings: KeyBindings) -> dict[str, list[Action]]:
    actions: dict[str, list[Action]] = {}
    for action, names in bindings.items():
        for name in names:
            actions.setdefault(name, []).append(action)
    return actions
