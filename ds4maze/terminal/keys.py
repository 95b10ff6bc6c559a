"""What comes from a terminal: keys, the mouse, answers to our questions, and signals."""

from enum import Enum, auto
from typing import NamedTuple

from ds4maze.graphics.geometry import Point, Size
from ds4maze.terminal.themes import GroundAnswer

# The keys that are not a printable ASCII character.
NAMES = (
    *("backspace", "down", "end", "enter", "escape", "home", "left"),
    *("pagedown", "pageup", "right", "space", "tab", "up"),
)


class Phase(Enum):
    """The values are the kitty keyboard protocol's. Without that protocol, every key is a press."""

    PRESS = "1"
    REPEAT = "2"
    RELEASE = "3"


class Encoding(Enum):
    """How a key was sent. A terminal may report the releases of one kind and not of another."""

    TEXT = auto()  # as the character itself, which has no release
    CODE_POINT = auto()  # as `ESC [ number u`
    FUNCTION = auto()  # as an arrow or Page Up has always been sent


class Key(NamedTuple):
    """One press, repeat or release."""

    name: str  # one of NAMES, or a printable ASCII character in lower case. It is empty for any other key
    phase: Phase = Phase.PRESS
    encoding: Encoding = Encoding.TEXT
    code: int = 0  # unlike the name, it is the same on press and on release, whatever Shift does in between
    place: str = ""  # the character that a US keyboard has in its place, if the terminal says
    at_s: float = 0  # when it arrived, by time.monotonic


class Click(NamedTuple):
    """A press of the left mouse button."""

    at: Point  # the window's column and row, from 0


class Motion(NamedTuple):
    """The mouse has moved to another cell, with or without a button held."""

    at: Point


class CursorAnswer(NamedTuple):
    """The answer to our asking where the cursor is."""

    at: Point


class KeyboardAnswer(NamedTuple):
    """The answer to our asking which parts of the kitty keyboard protocol are switched on."""

    flags: int


class GraphicsAnswer(NamedTuple):
    """The answer to our asking whether images can be sent by kitty's graphics protocol."""

    works: bool


class CellSizeAnswer(NamedTuple):
    """The answer to our asking how many pixels a cell has."""

    size: Size


class Signal(Enum):
    """Input that concerns the terminal itself and that no player can rebind."""

    # From the terminal.
    FOCUS_LOST = auto()
    CAUGHT_UP = auto()  # it has shown what it was sent, so a frame that was skipped can follow
    # Control keys.
    INTERRUPT = auto()  # Ctrl-C
    SUSPEND = auto()  # Ctrl-Z
    REPAINT = auto()  # Ctrl-L
    # From the operating system.
    RESIZED = auto()
    STOPPED = auto()
    CONTINUED = auto()
    GONE = auto()


TerminalInput = (
    Key | Click | Motion | CursorAnswer | KeyboardAnswer | GroundAnswer | GraphicsAnswer | CellSizeAnswer | Signal
)
