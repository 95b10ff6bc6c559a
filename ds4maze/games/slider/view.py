"""Draws the slider. Each tile has the colour of its home, so a solved board is a rainbow from corner to corner."""

from ds4maze.engine.actions import DIRECTION_OF, Action
from ds4maze.engine.view import Verdict, View
from ds4maze.games.slider.rules import GAP, Slider
from ds4maze.graphics.canvas import Canvas
from ds4maze.graphics.geometry import Point, Size, sign
from ds4maze.graphics.styles import RAINBOW

ARROWS: dict[str, str] = {Action.UP: "▲", Action.DOWN: "▼", Action.LEFT: "◄", Action.RIGHT: "►"}

# The columns and rows from one tile to the next, including the space between them.
FEWEST_COLS = 5
ROOMY_COLS = 7  # even a flat tile gets these if there is room, to fit its number, a hint and the cursor
MOST_ROWS = 8
FEWEST_ROWS_WITH_SPACE = 3  # flatter tiles cannot spare a row between them


class SliderView(View):
    """Shows the whole board with tiles as large as fit, and finds the tile under the mouse."""

    def __init__(self, game: Slider) -> None:
        self.game = game
        self.min_size = Size(max(View.min_size.cols, game.cols * FEWEST_COLS), max(View.min_size.rows, game.rows))
        self._corner = (0, 0)  # of the board, as it was last drawn
        self._spacing = Size(1, 1)  # from one tile to the next, as they were last drawn

    def draw(self, canvas: Canvas, ghost: Point | None = None) -> None:
        slider = self.game
        self._spacing = self._spacing_to_fit(canvas)
        across, down = self._spacing
        tile_width = across - 1
        tile_height = down - 1 if down >= FEWEST_ROWS_WITH_SPACE else down
        board_width = across * (slider.cols - 1) + tile_width
        board_height = down * (slider.rows - 1) + tile_height
        left = (canvas.width - board_width) // 2
        top = (canvas.height - board_height + 1) // 2
        self._corner = left, top
        canvas.frame(left - 1, top, board_width + 2, board_height)
        for place, tile in enumerate(slider.tiles):
            if tile != GAP:
                x, y = slider.cell_of(place)
                self._draw_tile(canvas.part(left + x * across, top + y * down, tile_width, tile_height), tile, place)

    def status(self) -> str:
        slider = self.game
        if slider.hint is None:
            return f"moves {slider.moves}"
        return f"moves {slider.moves}  hint: {slider.tiles[slider.hint]} {self._way_to_gap(slider.hint)}"

    def verdict(self) -> Verdict:
        return Verdict("Solved! You win")

    def cell_at(self, at: Point) -> Point | None:
        x = (at[0] - self._corner[0]) // self._spacing.cols
        y = (at[1] - self._corner[1]) // self._spacing.rows
        return (x, y) if 0 <= x < self.game.cols and 0 <= y < self.game.rows else None

    def _spacing_to_fit(self, canvas: Canvas) -> Size:
        """A tile looks square when it has about twice as many columns as rows."""
        down = max(1, min(MOST_ROWS, (canvas.height - 1) // self.game.rows))
        wanted_across = max(ROOMY_COLS, down * 2 + 1)
        across = max(FEWEST_COLS, min(wanted_across, (canvas.width - 2) // self.game.cols))
        return Size(across, min(down, across // 2))

    def _draw_tile(self, canvas: Canvas, tile: int, place: int) -> None:
        slider = self.game
        colour = self._colour(tile)
        label = str(tile)
        if place == slider.hint:
            colour = "white"
            label = f"{label} {ARROWS[self._way_to_gap(place)]}"
        if slider.setup.cursor and tile == slider.selected and not slider.outcome:
            label = f"[{label}]"  # only the fill blinks, so the cursor can always be seen
            if slider.cursor_lit:
                colour = "grey"
        style = f"bold ink on {colour}"
        for y, line in enumerate(_tile_lines(canvas)):
            canvas.text(0, y, line, style)
        canvas.centre((canvas.height - 1) // 2, label, style)

    def _colour(self, tile: int) -> str:
        """Tiles whose homes are on one diagonal share a colour."""
        slider = self.game
        x, y = slider.cell_of(tile - 1)
        gap_diagonal = (slider.cols - 1) + (slider.rows - 1)
        return RAINBOW[(x + y) * (len(RAINBOW) - 1) // (gap_diagonal - 1)]

    def _way_to_gap(self, place: int) -> str:
        x, y = self.game.cell_of(place)
        gap_x, gap_y = self.game.cell_of(self.game.gap)
        return DIRECTION_OF.get((sign(gap_x - x), sign(gap_y - y)), Action.UP)  # a recording may hint at any place


def _tile_lines(canvas: Canvas) -> list[str]:
    """A blank tile that fills the canvas. In ASCII it has an outline, since there may be no colour to show it."""
    if not canvas.ascii_only or canvas.height < 2:
        return [" " * canvas.width] * canvas.height
    side = "|" + " " * (canvas.width - 2) + "|"
    edge = "+" + "-" * (canvas.width - 2) + "+"
    if canvas.height == 2:
        return [side, edge]
    return [edge, *[side] * (canvas.height - 2), edge]
