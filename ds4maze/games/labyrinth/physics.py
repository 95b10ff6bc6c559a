"""How the marble and the guards roll over the labyrinth's tiles and bounce off the solid ones.

Positions are in 4096ths of a cell, speeds are in those for each step, and a push is a percentage on each axis.
"""

from collections.abc import Iterable, Iterator
from math import isqrt
from typing import Annotated, NamedTuple

from ds4maze.engine.grid import OPEN, WALL, Grid
from ds4maze.errors import BadInput
from ds4maze.games.labyrinth.tiles import Tile, Touch
from ds4maze.graphics.geometry import Point

# Frozen: these are in no setup, so old recordings replay only while they keep their values.
UNIT = 4096  # to a cell
RADIUS = UNIT // 4  # a body collides as a square, and this is half of its side
DRAG_SCALE = 1000  # a tile's drag is in thousandths
AXES = ((0, 1), (1, 0))  # a body moves across and then down. Each axis is paired with the other
LOOK_AHEAD_STEPS = 6  # `toward` steers from where the body will be after this many steps
DISTANCE_PER_PERCENT = 12  # `toward` pushes one percent harder for each such distance that is left
THROW_CELLS = 3  # a spring aims at the middle of the cell that is this far on
THROW_STEPS = 35  # and the marble is in the air for this long
LANDING_PERCENT = 50  # of the speed is kept on landing
AIR = Tile(OPEN, grip=10, drag=0)  # so little grip that no push can make a throw miss its cell


class Physics(NamedTuple):
    """The numbers that tune rolling, whatever the tile."""

    acceleration: Annotated[int, range(1, 200)] = 28  # the speed gained in a step, at full push and full grip
    top_speed: Annotated[int, range(1, RADIUS)] = 640  # under the radius, so that nothing passes through a wall
    bounce_percent: Annotated[int, range(101)] = 30  # of the speed is kept in a bounce
    glance: Annotated[int, range(RADIUS)] = 90  # how far a body slips aside in each step that it clips a corner


class Body(NamedTuple):
    """The marble or a guard: where its middle is, and how fast it is going."""

    x: int
    y: int
    vx: int = 0
    vy: int = 0
    air_steps: int = 0  # that are left until it lands

    @property
    def cell(self) -> Point:
        return self.x // UNIT, self.y // UNIT

    def near(self, other: "Body", reach: int) -> bool:
        """Whether the two are less than `reach` apart on both axes."""
        return abs(self.x - other.x) < reach and abs(self.y - other.y) < reach


def middle_of(cell: Point) -> Point:
    return cell[0] * UNIT + UNIT // 2, cell[1] * UNIT + UNIT // 2


def resting(cell: Point) -> Body:
    """A body at rest in the middle of a cell."""
    return Body(*middle_of(cell))


def toward(body: Body, cell: Point, most: int) -> Point:
    """The push, of at most `most` on each axis, that brings a body to the middle of a cell and brakes in time."""
    middle_x, middle_y = middle_of(cell)
    x = (middle_x - body.x - LOOK_AHEAD_STEPS * body.vx) // DISTANCE_PER_PERCENT
    y = (middle_y - body.y - LOOK_AHEAD_STEPS * body.vy) // DISTANCE_PER_PERCENT
    return clamp(x, most), clamp(y, most)


def clamp(value: int, most: int) -> int:
    """A value, held between `-most` and `most`. This is several times as quick as `min` and `max`."""
    if value > most:
        return most
    return -most if value < -most else value


def nearest_point(body: Body, cell: Point) -> Point:
    """The point of a cell that is nearest to a body's middle."""
    left, top = cell[0] * UNIT, cell[1] * UNIT
    return min(max(body.x, left), left + UNIT), min(max(body.y, top), top + UNIT)


def _thrown(body: Body) -> Body:
    """A body as it leaves a spring. Of the four ways, it goes that in which it was going fastest."""
    x, y = body.cell
    if abs(body.vx) >= abs(body.vy):
        x += THROW_CELLS if body.vx >= 0 else -THROW_CELLS
    else:
        y += THROW_CELLS if body.vy >= 0 else -THROW_CELLS
    aim = resting((x, y))
    vx, vy = _scale(aim.x - body.x, 1, THROW_STEPS), _scale(aim.y - body.y, 1, THROW_STEPS)
    return Body(body.x, body.y, vx, vy, THROW_STEPS)


