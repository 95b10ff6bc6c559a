"""The slider's options, and the setup that is made from them: a shuffled board, a typed one, or a stage."""

import re
import zlib
from math import isqrt
from typing import NamedTuple

from ds4maze.engine.definition import NewSetup, SetupRequest
from ds4maze.engine.dice import Dice
from ds4maze.errors import BadInput
from ds4maze.games.slider.campaign import CAMPAIGN, PUZZLES
from ds4maze.games.slider.rules import SliderSetup, is_solvable, solved
from ds4maze.graphics.geometry import Size

SIZE = Size(4, 4)


class SliderOptions(NamedTuple):
    """What the player asked for. With no size, a typed board is square and a shuffled one is of the usual size."""

    size: Size | None = None
    board: tuple[int, ...] | None = None
    cursor: bool = False
    stage: int | None = None


def parse_board(text: str) -> tuple[int, ...]:
    words = re.split(r"[\s,;/]+", text.strip())
    for word in words:
        if not re.fullmatch(r"[0-9]{1,6}", word):
            raise ValueError(f"{word!r} is not a tile: give numbers row by row, with 0 for the gap")
    return tuple(map(int, words))


def make_setup(options: SliderOptions, request: SetupRequest) -> NewSetup[SliderOptions, SliderSetup]:
    if options.stage:
        return _stage(options.stage, options, request)
    if options.board:
        tiles = options.board
        side = isqrt(len(tiles))
        size = options.size or Size(side, side)
        if len(tiles) != size.cols * size.rows:
            count = "1 tile" if len(tiles) == 1 else f"{len(tiles)} tiles"
            raise BadInput(f"--board has {count}, which is not {size}: give the right --size COLSxROWS")
        checksum = zlib.crc32(repr(tiles).encode())
        label = f"{size}, board #{checksum & 0xFFFF:04x}"
        next_options = None
    else:
        size = options.size or SIZE
        tiles = _shuffle(size, Dice(request.seed))
        label = str(size)
        next_options = options
    if options.cursor:
        label += ", cursor"
    return NewSetup(SliderSetup(tiles, size.cols, request.tilt, options.cursor), label, next_options, not options.board)


def trim_for_id(setup: SliderSetup) -> SliderSetup:
    return setup._replace(stage=0)


def _stage(number: int, options: SliderOptions, request: SetupRequest) -> NewSetup[SliderOptions, SliderSetup]:
    """With a cursor it is the same stage, since the same moves solve it."""
    for flag, given in (("--size", options.size), ("--board", options.board)):
        if given:
            raise BadInput(f"--stage sets the board: leave out {flag}")
    tiles = parse_board(PUZZLES[number - 1].board)
    setup = SliderSetup(tiles, isqrt(len(tiles)), request.tilt, options.cursor, stage=number)
    next_options = options._replace(stage=number + 1) if number < len(PUZZLES) else None
    return NewSetup(setup, CAMPAIGN.label_of(CAMPAIGN.stage(number)), next_options)


def _shuffle(size: Size, dice: Dice) -> tuple[int, ...]:
    """A random board that can be solved, and is not solved yet."""
    goal = solved(size.cols * size.rows)
    while True:
        tiles = tuple(dice.shuffled(goal))
        if tiles != goal and is_solvable(tiles, size.cols):
            return tiles
