"""How the slider looks: solved, its tiles make a rainbow from corner to corner."""

from ds4maze.engine.actions import DIRECTION_OF
from ds4maze.engine.view import Verdict, View
from ds4maze.games.slider.rules import Slider
from ds4maze.graphics.canvas import Canvas
from ds4maze.graphics.geometry import Point, Size, sign
from ds4maze.graphics.styles import RAINBOW

ARROWS = {"up": "▲", "down": "▼", "left": "◄", "right": "►"}
TALLEST = 8


class SliderView(View):
    def __init__(self, game: Slider) -> None:
        self.game = game
        self.min_size = Size(max(30, game.cols * 5), max(10, game.rows))
        self._corner = (0, 0)
        self._pitch = (1, 1)  # from one tile to the next

    def draw(self, canvas: Canvas, ghost: Point | None = None) -> None:
        slider = self.game
        down = max(1, min(TALLEST, (canvas.height - 1) // slider.rows))
        across = max(5, min(max(7, down * 2 + 1), (canvas.width - 2) // slider.cols))
        down = min(down, across // 2)
        height = down - (down > 2)  # small tiles can spare no row between them
        board_width, board_height = across * slider.cols - 1, down * (slider.rows - 1) + height
        left, top = (canvas.width - board_width) // 2, (canvas.height - board_height + 1) // 2
        self._corner, self._pitch = (left, top), (across, down)
        canvas.frame(left - 1, top, board_width + 2, board_height)
        for place, tile in enumerate(slider.tiles):
            if tile:
                x, y = slider.point(place)
                self._draw_tile(canvas.part(left + x * across, top + y * down, across - 1, height), tile, place)

    def status(self) -> str:
        hint = self.game.hint
        return f"moves {self.game.moves}" + (
            "" if hint is None else f"  hint: {self.game.tiles[hint]} {self._way(hint)}"
        )

    def verdict(self) -> Verdict:
        return Verdict("Solved! You win", "")

    def cell_at(self, at: Point) -> Point | None:
        x, y = ((at[axis] - self._corner[axis]) // self._pitch[axis] for axis in (0, 1))
        return (x, y) if 0 <= x < self.game.cols and 0 <= y < self.game.rows else None

    def _draw_tile(self, canvas: Canvas, tile: int, place: int) -> None:
        slider = self.game
        diagonals = slider.cols + slider.rows - 3  # the last is the gap's
        colour = RAINBOW[sum(slider.point(tile - 1)) * (len(RAINBOW) - 1) // diagonals]
        label = str(tile)
        if place == slider.hint:
            colour, label = "white", f"{label} {ARROWS[self._way(place)]}"
        if slider.cursor_lit and tile == slider.selected and not slider.outcome:
            colour, label = "white", f"[{label}]"
        style, width = f"bold ink on {colour}", canvas.width
        lines = [" " * width] * canvas.height
        if canvas.ascii_only and canvas.height >= 2:  # there may be no colour to show the tile's edges
            lines = ["|" + " " * (width - 2) + "|"] * canvas.height
            lines[-1] = "+" + "-" * (width - 2) + "+"
            lines[0] = lines[-1] if canvas.height >= 3 else lines[0]
        for y, line in enumerate(lines):
            canvas.text(0, y, line, style)
        canvas.centre((canvas.height - 1) // 2, label, style)

    def _way(self, place: int) -> str:
        (x, y), (gap_x, gap_y) = self.game.point(place), self.game.point(self.game.tiles.index(0))
        return DIRECTION_OF.get((sign(gap_x - x), sign(gap_y - y)), "up")