def _kicked(at: list[int], bumper: Point, kick: int) -> list[int]:
    """The speed of a body that is sent straight away from the middle of a bumper."""
    middle = resting(bumper)
    across, down = at[0] - middle.x, at[1] - middle.y
    distance = max(1, isqrt(across**2 + down**2))
    return [_scale(across, kick, distance), _scale(down, kick, distance)]


def _scale(value: int, numerator: int, denominator: int) -> int:
    """A fraction of a value. It rounds toward zero, so that a body rolls left exactly as fast as it rolls right."""
    if value > 0:
        return value * numerator // denominator
    return -(-value * numerator // denominator)


class World:
    """A board of tiles for bodies to roll on. `world[x, y]` is the tile of a cell.

    `marks` holds the symbols besides the tiles' that the rows may have. The caller must take those off the grid.
    """

    def __init__(self, rows: Iterable[str], tiles: Iterable[Tile], physics: Physics, marks: str = "") -> None:
        self.tiles = {tile.symbol: tile for tile in tiles}
        needed = {OPEN, WALL, *(tile.becomes for tile in self.tiles.values())}
        symbols_fit = all(len(symbol) == 1 for symbol in self.tiles)
        if not symbols_fit or not needed <= self.tiles.keys() or self.tiles[WALL].passable:
            raise BadInput("the table of tiles is incomplete")
        self.grid = Grid(rows, "".join(self.tiles) + marks)
        self._physics = physics

    def __getitem__(self, cell: Point) -> Tile:
        return self.tiles[self.grid[cell]]

    def roll(self, body: Body, push: Point) -> tuple[Body, list[Point]]:
        """The body after one step, and the solid cells that it bumped."""
        physics = self._physics
        tile = self[body.cell]
        if tile.throws and not body.air_steps:
            body = _thrown(body)
        if body.air_steps:
            tile = AIR
        at = [body.x, body.y]
        speed = [body.vx, body.vy]
        bumped = []
        for axis, other in AXES:
            pushed = push[axis] + tile.slope[axis]
            if not pushed and not speed[axis]:
                continue
            gained = _scale(pushed, physics.acceleration * tile.grip, 100 * 100)  # push and grip are percentages
            kept = _scale(speed[axis], DRAG_SCALE - tile.drag, DRAG_SCALE)
            speed[axis] = clamp(kept + gained, physics.top_speed)
            at[axis] += speed[axis]
            solid = self._solid_cells(at[0], at[1]) if speed[axis] else []
            if solid:
                at[axis] -= speed[axis]
                speed[axis] = _scale(-speed[axis], physics.bounce_percent, 100)
                bumped += solid
                at = self._slip_round_corner(at, other, solid)
        for cell in bumped:
            if self[cell].kick:
                speed = _kicked(at, cell, self[cell].kick)
        if body.air_steps == 1:
            speed = [_scale(part, LANDING_PERCENT, 100) for part in speed]
        return Body(at[0], at[1], speed[0], speed[1], max(0, body.air_steps - 1)), bumped

    def find(self, touch: Touch) -> Iterator[Point]:
        """The cells whose tiles do this when they are touched."""
        return self.grid.find("".join(tile.symbol for tile in self.tiles.values() if tile.touch == touch))

    def gates(self) -> Iterator[Point]:
        return self.grid.find("".join(tile.symbol for tile in self.tiles.values() if tile.is_gate))

    def _slip_round_corner(self, at: list[int], axis: int, solid: list[Point]) -> list[int]:
        """Move a body that met only a corner away from it along `axis`, so that a doorway needs no exact aim."""
        lane = at[axis] // UNIT
        if any(cell[axis] == lane for cell in solid):
            return at
        aside = at[:]
        aside[axis] += self._physics.glance * (lane - solid[0][axis])
        return at if self._solid_cells(*aside) else aside

    def _solid_cells(self, x: int, y: int) -> list[Point]:
        """The solid cells that a body at this place would overlap."""
        left, right = (x - RADIUS) // UNIT, (x + RADIUS - 1) // UNIT
        top, bottom = (y - RADIUS) // UNIT, (y + RADIUS - 1) // UNIT
        columns = (left,) if left == right else (left, right)  # a body is smaller than a cell
        rows = (top,) if top == bottom else (top, bottom)
        solid = []
        for row in rows:
            for column in columns:
                if not self.tiles[self.grid[column, row]].passable:
                    solid.append((column, row))
        return solid
