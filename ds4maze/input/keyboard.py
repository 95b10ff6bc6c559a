"""Turns one player's keys into events, by their bindings, and tracks which directions are held."""

from ds4maze.engine.actions import DIRECTIONS, OPPOSITE, Action
from ds4maze.input.events import Event
from ds4maze.storage.key_bindings import KeyBindings
from ds4maze.terminal.keys import Key, Phase

_REPEATING = frozenset((*DIRECTIONS, Action.UNDO, Action.REDO, Action.HINT))
_WAYS: dict[Action, tuple[Action, ...]] = {
    Action.UP: (Action.UP,),
    Action.DOWN: (Action.DOWN,),
    Action.LEFT: (Action.LEFT,),
    Action.RIGHT: (Action.RIGHT,),
    Action.UP_LEFT: (Action.UP, Action.LEFT),
    Action.UP_RIGHT: (Action.UP, Action.RIGHT),
    Action.DOWN_LEFT: (Action.DOWN, Action.LEFT),
    Action.DOWN_RIGHT: (Action.DOWN, Action.RIGHT),
}


class Keyboard:
    """Where the terminal reports releases, a direction is held for as long as its key is down.

    Elsewhere a tap cannot be told from a hold. Each key is then a tap, which the system repeats. Or, while `latching`
    is set, a direction is held until another one, a stop or an act is pressed.
    """

    def __init__(self, player: int, bindings: KeyBindings) -> None:
        self.has_releases = False
        self.latching = False
        self.held: frozenset[str] = frozenset()
        self._player = player
        self._down: dict[str, list[Action]] = {}  # the directions of each key that is down, with the oldest first
        self._actions: dict[str, list[Action]] = {}  # by key
        for action, names in bindings.items():
            for name in names:
                self._actions.setdefault(name, []).append(action)

    def handle_key(self, key: Key) -> list[Event]:
        actions = self._actions.get(key.name, [])
        if key.phase is Phase.REPEAT:
            return [Event(action, self._player, repeat=True) for action in actions if action in _REPEATING]
        if key.phase is Phase.RELEASE:
            self._down.pop(key.name, None)
            self._update_held()
            return []
        ways = [way for action in actions for way in _WAYS.get(action, ())]
        if self.has_releases:
            if ways:
                self._down[key.name] = ways
        elif self.latching and (ways or Action.STOP in actions or Action.ACT in actions):
            self._down = {key.name: ways}
        self._update_held()
        return [Event(action, self._player) for action in actions]

    def release_all(self) -> None:
        self._down = {}
        self.held = frozenset()

    def release_latched(self) -> None:
        """Let go of a direction that is held only because no other has been pressed since."""
        if not self.has_releases:
            self.release_all()

    def _update_held(self) -> None:
        held: set[str] = set()
        for ways in self._down.values():
            for way in ways:
                held.discard(OPPOSITE[way])  # of two opposites, the later wins
                held.add(way)
        self.held = frozenset(held)
