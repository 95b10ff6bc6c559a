"""The maze's screen-only model player, steering by the model hand's tilt through the real input code.

It only wants to finish, and it knows no tiles but those of the first world. Besides the screen, it knows its own lean
and the rhythm of its steps.
"""

import copy
from collections import deque
from itertools import product

from ds4maze.engine.controls import Controls
from ds4maze.engine.cues import CueLog
from ds4maze.engine.game import Outcome
from ds4maze.engine.grid import OPEN, START, Grid
from ds4maze.games.maze.routes import Mover, Place
from ds4maze.games.maze.tile_rules import TileMaze
from ds4maze.games.maze.tiles import GEM, LEGEND
from tests.support.hand import ModelHand
from tests.support.hand_play import HandPlay
from tests.support.hand_players import DELAY_MS, FATAL, LEAN_DEG
from tests.support.maze_player import FOOT_ROWS, LONGEST_MS, MazePlayer

_LOOKS = 7  # for each decision
_ERRORS_MS = (-30, 30)  # the hand may be this early or late


class MazeHand(MazePlayer):
    """A lean that it chooses takes effect one decision later, so it imagines the present lean and the next three."""

    def __init__(self, match, seed):
        super().__init__(match, seed)
        self._play = HandPlay(ModelHand(seed)).count_down().start(match)
        self.game = self._play.game
        self._view = match.definition.view(self.game)

    def play(self):
        lean = 0
        while not self.game.outcome and self.game.now_ms < LONGEST_MS:
            maze = self._in_sight()
            moves_left = _moves_to_bottom(maze)
            costs = {plan: _cost(maze, (lean, *plan), moves_left) for plan in product((0, -1, 1), repeat=3)}
            lean = min(costs, key=costs.get)[0]
            self._play.hand.tilt(LEAN_DEG * lean)
            for _ in range(_LOOKS):
                self._play.run(DELAY_MS / _LOOKS)
                self._look()
        return self.game

    def _in_sight(self):
        seen, game = self._seen, self.game
        rows = [*(line.replace(GEM, OPEN) for line in seen.lines), *[OPEN * len(seen.columns)] * FOOT_ROWS]
        rows = Grid(rows, LEGEND).marked({(self._x, self._y - seen.rows.start): START})
        maze = TileMaze(self._setup._replace(rows=tuple(rows)))
        maze.outcome, maze.now_ms, maze.rise = None, game.now_ms, self._rise
        maze._roll_lean, maze._slide_way, maze._blocked = game._roll_lean, game._slide_way, game._blocked
        maze.after(max(1, self._row_ms + maze.fall_ms() - game.now_ms), maze._fall)
        if game._slide in game._timers:
            maze._timers[maze._slide] = game._timers[game._slide]
        return maze


def _moves_to_bottom(maze):
    """For each cell in reach and each height of a bounce that is left, the fewest moves to the foot of the window."""
    mover = Mover(maze.grid, maze.setup, 2)
    first = Place(maze.x, maze.y, maze.rise, 2)
    came_from, waiting, bottom = {first: []}, [first], deque()
    while waiting:
        place = waiting.pop()
        if place.y == maze.grid.size.rows - 1:
            bottom.append(place)
            continue
        for near, _ in mover.moves(place):
            if near not in came_from:
                waiting.append(near)
            came_from.setdefault(near, []).append(place)
    moves = dict.fromkeys(bottom, 0)
    while bottom:
        place = bottom.popleft()
        for before in came_from[place]:
            if before not in moves:
                moves[before] = moves[place] + 1
                bottom.append(before)
    return {place[:3]: count for place, count in reversed(moves.items())}


def _cost(maze, leans, moves_left):
    """A bounce is imagined with steps in it, which the routes do not have, so it counts as the fall after it."""
    cost = 0
    for error_ms in _ERRORS_MS:
        twin = copy.copy(maze)
        twin.visited, twin.cues = {}, CueLog()
        twin._timers = {getattr(twin, action.__name__): t_ms for action, t_ms in maze._timers.items()}
        for number, lean in enumerate(leans, 1):
            twin.apply(Controls(roll=10 * LEAN_DEG * lean))
            twin.advance(maze.now_ms + number * DELAY_MS + error_ms)
            if twin.outcome is Outcome.WON:
                break
            as_falling = moves_left.get((twin.x, twin.y - twin.rise, 0), FATAL) + twin.rise
            cost += min(as_falling, moves_left.get((twin.x, twin.y, twin.rise), FATAL))
    return cost
