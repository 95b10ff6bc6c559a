"""How the labyrinth looks. The marble and the guards move by columns and half rows."""

from ds4maze.engine.view import Verdict, View
from ds4maze.games.labyrinth.physics import UNIT
from ds4maze.games.labyrinth.rules import Labyrinth
from ds4maze.games.labyrinth.tiles import TILES
from ds4maze.graphics.camera import Camera, Look
from ds4maze.graphics.canvas import Canvas
from ds4maze.graphics.geometry import Point, Size

LOOKS = {tile.symbol: look for tile, look in TILES.values()}


class LabyrinthView(View):
    def __init__(self, game: Labyrinth) -> None:
        self.game = game
        self._camera = Camera(game.world.grid.size, Size(19, 11))
        self._palettes = [tuple((symbol, LOOKS.get(symbol, Look(symbol))) for symbol in game.world.tiles)]

    def draw(self, canvas: Canvas, ghost: Point | None = None) -> None:
        game, marble = self.game, self.game.marble
        self._camera.aim(canvas, marble.cell)
        self._camera.draw_rows(game.world.grid.rows, self._palettes)
        if ghost:
            self._draw_ball(canvas, ghost, "grey", "%%")
        for guard in game.patrol.guards:
            self._draw_guard(canvas, (guard.x, guard.y))
        self._draw_ball(canvas, (marble.x, marble.y), "orange" if game.dazed else "yellow", "@@")

    def status(self) -> str:
        game = self.game
        return f"stage {game.setup.stage}" + f"  keys {game.keys}" * (game.keys > 0) + f"  {game.setup.title}"

    def verdict(self) -> Verdict:
        falls = self.game.falls
        return Verdict(
            "You're out! You win",
            f"Sent back {falls} time{'s' * (falls > 1)}." if falls else "A clean run.",
        )

    def _locate(self, at: Point) -> tuple[int, int, int]:
        """The left column and upper half row of a ball half a cell across, and its size in both."""
        camera = self._camera
        size = max(2, camera.cell_width // 2)
        x = camera.left + (2 * at[0] * camera.cell_width // UNIT - size + 1) // 2
        y = 2 * camera.top + (4 * at[1] * camera.cell_height // UNIT - size + 1) // 2
        return x, y, size

    def _draw_ball(self, canvas: Canvas, at: Point, colour: str, plain: str) -> None:
        left, top, size = self._locate(at)
        if canvas.ascii_only:
            canvas.text(left, (top + size // 2) // 2, plain, f"bold {colour}")
            return
        for row in range(top // 2, (top + size + 1) // 2):
            glyph = "▄" if 2 * row < top else "▀" if 2 * row + 1 >= top + size else "█"
            for x in range(left, left + size):
                _, on, ground = canvas.style_at(x, row).rpartition("on ")
                canvas.text(x, row, glyph, f"{colour} on {ground}" if on else colour)

    def _draw_guard(self, canvas: Canvas, at: Point) -> None:
        left, top, size = self._locate(at)
        canvas.text(left, (top + size // 2) // 2, "><".center(size), "bold ink on red")
