"""The maze with no bottom. It is made of designed rooms, in an order that follows from the seed.

Any row can be made again from its number, so all that is kept is the few rows near the avatar that have changed.
"""

from functools import lru_cache

from ds4maze.engine.dice import SEEDS, Dice
from ds4maze.engine.grid import START, WALL, Grid
from ds4maze.engine.schema import JsonObject
from ds4maze.errors import BadInput
from ds4maze.games.maze.rules import Endless, MazeSetup
from ds4maze.games.maze.tile_rules import TileMaze
from ds4maze.games.maze.tiles import LEFT_BELT, RIGHT_BELT, TILES
from ds4maze.graphics.geometry import Point, Size
from ds4maze.graphics.long_rows import LongRows

ROWS = 2_000_000_000  # more than can be fallen in the longest recording
_KEPT_ROWS = 500  # a change that is farther up than this is out of every window's sight, and is forgotten
_KEPT_VISITS = 100
_KEPT_ZONES = 8
_LEGEND = "".join(TILES)
_MIRRORED_PERCENT = 50
_MIRROR = str.maketrans(LEFT_BELT + RIGHT_BELT, RIGHT_BELT + LEFT_BELT)


class EndlessGrid(Grid):
    """`rows` are only those at the top, where the avatar starts. Below them are zones, each of one world's rooms."""

    def __init__(self, top: tuple[str, ...], endless: Endless) -> None:
        super().__init__(top, _LEGEND + START)
        self.size = Size(self.size.cols, ROWS)
        self.all_rows = LongRows(ROWS, self._make_row, {})
        self._endless = endless
        self._zone_rows = endless.zone_rooms * _room_rows(endless, self.size.cols)
        self._zone = lru_cache(maxsize=_KEPT_ZONES)(self._make_zone)

    def __getstate__(self) -> dict[str, object]:
        """A snapshot leaves out the zones, which can be made again."""
        return vars(self) | {"_zone": None}

    def __setstate__(self, state: dict[str, object]) -> None:
        vars(self).update(state)
        self._zone = lru_cache(maxsize=_KEPT_ZONES)(self._make_zone)

    def __getitem__(self, at: Point) -> str:
        x, y = at
        return self.all_rows[y][x] if 0 <= x < self.size.cols and y >= 0 else WALL

    def __setitem__(self, at: Point, symbol: str) -> None:
        x, y = at
        changed = {row_y: row for row_y, row in self.all_rows.changed.items() if row_y > y - _KEPT_ROWS}
        row = self.all_rows[y]
        changed[y] = row[:x] + symbol + row[x + 1 :]
        if y < len(self.rows):
            self.rows[y] = changed[y]
        self.all_rows = LongRows(ROWS, self._make_row, changed)

    def zone_at(self, y: int) -> int:
        """Zones count from 0, and go round the worlds in turn. The top belongs to the first."""
        return max(0, y - len(self.rows)) // self._zone_rows

    def top_of(self, zone: int) -> int:
        return len(self.rows) + zone * self._zone_rows

    def _make_row(self, y: int) -> str:
        if y < len(self.rows):
            return self.rows[y]
        return self._zone(self.zone_at(y))[(y - len(self.rows)) % self._zone_rows]

    def _make_zone(self, number: int) -> list[str]:
        """The first zone of each world has only that world's rooms. Later ones draw on them all."""
        worlds = self._endless.rooms
        rooms = list(worlds[number]) if number < len(worlds) else [room for world in worlds for room in world]
        dice = Dice(number * SEEDS + self._endless.seed)
        rows: list[str] = []
        for _ in range(self._endless.zone_rooms):
            room = rooms.pop(dice.between(0, len(rooms) - 1))
            is_mirrored = dice.chance(_MIRRORED_PERCENT)
            rows += [row[::-1].translate(_MIRROR) for row in room] if is_mirrored else room
        return rows


def _room_rows(endless: Endless, cols: int) -> int:
    """The height that all the rooms have. Raises BadInput unless they fit together."""
    sizes = {Grid(room, _LEGEND).size for world in endless.rooms for room in world}
    if len(sizes) != 1 or min(sizes).cols != cols or min(map(len, endless.rooms)) < endless.zone_rooms:
        raise BadInput("the endless maze's rooms are too few, or are not all of one size")
    return min(sizes).rows


class EndlessMaze(TileMaze):
    """The fall and the crusher quicken for ever. It can only be lost, and the score is the depth."""

    grid: EndlessGrid

    def __init__(self, setup: MazeSetup, endless: Endless) -> None:
        self.endless = endless
        self.depth = 0
        super().__init__(setup)

    def state(self) -> JsonObject:
        return super().state() | {"fall_ms": self.quickened(self.setup.fall_ms)}

    def board(self) -> None:
        """It is too long to give."""

    def score(self) -> int:
        return self.depth

    def quickened(self, delay_ms: int) -> int:
        """Each `quicken_rows` adds as much speed as there was at the top."""
        rows = self.endless.quicken_rows
        return max(1, delay_ms * rows // (rows + self.depth))

    def _make_grid(self) -> Grid:
        return EndlessGrid(self.setup.rows, self.endless)

    def _take_crusher(self) -> int:
        """It comes in from above the top."""
        return self.y - self.setup.leash_rows

    def _enter_row(self) -> None:
        super()._enter_row()
        if len(self.visited) > _KEPT_VISITS:
            del self.visited[next(iter(self.visited))]
