"""Shows the slider: tiles in a tray, which form a picture. Small tiles, and text, form a rainbow."""

from functools import lru_cache
from math import inf
from typing import NamedTuple

from ds4maze.engine.actions import DIRECTION_OF, DIRECTIONS, Action
from ds4maze.engine.game import Outcome
from ds4maze.engine.view import Meaning, Moment, Verdict, View
from ds4maze.games.slider import art, cards, effects, tray
from ds4maze.games.slider.campaign import PUZZLES
from ds4maze.games.slider.materials import MATERIALS, WOOD
from ds4maze.games.slider.pictures import picture_for
from ds4maze.games.slider.rules import GAP, Slider
from ds4maze.graphics.geometry import Size, Spot, centre, sign
from ds4maze.graphics.scene import Board, Look, Scene, Sprite, TextLayout
from ds4maze.graphics.styles import RAINBOW

ARROWS: dict[str, str] = {Action.UP: "▲", Action.DOWN: "▼", Action.LEFT: "◄", Action.RIGHT: "►"}

SUBJECT_HEIGHT = 0.35  # how far down a picture its subject is. The focus goes there, so that banners leave it clear
FEWEST_BLOCKS = 6  # a smaller tile would be little but its number and its seam

FEWEST_COLS = 5  # from one tile to the next in text, including the space between them
SQUARE_TILES = TextLayout(fewest_cols=FEWEST_COLS, spare_cols=1, most_rows=8, apart=True)
WIDE_TILES = SQUARE_TILES._replace(spare_cols=3)  # so that a flat tile still fits its number, a hint and the cursor
MOST_ROWS_OF_SQUARE_TILES = 7  # more rows than this make flat tiles in a window of the usual size


class TileSprites(NamedTuple):
    piece: Sprite
    face: Sprite
    number: Sprite


