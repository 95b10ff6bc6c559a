"""The rules of a maze that has more than walls: gems, cracked stone, belts, springs, spikes and the crusher."""

from enum import Enum, auto

from ds4maze.engine.actions import Action
from ds4maze.engine.controls import Controls, Press
from ds4maze.engine.cues import Cue
from ds4maze.engine.game import Outcome
from ds4maze.engine.grid import OPEN, Grid
from ds4maze.engine.schema import JsonObject
from ds4maze.games.maze.dead_ends import can_get_below
from ds4maze.games.maze.rules import LiveMaze, MazeSetup
from ds4maze.games.maze.tiles import CRACKED, CRUSHER, GEM, LEGEND, SPRING, TILES, Tile
from ds4maze.graphics.geometry import Point


class Loss(Enum):
    STUCK = auto()
    SPIKED = auto()
    CRUSHED = auto()


class TileMaze(LiveMaze):
    """It is steered as the usual game is, except that the avatar drops into every hole that it walks over."""

    def __init__(self, setup: MazeSetup) -> None:
        self.gems = 0
        self.rise = 0  # the rows that a spring has yet to lift the avatar
        self.loss: Loss | None = None
        self.cracking: dict[Point, int] = {}  # the stones that have been stood on, and when each breaks
        self._lost_floor = False  # since the last fall
        self._is_judged = True  # whether it is stuck in this row. The start is judged once the crusher's mark is gone
        super().__init__(setup)
        self.depth = self.y  # the deepest row so far
        self.visited = {(self.x, self.y): None}  # an ordered set of the cells that it fell into, the latest last
        self.gems_in_all = sum(row.count(GEM) for row in self.grid.rows)
        self.crusher_y = self._take_crusher()  # the row that its teeth are in
        self._crusher_due_ms = 0
        if self.crusher_y is not None:
            self._time_crusher(setup.crusher_ms)
        self._meet_floor()
        self._is_judged = False
        self._end_if_won_or_stuck()

    def state(self) -> JsonObject:
        return super().state() | {"depth": self.depth, "gems": self.gems, "crusher": self.crusher_y}

    def score(self) -> int | None:
        return self.now_ms + self.penalty_ms if self.outcome is Outcome.WON else None

    def share_done(self) -> float:
        """A bounce loses no ground."""
        return self._share_at(self.depth)

    @property
    def penalty_ms(self) -> int:
        """What the gems that have not been taken add to the time."""
        return (self.gems_in_all - self.gems) * self.setup.gem_ms

    @property
    def floor(self) -> Tile:
        return TILES[self.grid[self.x, self.y + 1]]

    def on_controls(self, controls: Controls) -> None:
        down = Press(Action.DOWN)
        if self.rise:  # a bounce cannot be hurried
            controls = controls._replace(presses=tuple(press for press in controls.presses if press != down))
        elif down in controls.presses:
            self._break((self.x, self.y + 1))
        super().on_controls(controls)

    def fall_ms(self) -> int:
        if self.rise or self.floor.bounces:
            return self.setup.rise_ms
        row_ms = min(super().fall_ms(), self.quickened(self.setup.fall_ms))
        return min(row_ms, self.setup.ledge_ms) if self._lost_floor else row_ms

    def quickened(self, delay_ms: int) -> int:
        """What one of the setup's delays has become at this depth."""
        return delay_ms

    def _make_grid(self) -> Grid:
        return Grid(self.setup.rows, LEGEND)

    def _take_crusher(self) -> int | None:
        """Clear the cells that mark the crusher, and give its row."""
        row = None
        for cell in list(self.grid.find(CRUSHER)):
            self.grid[cell] = OPEN
            row = cell[1]
        return row

    # The avatar.

    def _fall(self) -> None:
        """Go a row up or down, or stay on the floor."""
        self._lost_floor = False
        if self.floor.bounces and not self.rise:
            self.rise = self.setup.spring_rows
            self.cue(Cue.BOUNCE, (self.x, self.y + 1), SPRING)
        if self.rise:
            moved = self._move(0, -1)
            self.rise = self.rise - 1 if moved else 0
        else:
            if self.diving:
                self._break((self.x, self.y + 1))
            moved = self._move(0, 1)
            if moved:
                self.last_drop_ms = self.now_ms
        self._time_fall()
        self._end_if_won_or_stuck()
        if moved and self._blocked:
            self._slide()

    def _time_fall(self) -> None:
        self.last_fall_ms = self.now_ms
        self.after(self.fall_ms(), self._fall)

    def _move(self, dx: int, dy: int) -> bool:
        target = self.x + dx, self.y + dy
        if self.outcome or target[1] == self.crusher_y:
            return False
        if dy <= 0:
            self._break(target)
        if TILES[self.grid[target]].solid:
            return False
        old_floor = self.floor
        self.x, self.y = target
        if dy:
            self._enter_row()
        self._cue_move(dx, dy > 0 and self.floor.solid and self.y < self.grid.size.rows - 1)
        self._touch()
        if dx and not self.rise:
            self._change_floor(old_floor)
        self._meet_floor()
        return True

    def _enter_row(self) -> None:
        self._is_judged = False
        self.depth = max(self.depth, self.y)
        self.visited.pop((self.x, self.y), None)
        self.visited[self.x, self.y] = None
        if self.crusher_y is not None and self.crusher_y < self.y - self.setup.leash_rows:
            self.crusher_y = self.y - self.setup.leash_rows
            self._time_crusher(max(self._crusher_due_ms - self.now_ms, self.quickened(self.setup.crusher_ms)))

    def _touch(self) -> None:
        here = self.x, self.y
        tile = TILES[self.grid[here]]
        if tile.hurts:
            self._lose(Loss.SPIKED)
        elif tile.is_prize:
            self.grid[here] = OPEN
            self.gems += 1
            self.cue(Cue.PRIZE, here, GEM)
            if self.crusher_y is not None:
                self._time_crusher(self._crusher_due_ms - self.now_ms + self.quickened(self.setup.stall_ms))

    def _end_if_won_or_stuck(self) -> None:
        """Only an avatar that has come down on something is judged, since steps along a row can all be taken back."""
        if self.y == self.grid.size.rows - 1:
            self.end(Outcome.WON)
        elif not self._is_judged and self.floor.solid and not self.rise:
            self._is_judged = True
            if not can_get_below(self.grid, (self.x, self.y), self.setup.spring_rows):
                self._lose(Loss.STUCK)

    def _lose(self, loss: Loss) -> None:
        if not self.outcome:
            self.loss = loss
            self.end(Outcome.LOST)

    # What it stands on.

    def _change_floor(self, old_floor: Tile) -> None:
        """A floor that ends and a spring that begins both act soon, whatever was left of the last fall's time."""
        if self.floor.solid:
            self._lost_floor = False
            if self.floor.bounces:
                self._time_fall()
        elif old_floor.solid:
            self._lost_floor = True
            self._time_fall()

    def _meet_floor(self) -> None:
        below = self.x, self.y + 1
        if not self.floor.carries:
            self.cancel(self._carry)
        elif self._carry not in self._timers:
            self.after(self.setup.belt_ms, self._carry)
        if self.floor.brittle and below not in self.cracking:
            self.cracking[below] = self.now_ms + self.setup.crack_ms
            self.cue(Cue.TICK, below, CRACKED)
            self._time_cracks()

    def _carry(self) -> None:
        """A belt moves the avatar. If that frees it from a wall that it was steered into, its steps go on."""
        self.after(self.setup.belt_ms, self._carry)
        belt = self.x, self.y + 1
        if not self._move(self.floor.carries, 0):
            return
        self.cue(Cue.TICK, belt, self.grid[belt])
        if self._blocked:
            self._blocked = False
            self.after(self._step_ms(), self._slide)

    def _time_cracks(self) -> None:
        if self.cracking:
            self.after(min(self.cracking.values()) - self.now_ms, self._crumble)

    def _crumble(self) -> None:
        old_floor = self.floor
        for cell in [cell for cell, due_ms in self.cracking.items() if due_ms <= self.now_ms]:
            self._break(cell)
        if old_floor.solid and not self.floor.solid:
            self._change_floor(old_floor)
        self._time_cracks()

    def _break(self, cell: Point) -> None:
        self.cracking.pop(cell, None)
        if TILES[self.grid[cell]].brittle:
            self.grid[cell] = OPEN
            self.cue(Cue.BREAK, cell, CRACKED)

    # The crusher. It is never more than its leash above the deepest row, so it stays in or near the window.

    def _time_crusher(self, delay_ms: int) -> None:
        self._crusher_due_ms = self.now_ms + delay_ms
        self.after(delay_ms, self._lower_crusher)

    def _lower_crusher(self) -> None:
        assert self.crusher_y is not None, "only a crusher sets this timer"
        self.crusher_y += 1
        self._time_crusher(self.quickened(self.setup.crusher_ms))
        self.cue(Cue.LAND, (self.x, self.crusher_y), CRUSHER)
        if self.crusher_y >= self.y:
            self._push_down()

    def _push_down(self) -> None:
        """The crusher kills only against a floor, so a bounce into its teeth is not the end."""
        self.rise = 0
        self._break((self.x, self.y + 1))
        if self.floor.solid:
            self._lose(Loss.CRUSHED)
        else:
            self._fall()
