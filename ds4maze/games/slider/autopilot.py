"""The solver's moves, played or shown as hints."""

from collections.abc import Iterator

from ds4maze.engine.controls import Controls, tap
from ds4maze.engine.script import NotReady, Script
from ds4maze.games.slider.rules import Slider
from ds4maze.games.slider.solver import solve

MOVE_MS = 220


def autopilot(slider: Slider) -> Script:
    for place in (yield from solve(slider.tiles, slider.cols)):
        yield slider.now_ms + MOVE_MS
        yield tap("click", slider.point(place))


def hints(slider: Slider) -> Iterator[Controls | NotReady]:
    """One solution is kept for as long as the player stays on it, so following the hints always ends."""
    next_move: dict[bytes, int] = {}
    while True:
        while bytes(slider.tiles) not in next_move:  # the player may move while we think
            tiles = slider.tiles[:]
            next_move = {}
            for place in (yield from solve(tiles, slider.cols)):
                next_move[bytes(tiles)] = place  # where a board recurs, its later move cuts the loop out
                tiles[tiles.index(0)], tiles[place] = tiles[place], 0
                yield NotReady.THINKING
        yield tap("show", slider.point(next_move[bytes(slider.tiles)]))
