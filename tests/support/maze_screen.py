"""Starts the maze in a terminal, and reads its screen. `game` is what the `screen` fixture returns."""

import re

from tests.support import AVATAR

SHORT_MAZE = "maze 0 --size 9x6 --seed 1 --countdown 0 --input keyboard"  # it wins by itself in 1.75 s
START_COLUMN = 39  # of the avatar, in the usual maze and an 80-column window


def column(game):
    """The avatar's column on the screen. This waits until the avatar is shown."""
    x, _ = game.until(lambda: game.find(AVATAR))
    return x


def depth(game):
    """The depth that the status line gives. This waits until it is shown."""
    return int(game.until(lambda: re.search(r"depth (\d+)/", game.text))[1])


def play(screen, keys="", line=SHORT_MAZE):
    """Start a maze, send it some keys, and return it once it shows its result."""
    game = screen(line)
    game.until("depth")
    game.send(keys)
    game.until("Again")
    return game
