"""The sliding-tile puzzle."""

import re
import zlib
from math import isqrt

from ds4maze.engine.dice import Dice
from ds4maze.engine.errors import BadInput
from ds4maze.engine.grid import Size
from ds4maze.engine.kind import Deal, Kind, Option, Request, size_between
from ds4maze.games.slider.autopilot import autopilot, hints
from ds4maze.games.slider.rules import MAX_SIDE, Slider, SliderSetup, is_solvable, solved
from ds4maze.games.slider.view import SliderView

SIZE = Size(4, 4)


def deal(request: Request) -> Deal:
    options = request.options
    cursor = bool(options.get("cursor"))
    if tiles := options.get("board"):
        side = isqrt(len(tiles))
        size = options.get("size", Size(side, side))
        if len(tiles) != size.cols * size.rows:
            raise BadInput(f"--board has {len(tiles)} tiles, which is not {size}: give the right --size COLSxROWS")
        label, following = f"{size}, board #{zlib.crc32(repr(tiles).encode()) & 0xFFFF:04x}", None
    else:
        size = options.get("size", SIZE)
        tiles, label, following = _shuffle(size, Dice(request.seed)), str(size), options
    setup = SliderSetup(tiles, size.cols, request.tilt, cursor)
    return Deal(setup, label + ", cursor" * cursor, following)


def _shuffle(size: Size, dice: Dice) -> tuple[int, ...]:
    goal = solved(size.cols * size.rows)
    while True:
        tiles = tuple(dice.shuffled(goal))
        if tiles != goal and is_solvable(tiles, size.cols):
            return tiles


def _parse_board(text: str) -> tuple[int, ...]:
    words = re.split(r"[\s,;/]+", text.strip())
    for word in words:
        if not re.fullmatch(r"[0-9]{1,6}", word):
            raise ValueError(f"{word!r} is not a tile: give numbers row by row, with 0 for the gap")
    return tuple(map(int, words))


KIND = Kind(
    name="slider",
    help=(
        "Put the tiles in order in as few moves as you can.",
        "A tilt or a direction slides a tile that way; return",
        "to level for the next. Or click a tile.",
        "With a cursor, move it and press Enter or Cross.",
        "u or L1 undoes, y or R1 redoes. i or Triangle hints,",
        "and again follows the hint. Hinted games set no best.",
    ),
    options=(
        Option(
            "--size",
            f"the board in tiles ({SIZE})",
            "COLSxROWS",
            size_between(2, MAX_SIDE),
            tuple(Size(side, side) for side in (4, 5, 6, 8, 10, 3)),
        ),
        Option("--board", "a position, row by row, with 0 for the gap", '"1 2 3 ... 0"', _parse_board),
        Option("--cursor", "select a tile, then slide it with Enter or Cross", choices=(False, True)),
    ),
    setup=SliderSetup,
    deal=deal,
    start=Slider,
    view=SliderView,
    autopilot=autopilot,
    unit="moves",
    hints=hints,
    mouse=True,
)
