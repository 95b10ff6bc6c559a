"""A model player for the maze's stages, who knows only what an 80 x 24 window shows, and acts 250 ms after seeing it.

Like a practised person, it allows for that delay by imagining where its presses will have taken it. Its timing is
uneven, it steps about seven times a second at most, and now and then it makes a step too many. It does not know when a
belt will next move it, or how long a stone has been cracking. It shows that a stage can be played, and not how well
people do.
"""

import random
from itertools import pairwise

from ds4maze.engine.controls import Controls, Press
from ds4maze.engine.grid import OPEN, START, Grid
from ds4maze.engine.view import Moment
from ds4maze.games.maze import avatar_art
from ds4maze.games.maze.routes import Mover, Place, finish, search
from ds4maze.games.maze.tile_rules import TileMaze
from ds4maze.games.maze.tile_view import GIVING_WAY
from ds4maze.games.maze.tiles import CRACKED, GEM, LEGEND, SPIKES, SPRING
from tests.support.hand import REACTION_MS
from tests.support.sight import Sight

THINK_MS = 140  # between decisions, each of which is at most one step
UNEVEN_MS = 45  # each press is up to this much early or late
OVERSHOOT_CHANCE = 0.1  # at the end of a run of steps
RUN_STEPS = 3
LONGEST_MS = 180_000
WARY_MS = 400  # it would go this far out of its way to keep a cell from spikes
DIVE_ROWS = 4  # it dives only where its route goes straight down for so many rows
FOOT_ROWS = 2  # of open space that it imagines below the window
_NEAR_PLACES = 4  # of its route. A later one may be on the way back from a gem
_PRESSES = {-1: (Press("left"),), 0: (), 1: (Press("right"),)}


class WaryMover(Mover):
    """It keeps away from spikes, and makes its steps as early as it can."""

    def moves(self, at):
        for near, ms in super().moves(at):
            is_close = any(self.grid[near.x + dx, near.y + dy] == SPIKES for dx in (-1, 0, 1) for dy in (0, 1))
            yield near, ms + WARY_MS * is_close + (near.y if near.x != at.x else 0)


