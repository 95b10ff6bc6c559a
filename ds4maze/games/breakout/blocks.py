"""The blocks of one stage of breakout: where they are, how they break and how they move.

Distances are in dots. A dot is a square, and the field is 78 dots wide and 40 high.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from ds4maze.engine.grid import OPEN, WALL, Grid
from ds4maze.errors import BadInput
from ds4maze.graphics.geometry import Point

GIFT = "?"  # drops a good power-up
BUBBLE = "o"  # pops without turning the ball
BOMB = "!"  # takes the blocks all round it along


class Kind(NamedTuple):
    """What a symbol of a level stands for."""

    hits: int  # that break it; 0 for steel
    way: int = 0  # the dots to the right that it moves at a time
    special: str = ""  # its symbol, if the arcade rules treat it specially


# Frozen: these are in no setup, so old recordings replay only while they keep their values.
UNIT = 256  # the parts of a dot in which everything that flies is placed
COLS = 13  # the field's size in blocks
ROWS = 20
BLOCK_ROWS = 14  # how many rows, from the top, may hold blocks
BLOCK_WIDTH = 6
BLOCK_HEIGHT = 2
BLOCKS = {
    "1": Kind(1),
    "2": Kind(2),
    "3": Kind(3),
    "<": Kind(1, way=-1),
    ">": Kind(1, way=1),
    WALL: Kind(0),
    GIFT: Kind(1, special=GIFT),
    BUBBLE: Kind(1, special=BUBBLE),
    BOMB: Kind(1, special=BOMB),
}

WIDTH = COLS * BLOCK_WIDTH
HEIGHT = ROWS * BLOCK_HEIGHT
LEGEND = OPEN + "".join(BLOCKS)
BREAKABLE = "".join(symbol for symbol, kind in BLOCKS.items() if kind.hits)
SYMBOLS = {kind: symbol for symbol, kind in BLOCKS.items()}


@dataclass(eq=False)
class Block:
    """One block. It keeps to its row, but may lie between two columns."""

    x: int  # of its leftmost dot
    row: int
    hits: int  # that it still takes to break; 0 for steel, which never breaks, and once it has broken
    way: int  # -1 while it moves left, 1 while it moves right, and 0 if it never moves
    special: str

    @property
    def symbol(self) -> str:
        return SYMBOLS[Kind(self.hits, self.way, self.special)]

    @property
    def corner(self) -> Point:
        """In 256ths of a dot, as is its middle."""
        return self.x * UNIT, self.row * BLOCK_HEIGHT * UNIT

    @property
    def middle(self) -> Point:
        x, y = self.corner
        return x + BLOCK_WIDTH * UNIT // 2, y + BLOCK_HEIGHT * UNIT // 2


class Blocks:
    """The blocks that are still standing, with an index that finds the one at any dot at once."""

    def __init__(self, rows: Sequence[str]) -> None:
        grid = Grid(rows, LEGEND)
        if grid.size.cols != COLS or grid.size.rows > BLOCK_ROWS:
            raise BadInput(f"a stage must be {COLS} blocks wide and at most {BLOCK_ROWS} high")
        self.all = [Block(x * BLOCK_WIDTH, y, *BLOCKS[grid[x, y]]) for x, y in grid.find("".join(BLOCKS))]
        self.to_break = len([block for block in self.all if block.hits])
        self.changes = 0  # grows with each hit or move, so that the view knows when to draw them again
        # By row and dot. The extra row is for a ball that is just leaving the field.
        self._index: list[list[Block | None]] = [[None] * WIDTH for _ in range(ROWS + 1)]
        for block in self.all:
            self._fill_index(block, block)

    def at(self, x: int, y: int) -> Block | None:
        return self._index[y // BLOCK_HEIGHT][x]

    def hit(self, block: Block) -> None:
        """Take one hit off a block that can break."""
        self.changes += 1
        block.hits -= 1
        if not block.hits:
            self.remove(block)

    def remove(self, block: Block) -> None:
        self.changes += 1
        self.all.remove(block)
        self._fill_index(block, None)
        self.to_break -= 1

    def around(self, centre: Block) -> list[Block]:
        """Those that touch a block's sides or corners."""
        near_rows = [block for block in self.all if abs(block.row - centre.row) <= 1]
        return [block for block in near_rows if abs(block.x - centre.x) <= BLOCK_WIDTH]

    def drift(self, balls: Sequence[Point]) -> None:
        """Move each moving block by one dot. It turns round at a wall or a block, and waits for a ball in its way."""
        taken = [(x, y // BLOCK_HEIGHT) for x, y in balls]
        for block in [block for block in self.all if block.way]:
            self.changes += 1
            ahead = block.x + BLOCK_WIDTH if block.way > 0 else block.x - 1
            if not 0 <= ahead < WIDTH or self._index[block.row][ahead]:
                block.way = -block.way
            elif (ahead, block.row) not in taken:
                self._fill_index(block, None)
                block.x += block.way
                self._fill_index(block, block)

    def _fill_index(self, block: Block, entry: Block | None) -> None:
        """Set the index for each dot that a block covers."""
        self._index[block.row][block.x : block.x + BLOCK_WIDTH] = [entry] * BLOCK_WIDTH