class SliderView(View):
    """Shows the whole board, with tiles as large as fit. They are all sprites, since any of them may move."""

    def __init__(self, game: Slider) -> None:
        self.game = game
        self.min_size = Size(max(View.min_size.cols, game.cols * FEWEST_COLS), max(View.min_size.rows, game.rows))
        self._puzzle = PUZZLES[game.setup.stage - 1] if game.setup.stage else None
        self._par = self._puzzle.par if self._puzzle else None
        self.picture = self._puzzle.picture if self._puzzle else picture_for(game.setup.tiles)
        material = MATERIALS[self._puzzle.world] if self._puzzle else WOOD
        size = Size(game.cols, game.rows)
        self._board = Board(
            size,
            sight=size,
            legends=[()],
            art_at=lambda rows, x, y: (),
            ground=tray.floor(material),
            margin=tray.margin(size),
            text=SQUARE_TILES if game.rows <= MOST_ROWS_OF_SQUARE_TILES else WIDE_TILES,
            fewest_blocks=FEWEST_BLOCKS,
        )
        self._rows = [""] * game.rows  # without symbols, since only the floor lies beneath the sprites
        self._rim = tray.rim(size, material)
        self._goal_card = cards.goal_card(self.picture, size, material)
        self._pieces = [art.piece(self.picture, size, game.cell_of(home)) for home in range(len(game.tiles))]
        self._tile_sprites = lru_cache(maxsize=2 * len(game.tiles))(self._make_sprites)

    def scene(self, moment: Moment) -> Scene:
        slider = self.game
        motion = effects.motion(slider, moment.now_ms) if moment.animated else effects.STILL
        if slider.outcome is Outcome.WON:
            since_win_ms = moment.now_ms - slider.now_ms if moment.animated else inf
            sprites = self._finale(motion, since_win_ms)
            moving = since_win_ms < effects.FINALE_MS
            focus = slider.cols / 2, slider.rows * SUBJECT_HEIGHT
        else:
            sprites = self._play(motion)
            moving = motion.moving
            focus = centre(slider.cell_of(slider.gap))
        at_home = sum(tile == place + 1 for place, tile in enumerate(slider.tiles))
        score_card = cards.score_card(self._board.size, slider.moves, at_home, self._par)
        extras = self._goal_card + score_card
        return Scene(self._board, self._rows, self._rim + sprites, focus, moving=moving, extras=extras)

    def status(self) -> str:
        slider = self.game
        parts = [_in_moves(slider.moves)]
        if slider.hint is not None:
            parts.append(f"hint: {slider.tiles[slider.hint]} {self._way_to_gap(slider.hint)}")
        if slider.was_hinted:
            parts.append("hinted: bronze at most" if self._puzzle else "hinted")
        if self._par:
            parts.append(f"par {self._par}")
        return "  ".join(parts)

    def tip(self) -> str:
        return self._puzzle.tip if self._puzzle else ""

    def legend(self) -> list[Meaning]:
        tile = self._pieces[0], art.BEVEL
        hinted = Look(" ", "bold ink on white", ARROWS[Action.RIGHT])
        return [
            Meaning([*tile, cards.FIRST_NUMBER], self._look(1, None, None), "Tile: 1 goes at the top left"),
            Meaning([*tile, art.HINT_RING], hinted, "Hint: slide this one"),
        ]

    def verdict(self) -> Verdict:
        if not self._par:
            return Verdict("Solved! You win")
        over = self.game.moves - self._par
        if not over:
            return Verdict("Solved! You win", f"You matched the par of {self._par}.")
        side = "over" if over > 0 else "under"
        return Verdict("Solved! You win", f"{_in_moves(abs(over))} {side} the par of {self._par}.")

    def _play(self, motion: effects.Motion) -> list[Sprite]:
        tiles = self._tiles(motion)
        sprites = [sprite for tile in tiles for sprite in (tile.piece, tile.face)]
        sprites += self._marks(tiles)
        sprites += [tile.number for tile in tiles]
        return sprites + motion.glints

    def _finale(self, motion: effects.Motion, since_win_ms: float) -> list[Sprite]:
        slider = self.game
        sprites: list[Sprite] = []
        for place, tile in enumerate(self._tiles(motion)):
            finish = effects.finish(slider, slider.cell_of(place), since_win_ms)
            sprites += tile if finish.is_tile else [tile.piece]
            if finish.veil:
                sprites.append(Sprite(tile.piece.at, finish.veil))
        if since_win_ms >= effects.FILL_START_MS:
            cell = slider.cell_of(slider.gap)
            at = centre(cell)
            finish = effects.finish(slider, cell, since_win_ms)
            layers = self._pieces[-1], art.BEVEL if finish.is_tile else None, finish.veil
            sprites += [Sprite(at, layer) for layer in layers if layer]
        return sprites

    def _tiles(self, motion: effects.Motion) -> list[TileSprites]:
        """In the order of their numbers, so that a move changes only the sprites of the tiles that it moves."""
        slider = self.game
        places = {tile: place for place, tile in enumerate(slider.tiles) if tile != GAP}
        tiles = []
        for tile in sorted(places):
            place = places[tile]
            offset = motion.offsets.get(slider.cell_of(place), (0, 0))
            hint = self._way_to_gap(place) if place == slider.hint else None
            lit = slider.cursor_lit if tile == self._selected else None
            tiles.append(self._tile_sprites(tile, place, offset, hint, lit))
        return tiles

    def _make_sprites(self, tile: int, place: int, offset: Spot, hint: str | None, lit: bool | None) -> TileSprites:
        """`hint` is the way that a hinted tile should go, and `lit` is None unless the tile has the cursor."""
        x, y = centre(self.game.cell_of(place))
        x, y = x + offset[0], y + offset[1]
        number = art.number(tile, at_home=tile == place + 1)
        corner = x - (1 - number.width) / 2, y - (1 - number.height) / 2
        return TileSprites(
            Sprite((x, y), self._pieces[tile - 1], self._look(tile, hint, lit)),
            Sprite((x, y), art.tile_face(self._shade(tile, len(art.FLAT_COLOURS)))),
            Sprite(corner, number),
        )

    def _marks(self, tiles: list[TileSprites]) -> list[Sprite]:
        """The hint and the cursor, which move with their tiles."""
        slider = self.game
        marks = []
        if slider.hint is not None and slider.hint != slider.gap:
            x, y = tiles[slider.tiles[slider.hint] - 1].piece.at
            dx, dy = DIRECTIONS[self._way_to_gap(slider.hint)]
            marks.append(Sprite((x, y), art.HINT_RING))
            marks.append(Sprite((x + dx, y + dy), art.arrow((dx, dy))))
        if self._selected:
            marks.append(Sprite(tiles[self._selected - 1].piece.at, art.cursor(slider.cursor_lit)))
        return marks

    @property
    def _selected(self) -> int | None:
        """The tile that shows the cursor."""
        slider = self.game
        return slider.selected if slider.setup.cursor and not slider.outcome else None

    def _look(self, tile: int, hint: str | None, lit: bool | None) -> Look:
        colour = RAINBOW[self._shade(tile, len(RAINBOW))]
        label = str(tile)
        if hint:
            colour = "white"
            label = f"{label} {ARROWS[hint]}"
        if lit is not None:
            label = f"[{label}]"  # only the fill blinks, so the cursor can always be seen
        if lit:
            colour = "grey"
        return Look(" ", f"bold ink on {colour}", label, apart=True, outlined=True)

    def _shade(self, tile: int, shades: int) -> int:
        """Which of a rainbow's shades a tile has. Tiles whose homes are on one diagonal share one."""
        slider = self.game
        x, y = slider.cell_of(tile - 1)
        gap_diagonal = (slider.cols - 1) + (slider.rows - 1)
        return (x + y) * (shades - 1) // (gap_diagonal - 1)

    def _way_to_gap(self, place: int) -> str:
        x, y = self.game.cell_of(place)
        gap_x, gap_y = self.game.cell_of(self.game.gap)
        return DIRECTION_OF.get((sign(gap_x - x), sign(gap_y - y)), Action.UP)  # a recording may hint at any place


def _in_moves(count: int) -> str:
    return "1 move" if count == 1 else f"{count} moves"
