"""Shows the slider. In text each tile has the colour of its home, so a solved board is a rainbow."""

from ds4maze.engine.actions import DIRECTION_OF, Action
from ds4maze.engine.view import Moment, Verdict, View
from ds4maze.games.slider.rules import GAP, Slider
from ds4maze.graphics.geometry import Size, sign
from ds4maze.graphics.scene import Board, Look, Scene, Sprite, TextLayout
from ds4maze.graphics.styles import RAINBOW

ARROWS: dict[str, str] = {Action.UP: "▲", Action.DOWN: "▼", Action.LEFT: "◄", Action.RIGHT: "►"}

FEWEST_COLS = 5  # from one tile to the next in text, including the space between them
SQUARE_TILES = TextLayout(fewest_cols=FEWEST_COLS, spare_cols=1, most_rows=8)
WIDE_TILES = SQUARE_TILES._replace(spare_cols=3)  # so that a flat tile still fits its number, a hint and the cursor
MOST_ROWS_OF_SQUARE_TILES = 7  # more rows than this make flat tiles in a window of the usual size


class SliderView(View):
    """Shows the whole board, with tiles as large as fit."""

    def __init__(self, game: Slider) -> None:
        self.game = game
        self.min_size = Size(max(View.min_size.cols, game.cols * FEWEST_COLS), max(View.min_size.rows, game.rows))
        size = Size(game.cols, game.rows)
        self._board = Board(
            size,
            sight=size,
            legends=[((" ", Look()),)],
            art_at=lambda rows, x, y: (),
            text=SQUARE_TILES if game.rows <= MOST_ROWS_OF_SQUARE_TILES else WIDE_TILES,
            text_only=True,
        )
        self._rows = [" " * game.cols] * game.rows

    def scene(self, moment: Moment) -> Scene:
        sprites = []
        for place, tile in enumerate(self.game.tiles):
            if tile != GAP:
                x, y = self.game.cell_of(place)
                sprites.append(Sprite((x + 0.5, y + 0.5), None, self._look(tile, place)))
        return Scene(self._board, self._rows, sprites)

    def status(self) -> str:
        slider = self.game
        if slider.hint is None:
            return f"moves {slider.moves}"
        return f"moves {slider.moves}  hint: {slider.tiles[slider.hint]} {self._way_to_gap(slider.hint)}"

    def verdict(self) -> Verdict:
        return Verdict("Solved! You win")

    def _look(self, tile: int, place: int) -> Look:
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
        return Look(" ", f"bold ink on {colour}", label, apart=True, outlined=True)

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
