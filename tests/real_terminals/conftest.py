import os
import shutil
import tempfile
import time
from contextlib import ExitStack

import pytest

from tests.support import DS4MAZE


@pytest.fixture
def desktop():
    """Starts ds4maze in a real terminal. A missing program skips the test, or fails it under DS4MAZE_NEED_TERMINALS."""
    pytest.importorskip("termios", reason="needs a POSIX pty")
    from tests.support.desktop import ALWAYS_NEEDED, NEEDED, Desktop

    def start(name, line="", layout="us", under=()):
        missing = [program for program in ALWAYS_NEEDED + NEEDED[name.split()[-1]] if not shutil.which(program)]
        if missing:
            give_up = pytest.fail if os.environ.get("DS4MAZE_NEED_TERMINALS") else pytest.skip
            give_up(f"needs {', '.join(missing)}")
        sockets = stack.enter_context(tempfile.TemporaryDirectory())  # a socket's path must be short
        command = [*under, DS4MAZE, *line.split(), "--input", "keyboard"]
        game = stack.enter_context(Desktop(name, command, sockets, layout))
        game.until("quit")
        if name == "zellij":  # it can lose part of a key that comes while it answers the program's first questions
            time.sleep(0.5)
        return game

    with ExitStack() as stack:
        yield start
