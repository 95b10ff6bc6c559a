"""Keys become presses and held directions."""

from collections.abc import Mapping, Sequence

from ds4maze.engine.actions import DIRECTIONS, OPPOSITE
from ds4maze.engine.controls import Press
from ds4maze.terminal.keys import RELEASE, REPEAT, Key

_REPEATING = ("undo", "redo", "hint")


class Keyboard:
    """Where the terminal reports releases, a direction is held while its key is down.

    Elsewhere a tap cannot be told from a hold. Each key is then a tap, which the system repeats; or, with
    `latching`, a direction lasts until another one or a stop.
    """

    def __init__(self, bindings: Mapping[str, Sequence[str]]) -> None:
        self.latching = False
        self.held: frozenset[str] = frozenset()
        self._down: dict[str, list[str]] = {}  # the directions of each key that is down, oldest first
        self._actions: dict[str, list[str]] = {}
        for action, keys in bindings.items():
            for key in keys:
                self._actions.setdefault(key, []).append(action)

    def feel(self, key: Key, has_releases: bool, repeating: bool) -> list[Press]:
        """With `repeating`, as in a menu, a held direction's repeats count as presses."""
        actions = self._actions.get(key.name, [])
        if key.phase == REPEAT:
            return [Press(name) for name in actions if name in _REPEATING or (repeating and name in DIRECTIONS)]
        ways = [way for action in actions for way in action.split("_") if way in DIRECTIONS]
        if key.phase == RELEASE:
            self._down.pop(key.name, None)
            actions = []
        elif has_releases and ways:
            self._down[key.name] = ways
        elif self.latching and not has_releases and (ways or "stop" in actions or "act" in actions):
            self._down = {key.name: ways}
        held: set[str] = set()
        for way in (way for ways in self._down.values() for way in ways):
            held = held - {OPPOSITE[way]} | {way}  # of two opposites, the later wins
        self.held = frozenset(held)
        return [Press(action) for action in actions]

    def let_go(self) -> None:
        self._down, self.held = {}, frozenset()
