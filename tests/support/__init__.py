"""What the tests, the benchmark and the screenshots share."""

import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
DS4MAZE, DS4RD = (str(Path(sys.executable).with_name(name)) for name in ("ds4maze", "ds4rd"))
UP, DOWN, RIGHT, LEFT, ESC, ENTER = "\x1b[A", "\x1b[B", "\x1b[C", "\x1b[D", "\x1b", "\r"

AUTOPILOT = ("--input", "autopilot")
OPEN_MAZE = "maze 0 --countdown 0"  # it has no walls
STILL_MAZE = OPEN_MAZE + " --fall-ms 60000"
AVATAR = "••"  # in the maze
RELEASED_RIGHT, RELEASED_LEFT = "\x1b[1;1:3C", "\x1b[1;1:3D"
KITTY = {b"\x1b[?u": b"\x1b[?31u"}  # the answers of a terminal that has all of the keyboard protocol
