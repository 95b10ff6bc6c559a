"""Which keys and buttons do what."""

from collections.abc import Mapping, Sequence

# A key may serve two actions where no game has both.
KEYS: Mapping[str, Sequence[str]] = {
    "up": ("up", "w", "k", "8"),
    "down": ("down", "s", "j", "2"),
    "left": ("left", "a", "h", "4"),
    "right": ("right", "d", "l", "6"),
    "up_left": ("y", "7", "home"),
    "up_right": ("u", "9", "pageup"),
    "down_left": ("b", "1", "end"),
    "down_right": ("n", "3", "pagedown"),
    "stop": ("5", "."),
    "act": ("enter", "space"),
    "undo": ("u", "z", "backspace"),
    "redo": ("y", "x"),
    "hint": ("i", "tab"),
    "pause": ("p",),
    "restart": ("r",),
    "recentre": ("c",),
    "help": ("?",),
    "back": ("escape",),
    "quit": ("q",),
}

BUTTONS = {
    **{way: way for way in ("up", "down", "left", "right")},
    "cross": "act",
    "circle": "back",
    "triangle": "hint",
    "square": "undo",
    "l1": "undo",
    "r1": "redo",
    "r2": "dive",
    "options": "pause",
    "share": "help",
    "touchpad": "recentre",
}

# The program's own actions, which no game sees. The last three come from no key.
INTERRUPTED, UNPLUGGED, PLUGGED = "interrupted", "unplugged", "plugged"
COMMANDS = frozenset(("pause", "restart", "recentre", "help", "back", "quit", INTERRUPTED, UNPLUGGED, PLUGGED))


def with_changes(changes: Mapping[str, Sequence[str]]) -> dict[str, Sequence[str]]:
    """The keys of each action. A key that the user has bound loses its usual job."""
    taken = {key for keys in changes.values() for key in keys}
    return {action: changes.get(action, [key for key in keys if key not in taken]) for action, keys in KEYS.items()}
