"""Everything that a key, a button or a click can stand for.

Users' settings and recordings hold these names, so none may ever be renamed.
"""

from enum import StrEnum, auto

from ds4maze.graphics.geometry import Point


class Action(StrEnum):
    """One thing that a player can ask for. Its value is its name in lower case."""

    UP = auto()
    DOWN = auto()
    LEFT = auto()
    RIGHT = auto()
    UP_LEFT = auto()
    UP_RIGHT = auto()
    DOWN_LEFT = auto()
    DOWN_RIGHT = auto()
    STOP = auto()  # let go of every direction
    DIVE = auto()
    ACT = auto()  # choose, serve, or slide the selected tile
    UNDO = auto()
    REDO = auto()
    HINT = auto()  # ask for a hint, or follow the one that is shown
    SHOW = auto()  # no key has this: it brings a hint's cell into the game, so that replays show it too
    CLICK = auto()

    PAUSE = auto()
    RESTART = auto()
    RECENTRE = auto()
    HELP = auto()
    BACK = auto()
    QUIT = auto()
    MUTE = auto()  # turn the sound off, or on again


# The screens handle these, and no game ever sees them.
COMMANDS = frozenset(
    (Action.PAUSE, Action.RESTART, Action.RECENTRE, Action.HELP, Action.BACK, Action.QUIT, Action.MUTE)
)

DIRECTIONS: dict[str, Point] = {Action.UP: (0, -1), Action.DOWN: (0, 1), Action.LEFT: (-1, 0), Action.RIGHT: (1, 0)}
DIRECTION_OF = {step: direction for direction, step in DIRECTIONS.items()}
OPPOSITE = {direction: DIRECTION_OF[-dx, -dy] for direction, (dx, dy) in DIRECTIONS.items()}
