"""Draws breakout. At 80 x 24 a dot is one column wide and half a row high, and the field scales with the window."""

from typing import NamedTuple

from ds4maze.engine.game import Outcome
from ds4maze.engine.grid import WALL
from ds4maze.engine.view import Verdict, View
from ds4maze.games.breakout.blocks import BLOCK_WIDTH, COLS, ROWS
from ds4maze.games.breakout.rules import UNIT, Breakout
from ds4maze.graphics.canvas import Backdrop, Canvas
from ds4maze.graphics.geometry import Point, Size
from ds4maze.graphics.styles import RAINBOW

NARROWEST_BLOCK = 3  # columns, including the space after it
MOST_STRETCH = 2  # the columns by which a block may be wider than its true shape
BANNER_ROW = ROWS - 5  # between the blocks and the racket


class BlockLook(NamedTuple):
    """How one kind of block is drawn."""

    glyph: str
    ascii: str  # stands in for the glyph where there is no Unicode
    style: str  # {} stands for the colour of the block's row


LOOKS = {
    "1": BlockLook("▇", "=", "fill {}"),
    "2": BlockLook(" ", "%", "bold ink on {}"),
    "3": BlockLook(" ", "#", "bold ink on white"),
    "<": BlockLook("◄", "<", "ink on {}"),
    ">": BlockLook("►", ">", "ink on {}"),
    WALL: BlockLook("╬", "X", "grey"),
}


class Layout(NamedTuple):
    """Where the field's corner is on the canvas, and the columns and rows that a block takes."""

    left: int
    top: int
    block_width: int
    block_height: int

    def columns(self, distance: int) -> int:
        """A distance across the field, turned from the rules' units into columns."""
        return distance * self.block_width // (BLOCK_WIDTH * UNIT)


class BreakoutView(View):
    """Shows the whole field, in a frame that is open at the bottom."""

    min_size = Size(COLS * NARROWEST_BLOCK + 2, ROWS + 1)  # the frame takes two columns and a row

    def __init__(self, game: Breakout) -> None:
        self.game = game
        self._backdrop = Backdrop()

    def draw(self, canvas: Canvas, ghost: Point | None = None) -> None:
        game = self.game
        layout = _fit(canvas)
        self._backdrop.draw(canvas, (game.stage, game.blocks.changes), lambda fresh: self._draw_blocks(fresh, layout))
        field = canvas.part(layout.left, layout.top, layout.block_width * COLS, layout.block_height * ROWS)
        self._draw_racket(field, layout)
        if game.balls:
            self._draw_ball(field, layout)
        if game.serving and not game.outcome:
            banner = f"Stage {game.stage}" if game.blocks.to_break else f"Stage {game.stage} clear!"
            field.centre(BANNER_ROW * layout.block_height, banner, "bold yellow")

    def status(self) -> str:
        game = self.game
        return f"stage {game.stage}  balls {game.balls}  score {game.points}"

    def verdict(self) -> Verdict:
        if self.game.outcome is Outcome.WON:
            return Verdict("All clear! You win")
        return Verdict("Game over", f"You reached stage {self.game.stage}.")

    def _draw_blocks(self, canvas: Canvas, layout: Layout) -> None:
        left, top, width, height = layout
        canvas.frame(left, top, width * COLS, canvas.height)  # so tall that its bottom is off the canvas
        for block in self.game.blocks.all:
            look = LOOKS[block.symbol]
            glyph = look.ascii if canvas.ascii_only else look.glyph
            label = str(block.hits) if block.hits > 1 else ""
            face = label.center(width - 1, glyph)
            style = look.style.format(RAINBOW[block.row % len(RAINBOW)])
            x = left + block.x * width // BLOCK_WIDTH
            for y in range(height):
                canvas.text(x, top + block.row * height + y, face, style)

    def _draw_racket(self, field: Canvas, layout: Layout) -> None:
        game = self.game
        glyph = "=" if field.ascii_only else "▀"
        x = layout.columns(game.racket - game.reach + UNIT // 2)
        field.text(x, (ROWS - 1) * layout.block_height, glyph * layout.columns(2 * game.reach), "bold fill cyan")

    def _draw_ball(self, field: Canvas, layout: Layout) -> None:
        glyphs = "Oo" if field.ascii_only else "▀▄"  # for the upper and the lower half of a row
        row, half = divmod(self.game.y * layout.block_height // UNIT, 2)
        field.text(layout.columns(self.game.x), row, glyphs[half], "bold")


def _fit(canvas: Canvas) -> Layout:
    """The largest field that fits inside its frame, centred."""
    height = max(1, (canvas.height - 1) // ROWS)
    width = max(NARROWEST_BLOCK, min((canvas.width - 2) // COLS, BLOCK_WIDTH * height + MOST_STRETCH))
    left = (canvas.width - width * COLS) // 2
    top = max(1, (canvas.height - height * ROWS) // 2)
    return Layout(left, top, width, height)
