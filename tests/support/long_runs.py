"""Synthetic recordings that last, and labyrinths that are huge."""

from itertools import count
from math import cos, sin

from ds4maze.engine.controls import Controls
from tests.support.playing import match
from tests.support.runs import record

# The marble has no key, so the game never ends. It and the guards roam the room on the left.
SHUT_IN = "\n".join(
    [
        "*" * 30,
        "*A    G             *****    *",
        "*   ***    **    G  *****    *",
        "*          **       +      E *",
        "*  G    O       === *****    *",
        "*****************   *****    *",
        "*k                  *****    *",
        "*" * 30,
    ]
)


def swaying_tilt():
    """A script whose tilt changes at every step. It leans upward, away from the key."""
    for t_ms in count(0, 20):
        yield t_ms
        yield Controls(roll=round(250 * sin(t_ms / 900)), pitch=round(160 + 70 * cos(t_ms / 700)))


def long_labyrinth(name, seconds):
    """Returns the file's path."""
    game, writer = record(match("labyrinth", text=SHUT_IN), name, swaying_tilt(), seconds * 1000)
    assert game.now_ms == seconds * 1000
    return writer.path


def empty_labyrinth(side):
    """A level with the start in one corner and the exit in the opposite one."""
    return "\n".join(["A".ljust(side), *[" " * side] * (side - 2), "E".rjust(side)]) + "\n"


def keys_and_doors(doors, rows):
    """A level of narrow rooms in a row, with a key and a door in each. It is 3 x `doors` + 4 wide."""
    wall, room = "*" * (3 * doors + 4), "* " + "  *" * doors + " *"
    return "\n".join([wall, "*A" + " k+" * doors + "E*", *[room] * (rows - 3), wall]) + "\n"


def make_drift(path, at_ms):
    """Change a recording's check at this time, so that it no longer replays."""
    start = f'{{"t":{at_ms},"check":{{"state":{{'
    text = path.read_text()
    assert start in text
    path.write_text(text.replace(start, start + '"ghosts":1,'))
