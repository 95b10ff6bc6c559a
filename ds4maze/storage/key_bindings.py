"""Which keys stand for each action. The `[keys]` table of the settings file changes them."""

from collections.abc import Mapping, Sequence

from ds4maze.engine.actions import Action

KeyBindings = Mapping[Action, Sequence[str]]

# A key may serve two actions where no game has both. Hints show an action's first key.
DEFAULT_KEYS: KeyBindings = {
    Action.UP: ("up", "w", "k", "8"),
    Action.DOWN: ("down", "s", "j", "2"),
    Action.LEFT: ("left", "a", "h", "4"),
    Action.RIGHT: ("right", "d", "l", "6"),
    Action.UP_LEFT: ("y", "7", "home"),
    Action.UP_RIGHT: ("u", "9", "pageup"),
    Action.DOWN_LEFT: ("b", "1", "end"),
    Action.DOWN_RIGHT: ("n", "3", "pagedown"),
    Action.STOP: ("5", "."),
    Action.ACT: ("enter", "space"),
    Action.UNDO: ("u", "z", "backspace"),
    Action.REDO: ("y", "x"),
    Action.HINT: ("i", "tab"),
    Action.PAUSE: ("p",),
    Action.RESTART: ("r",),
    Action.RECENTRE: ("c",),
    Action.HELP: ("?",),
    Action.BACK: ("escape",),
    Action.QUIT: ("q",),
    Action.MUTE: ("m",),
}


def with_changes(changes: KeyBindings) -> KeyBindings:
    """The default keys with the user's own on top. A key that the user has bound loses its usual job."""
    taken = {key for keys in changes.values() for key in keys}
    remaining = {action: [key for key in keys if key not in taken] for action, keys in DEFAULT_KEYS.items()}
    return {**remaining, **changes}
