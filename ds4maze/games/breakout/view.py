"""Shows breakout. A tile is a block, and a unit is a block's height."""

from ds4maze.engine.game import Outcome
from ds4maze.engine.grid import OPEN
from ds4maze.engine.view import Moment, Verdict, View
from ds4maze.games.breakout import art, looks
from ds4maze.games.breakout.blocks import BLOCK_WIDTH, COLS, ROWS
from ds4maze.games.breakout.rules import UNIT, Breakout
from ds4maze.graphics.geometry import Size
from ds4maze.graphics.scene import Board, Scene, Sprite


class BreakoutView(View):
    """Shows the whole field, in a frame that is open at the bottom."""

    min_size = Size(COLS * looks.LAYOUT.fewest_cols + 2, ROWS + 1)  # the frame takes two columns and a row

    def __init__(self, game: Breakout) -> None:
        self.game = game
        size = Size(COLS, ROWS)
        legends = [tuple(row.items()) for row in looks.BLOCKS]
        self._board = Board(size, size, legends, art.tile_art, open_below=True, tile_width=3, text=looks.LAYOUT)

    def scene(self, moment: Moment) -> Scene:
        game = self.game
        rows = [[OPEN] * COLS for _ in range(ROWS)]
        sprites = []
        for block in game.blocks.all:
            if block.way:
                slab = art.slab(looks.row_colour(block.row), 3, 1)
                look = looks.BLOCKS[block.row][block.symbol]
                sprites.append(Sprite((block.x / 2 + 1.5, block.row + 0.5), slab, look, (3, 1)))
            else:
                rows[block.row][block.x // BLOCK_WIDTH] = block.symbol
        width = game.reach / UNIT
        at = game.racket / UNIT / 2, ROWS - 0.75
        sprites.append(Sprite(at, art.slab("cyan", width, 0.5), looks.RACKET, (width, 0.5)))
        if game.balls:
            look = looks.LOW_BALL if game.y // UNIT % 2 else looks.HIGH_BALL
            at = game.x / UNIT / 2, game.y / UNIT / 2
            sprites.append(Sprite(at, art.slab("white", 0.5, 0.5), look, (0.25, 0.25)))
        if game.serving and not game.outcome:
            banner = f"Stage {game.stage}" if game.blocks.to_break else f"Stage {game.stage} clear!"
            sprites.append(Sprite((19.5, 15.5), None, looks.banner(banner)))
        return Scene(self._board, ["".join(row) for row in rows], sprites)

    def status(self) -> str:
        game = self.game
        return f"stage {game.stage}  balls {game.balls}  score {game.points}"

    def verdict(self) -> Verdict:
        if self.game.outcome is Outcome.WON:
            return Verdict("All clear! You win")
        return Verdict("Game over", f"You reached stage {self.game.stage}.")