class MazePlayer:
    """One that is not `keen` only wants to finish: it leaves the gems, and never dives."""

    def __init__(self, match, seed, keen=False):
        self.game = match.start()
        self._setup = match.setup  # it knows the game's pace, and is never given its rows
        self._view = match.definition.view(self.game)
        self._sight = Sight(self._view.scene(Moment(0)).board)
        self._dice = random.Random(seed)
        self._keen = keen
        self._meant = []  # when it means each decision to land, and its controls
        self._coming = []  # when they really will
        self._run = (0, 0)  # the way of its latest steps, and their number
        self._x = self._y = self._rise = self._row_ms = 0
        self._route, self._planned_y = [], 0
        self._look()

    def play(self):
        game, think_ms = self.game, 0
        while not game.outcome and game.now_ms < LONGEST_MS:
            game.advance(min(think_ms, game.next_timer_ms, *[t_ms for t_ms, _ in self._coming[:1]]))
            while self._coming and self._coming[0][0] <= game.now_ms and not game.outcome:
                game.apply(self._coming.pop(0)[1])
            self._look()
            if game.now_ms == think_ms and not game.outcome:
                self._decide()
                think_ms += THINK_MS
        return game

    def _look(self):
        """Note where the avatar is, when it came into its row, and how far it has bounced."""
        self._seen = self._sight.look(self._view.scene(Moment(self.game.now_ms)))
        avatar = next(sprite for sprite in reversed(self._seen.sprites) if sprite.art.paint is avatar_art._paint_avatar)
        x, y = map(int, avatar.at)
        if y != self._y:
            self._rise = (self._rise or self._setup.spring_rows) - 1 if y < self._y else 0
            self._row_ms = self.game.now_ms
        self._x, self._y = x, y

    def _decide(self):
        now_ms = self.game.now_ms
        self._meant = [(t_ms, controls) for t_ms, controls in self._meant if t_ms > now_ms]
        imagined = self._imagine()
        way, dives = (0, False) if imagined.outcome else self._choose(imagined)
        held = frozenset(["dive"] if dives else [])
        self._meant.append((now_ms + REACTION_MS, Controls(held=held, presses=_PRESSES[way])))
        last_way, steps = self._run
        self._run = (way, steps + 1 if way == last_way else 1)
        if not way and steps >= RUN_STEPS and self._dice.random() < OVERSHOOT_CHANCE:
            way = last_way
        lands_ms = now_ms + REACTION_MS + self._dice.randint(-UNEVEN_MS, UNEVEN_MS)
        self._coming.append((lands_ms, Controls(held=held, presses=_PRESSES[way])))

    def _imagine(self):
        """A maze of only the rows in sight, played on until a press that is decided now would land."""
        seen, now_ms = self._seen, self.game.now_ms
        rows = [*seen.lines, *[OPEN * len(seen.columns)] * FOOT_ROWS]
        y = self._y - seen.rows.start
        marks = {(self._x, y): START}
        for sprite in seen.sprites:  # it does not count on a stone that is giving way, but for the one that it is on
            cell = int(sprite.at[0]), int(sprite.at[1]) - seen.rows.start
            if sprite.look is GIVING_WAY and cell != (self._x, y + 1):
                marks.setdefault(cell, OPEN)
        rows = Grid(rows, LEGEND).marked(marks)
        fall_ms = self.game.quickened(self._setup.fall_ms)
        maze = TileMaze(self._setup._replace(rows=tuple(rows), fall_ms=fall_ms))
        maze.outcome, maze.now_ms, maze.rise = None, now_ms, self._rise
        maze.diving, maze.controls, maze.last_fall_ms = self.game.diving, self.game.controls, self._row_ms
        maze._timers = {action: now_ms + t_ms // 2 for action, t_ms in maze._timers.items()}
        maze.after(self._row_ms + maze.fall_ms() - now_ms, maze._fall)
        for t_ms, controls in self._meant:
            maze.advance(t_ms)
            maze.apply(controls)
        maze.advance(now_ms + REACTION_MS)
        return maze

    def _choose(self, maze):
        """The step to make, and whether to dive. It keeps to its route until it strays or sees much more."""
        top = self._seen.rows.start
        here = maze.x, maze.y + top, maze.rise
        if here not in self._route[:-1][:_NEAR_PLACES] or top > self._planned_y + 1:
            self._route = [(x, y + top, rise) for x, y, rise, _ in self._plan(maze)]
            self._planned_y = top
        self._route = self._route[self._route.index(here) :]
        moves = [(after[0] - before[0], after[1] - before[1]) for before, after in pairwise(self._route)]
        if moves and moves[0][0]:
            del self._route[0]
            return moves[0][0], False
        falls = next((index for index, move in enumerate(moves) if move != (0, 1)), len(moves))
        lands = falls < len(moves) and maze.grid[maze.x, maze.y + falls + 1] not in (OPEN, GEM, SPIKES, CRACKED)
        return 0, self._keen and falls > 0 and (falls >= DIVE_ROWS or lands)

    def _plan(self, maze):
        """It counts on one step for each row that it falls, and on two only if it must or is keen."""
        goal_y = maze.grid.size.rows - FOOT_ROWS
        highest_y = 0 if any(maze.grid.find(SPRING)) else maze.y
        gems = [cell for cell in maze.grid.find(GEM) if self._keen and cell[1] >= highest_y]
        for air_steps in (2,) if gems else (1, 2):
            has_time = maze.now_ms - maze.last_fall_ms < maze.fall_ms() - UNEVEN_MS
            start = Place(maze.x, maze.y, maze.rise, int(has_time))
            route = finish(search(WaryMover(maze.grid, maze.setup, air_steps), start, goal_y, gems))
            if route[-1].y == goal_y:
                break
        return route
