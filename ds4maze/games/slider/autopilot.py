"""Turns the solver's moves into presses. The autopilot plays them, and the hints show them one at a time."""

from ds4maze.engine.actions import Action
from ds4maze.engine.controls import tap
from ds4maze.engine.script import Hints, NotReady, Script
from ds4maze.games.slider.rules import Slider
from ds4maze.games.slider.solver import move_gap, solve

MOVE_MS = 220  # slow enough to watch


def autopilot(slider: Slider) -> Script:
    solution = yield from solve(slider.tiles, slider.cols)
    for place in solution:
        yield slider.now_ms + MOVE_MS
        yield tap(Action.CLICK, slider.cell_of(place))


def hints(slider: Slider) -> Hints:
    """One solution is kept for as long as the player stays on it, so following the hints never goes in a circle."""
    next_move: dict[bytes, int] = {}  # for each board along the solution
    while True:
        while bytes(slider.tiles) not in next_move:  # the player may move during the search
            tiles = slider.tiles[:]
            next_move = {}
            solution = yield from solve(tiles, slider.cols)
            for place in solution:
                next_move[bytes(tiles)] = place  # where a board recurs, its later move cuts the loop out
                move_gap(tiles, place)
                yield NotReady.THINKING
        yield tap(Action.SHOW, slider.cell_of(next_move[bytes(slider.tiles)]))
