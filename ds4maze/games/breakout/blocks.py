"""The wall of blocks. Distances are in dots: a block is 6 by 2, and the field 78 by 40."""

from collections.abc import Sequence
from dataclasses import dataclass

from ds4maze.engine.grid import OPEN, WALL, Grid
from ds4maze.errors import BadInput

COLS, ROWS, BLOCK_ROWS = 13, 20, 14
BLOCK_WIDTH, BLOCK_HEIGHT = 6, 2
WIDTH, HEIGHT = COLS * BLOCK_WIDTH, ROWS * BLOCK_HEIGHT

# A level's symbols: the hits that break each (0 for steel), and the way that it moves.
BLOCKS = {"1": (1, 0), "2": (2, 0), "3": (3, 0), "<": (1, -1), ">": (1, 1), WALL: (0, 0)}
LEGEND = OPEN + "".join(BLOCKS)
BREAKABLE = "".join(symbol for symbol, (hits, _) in BLOCKS.items() if hits)
SYMBOLS = {block: symbol for symbol, block in BLOCKS.items()}


@dataclass(eq=False)
class Block:
    x: int
    row: int
    hits: int
    way: int

    @property
    def symbol(self) -> str:
        return SYMBOLS[self.hits, self.way]


class Blocks:
    def __init__(self, rows: Sequence[str]) -> None:
        grid = Grid(rows, LEGEND)
        if grid.size.cols != COLS or grid.size.rows > BLOCK_ROWS:
            raise BadInput(f"a stage must be {COLS} blocks wide and at most {BLOCK_ROWS} high")
        self.all = [Block(x * BLOCK_WIDTH, y, *BLOCKS[grid[x, y]]) for x, y in grid.find("".join(BLOCKS))]
        self.left = sum(block.hits > 0 for block in self.all)  # to break
        self.changes = 0
        self._dots: list[list[Block | None]] = [[None] * WIDTH for _ in range(ROWS + 1)]
        for block in self.all:
            self._mark(block, block)

    def at(self, x: int, y: int) -> Block | None:
        return self._dots[y // BLOCK_HEIGHT][x]

    def hit(self, block: Block) -> None:
        self.changes += 1
        if block.hits == 1:
            self.all.remove(block)
            self._mark(block, None)
            self.left -= 1
        elif block.hits:
            block.hits -= 1

    def drift(self, ball_x: int, ball_y: int) -> None:
        """Each moving block goes one dot, or turns round. It waits for a ball that is in its way."""
        for block in [block for block in self.all if block.way]:
            self.changes += 1
            ahead = block.x + BLOCK_WIDTH if block.way > 0 else block.x - 1
            if not 0 <= ahead < WIDTH or self._dots[block.row][ahead]:
                block.way = -block.way
            elif (ahead, block.row) != (ball_x, ball_y // BLOCK_HEIGHT):
                self._mark(block, None)
                block.x += block.way
                self._mark(block, block)

    def _mark(self, block: Block, mark: Block | None) -> None:
        self._dots[block.row][block.x : block.x + BLOCK_WIDTH] = [mark] * BLOCK_WIDTH
