"""How breakout looks. A dot is a column wide and half a row high at 80 x 24, and scales with the window."""

from ds4maze.engine.game import Outcome
from ds4maze.engine.view import Verdict, View
from ds4maze.games.breakout.blocks import BLOCK_WIDTH, COLS, ROWS
from ds4maze.games.breakout.rules import UNIT, Breakout
from ds4maze.graphics.canvas import Backdrop, Canvas
from ds4maze.graphics.geometry import Point, Size
from ds4maze.graphics.styles import RAINBOW

# By symbol: the glyph, its stand-in in ASCII, and the style, into which goes the row's colour.
LOOKS = {
    "1": ("▇", "=", "{}"),
    "2": (" ", "%", "bold ink on {}"),
    "3": (" ", "#", "bold ink on white"),
    "<": ("◄", "<", "ink on {}"),
    ">": ("►", ">", "ink on {}"),
    "*": ("╬", "X", "grey"),
}


class BreakoutView(View):
    min_size = Size(COLS * 3 + 2, ROWS + 1)

    def __init__(self, game: Breakout) -> None:
        self.game = game
        self._backdrop = Backdrop()

    def draw(self, canvas: Canvas, ghost: Point | None = None) -> None:
        game = self.game
        tall = max(1, (canvas.height - 1) // ROWS)
        wide = max(3, min((canvas.width - 2) // COLS, BLOCK_WIDTH * tall + 2))
        left, top = (canvas.width - wide * COLS) // 2, max(1, (canvas.height - tall * ROWS) // 2)

        def paint_blocks(canvas: Canvas) -> None:
            canvas.frame(left, top, wide * COLS, canvas.height)  # it has no bottom
            for block in game.blocks.all:
                glyph, plain, style = LOOKS[block.symbol]
                face = (plain if canvas.ascii_only else glyph) * (wide - 1)
                if block.hits > 1:
                    face = str(block.hits).center(len(face), face[0])
                x, style = left + block.x * wide // BLOCK_WIDTH, style.format(RAINBOW[block.row % len(RAINBOW)])
                for y in range(tall):
                    canvas.text(x, top + block.row * tall + y, face, style)

        self._backdrop.draw(canvas, (game.stage, game.blocks.changes), paint_blocks)
        field = canvas.part(left, top, wide * COLS, tall * ROWS)

        def column(x: int) -> int:
            return x * wide // (BLOCK_WIDTH * UNIT)

        racket = ("=" if canvas.ascii_only else "▀") * column(2 * game.reach)
        field.text(column(game.racket - game.reach + UNIT // 2), (ROWS - 1) * tall, racket, "bold cyan")
        if game.balls:
            row, lower = divmod(game.y * tall // UNIT, 2)
            field.text(column(game.x), row, ("Oo" if canvas.ascii_only else "▀▄")[lower], "bold")
        if game.serving and not game.outcome:
            news = f"Stage {game.stage}" if game.blocks.left else f"Stage {game.stage} clear!"
            field.centre((ROWS - 5) * tall, news, "bold yellow")

    def status(self) -> str:
        game = self.game
        return f"stage {game.stage}  balls {game.balls}  score {game.points}"

    def verdict(self) -> Verdict:
        if self.game.outcome is Outcome.WON:
            return Verdict("All clear! You win", "")
        return Verdict("Game over", f"You reached stage {self.game.stage}.")
