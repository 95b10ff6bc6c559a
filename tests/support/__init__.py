"""What the tests, the benchmark and the screenshots share."""

import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
DS4MAZE, DS4RD = (str(Path(sys.executable).with_name(name)) for name in ("ds4maze", "ds4rd"))
UP, DOWN, RIGHT, LEFT, ESC, ENTER = "\x1b[A", "\x1b[B", "\x1b[C", "\x1b[D", "\x1b", "\r"
