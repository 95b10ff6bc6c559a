"""Keys are answered while slow work goes on. Here that work waits for a file, so no test depends on speed."""

import sys
from pathlib import Path

import pytest

from tests.support.image_screen import ImageScreen

HELD_UP = """
import os, pkgutil, sys, time
from ds4maze.__main__ import main

module, name = sys.argv.pop(1).rsplit(".", 1)
owner = pkgutil.resolve_name(module)
function = getattr(owner, name)

def held_up(*arguments):
    while os.path.exists("hold"):
        time.sleep(0.01)
    return function(*arguments)

setattr(owner, name, held_up)
sys.exit(main())
"""


@pytest.fixture
def held_up(terminal):
    """Runs the program with a function that does not return while the file `hold` exists."""
    return lambda name, line, **options: terminal([sys.executable, "-c", HELD_UP, name, *line.split()], **options)


def test_keys_answer_and_no_game_time_passes_while_a_picture_is_painted(held_up):
    Path("hold").touch()
    line = "maze 0 --countdown 0 --graphics pixels"
    game = held_up("ds4maze.graphics.brush.Brush.picture", line, images=ImageScreen())
    game.until("q quit")
    game.watch(1.5)
    assert "depth 0/" in game.text and game.images.is_empty
    game.send("q")
    assert game.finish() == 0 and game.restored
