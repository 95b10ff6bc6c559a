"""How anything rolls, marble or guard. Positions are in 4096ths of a cell, and a push is in percent."""

from collections.abc import Iterable
from typing import Annotated, NamedTuple

from ds4maze.engine.grid import OPEN, WALL, Grid
from ds4maze.errors import BadInput
from ds4maze.games.labyrinth.tiles import Tile
from ds4maze.graphics.geometry import Point, sign

UNIT = 4096
RADIUS = UNIT // 4


class Physics(NamedTuple):
    acceleration: Annotated[int, range(1, 200)] = 28  # a step, at full push
    top_speed: Annotated[int, range(1, RADIUS)] = 640  # under the radius, so nothing passes through a wall
    bounce_percent: Annotated[int, range(101)] = 30
    glance: Annotated[int, range(RADIUS)] = 90  # how far a clipped corner turns it aside, each step


class Body(NamedTuple):
    x: int
    y: int
    vx: int = 0
    vy: int = 0

    @property
    def cell(self) -> Point:
        return self.x // UNIT, self.y // UNIT

    def near(self, other: "Body", reach: int) -> bool:
        return abs(self.x - other.x) < reach and abs(self.y - other.y) < reach


def resting(cell: Point) -> Body:
    return Body(cell[0] * UNIT + UNIT // 2, cell[1] * UNIT + UNIT // 2)


def toward(body: Body, cell: Point, most: int) -> Point:
    """The push that brings a body to the middle of a cell, braking in time."""
    middle = resting(cell)
    x, y = (middle.x - body.x - 6 * body.vx) // 12, (middle.y - body.y - 6 * body.vy) // 12
    return min(max(x, -most), most), min(max(y, -most), most)


def part(value: int, share: int, whole: int) -> int:
    """Rounds toward zero, so that left is as fast as right."""
    return sign(value) * (abs(value) * share // whole)


class World:
    def __init__(self, rows: Iterable[str], tiles: Iterable[Tile], physics: Physics, marks: str = "") -> None:
        self.tiles = {tile.symbol: tile for tile in tiles}
        needed = {OPEN, WALL, *(tile.becomes for tile in self.tiles.values())}
        if not needed <= self.tiles.keys() or self.tiles[WALL].passable or any(len(s) != 1 for s in self.tiles):
            raise BadInput("the table of tiles is incomplete")
        self.grid = Grid(rows, "".join(self.tiles) + marks)
        self._physics = physics

    def __getitem__(self, cell: Point) -> Tile:
        return self.tiles[self.grid[cell]]

    def roll(self, body: Body, push: Point) -> tuple[Body, list[Point]]:
        """One step. Also returns the solid cells that were bumped."""
        physics, tile = self._physics, self[body.cell]
        at, speed = [body.x, body.y], [body.vx, body.vy]
        bumped = []
        for axis, other in ((0, 1), (1, 0)):
            gain = part(push[axis], physics.acceleration * tile.grip, 100 * 100)
            wanted = part(speed[axis], 1000 - tile.drag, 1000) + gain
            speed[axis] = min(max(wanted, -physics.top_speed), physics.top_speed)
            at[axis] += speed[axis]
            if solid := self._solid(*at):
                at[axis] -= speed[axis]
                speed[axis] = part(-speed[axis], physics.bounce_percent, 100)
                bumped += solid
                if all(cell[other] != at[other] // UNIT for cell in solid):  # only a corner: slip round it
                    aside = at[:]
                    aside[other] += physics.glance * (at[other] // UNIT - solid[0][other])
                    at = at if self._solid(*aside) else aside
        return Body(*at, *speed), bumped

    def _solid(self, x: int, y: int) -> list[Point]:
        columns = range((x - RADIUS) // UNIT, (x + RADIUS - 1) // UNIT + 1)
        rows = range((y - RADIUS) // UNIT, (y + RADIUS - 1) // UNIT + 1)
        return [(x, y) for y in rows for x in columns if not self[x, y].passable]
