"""Draws the labyrinth. The marble and the guards are placed more finely than the tiles, by columns and half rows."""

from ds4maze.engine.view import Verdict, View
from ds4maze.games.labyrinth.physics import UNIT
from ds4maze.games.labyrinth.rules import Labyrinth
from ds4maze.games.labyrinth.tiles import TILES
from ds4maze.graphics.camera import Camera, Look
from ds4maze.graphics.canvas import Canvas
from ds4maze.graphics.geometry import Point, Size
from ds4maze.graphics.styles import parse_style

LOOKS = {tile.symbol: look for tile, look in TILES.values()}
SIGHT = Size(19, 11)  # the cells that stay in view however far the camera zooms in
SMALLEST_BALL = 2  # columns


class LabyrinthView(View):
    """Shows the part of the board that is around the marble."""

    def __init__(self, game: Labyrinth) -> None:
        self.game = game
        self._camera = Camera(game.world.grid.size, SIGHT)
        # A recording may hold a tile that has no look here. That one is drawn as its symbol.
        self._palettes = [tuple((symbol, LOOKS.get(symbol, Look(symbol))) for symbol in game.world.tiles)]

    def draw(self, canvas: Canvas, ghost: Point | None = None) -> None:
        game, marble = self.game, self.game.marble
        self._camera.aim(canvas, marble.cell)
        self._camera.draw_rows(game.world.grid.rows, self._palettes)
        if ghost:
            self._draw_ghost(canvas, ghost)
        for guard in game.patrol.guards:
            self._draw_face(canvas, (guard.x, guard.y), "><", "bold ink on red")
        if game.dazed:
            self._draw_face(canvas, (marble.x, marble.y), "xx", "bold ink on orange")
        else:
            self._draw_marble(canvas, (marble.x, marble.y))

    def status(self) -> str:
        game = self.game
        keys = f"  keys {game.keys}" if game.keys else ""
        return f"stage {game.setup.stage}{keys}  {game.setup.title}"

    def verdict(self) -> Verdict:
        falls = self.game.falls
        times = "time" if falls == 1 else "times"
        return Verdict("You're out! You win", f"Sent back {falls} {times}." if falls else "A clean run.")

    def _locate(self, at: Point) -> tuple[int, int, int]:
        """The left column, the top half row and the size of a ball. A column is about as wide as half a row is high."""
        camera = self._camera
        size = max(SMALLEST_BALL, camera.cell_width // 2)
        left = camera.left + _centred_start(at[0], camera.cell_width, size)
        top = 2 * camera.top + _centred_start(at[1], 2 * camera.cell_height, size)
        return left, top, size

    def _draw_marble(self, canvas: Canvas, at: Point) -> None:
        left, top, size = self._locate(at)
        if canvas.ascii_only:
            canvas.text(left, (top + size // 2) // 2, "@@", "bold yellow")
            return
        for row in range(top // 2, (top + size + 1) // 2):
            if 2 * row < top:
                glyph = "▄"
            elif 2 * row + 1 >= top + size:
                glyph = "▀"
            else:
                glyph = "█"
            for x in range(left, left + size):
                _draw_over_tile(canvas, x, row, glyph, "fill yellow")

    def _draw_ghost(self, canvas: Canvas, at: Point) -> None:
        """It is shaded where the marble is solid, so that the two differ in more than colour."""
        left, top, size = self._locate(at)
        glyph = "%" if canvas.ascii_only else "▒"
        first_row = (top + 1) // 2
        for row in range(first_row, first_row + size // 2):
            for x in range(left, left + size):
                _draw_over_tile(canvas, x, row, glyph, "grey")

    def _draw_face(self, canvas: Canvas, at: Point, face: str, style: str) -> None:
        left, top, size = self._locate(at)
        canvas.text(left, (top + size // 2) // 2, face.center(size), style)


def _draw_over_tile(canvas: Canvas, x: int, y: int, glyph: str, style: str) -> None:
    """Keep the background that is there, so that the tile shows round the glyph."""
    background = parse_style(canvas.style_at(x, y)).background
    canvas.text(x, y, glyph, f"{style} on {background}" if background else style)


def _centred_start(position: int, cell_size: int, size: int) -> int:
    """Where something of `size` starts if its middle is at a position of the physics. It rounds to the nearest."""
    twice_middle = 2 * position * cell_size // UNIT
    return (twice_middle - size + 1) // 2
