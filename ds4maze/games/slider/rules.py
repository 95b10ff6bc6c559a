"""The slider's rules: which boards can be solved, and how tiles slide, with undo, hints and a cursor.

A board is a list of tiles. A place is an index into it, counted row by row, and tile n belongs at place n - 1.
"""

from collections.abc import Sequence
from itertools import combinations
from typing import Annotated, NamedTuple

from ds4maze.engine.actions import DIRECTIONS, Action
from ds4maze.engine.controls import Controls, Press
from ds4maze.engine.cues import Cue
from ds4maze.engine.game import Game, Ms, Outcome
from ds4maze.engine.schema import JsonObject
from ds4maze.engine.steering import Flick, TiltResponse
from ds4maze.errors import BadInput
from ds4maze.games.slider.campaign import PUZZLES
from ds4maze.graphics.geometry import Point, sign

# Frozen: these are in no setup, so old recordings replay only while they keep their values.
GAP = 0  # stands for the gap among the tiles
MIN_SIDE = 2
MAX_SIDE = 10


class SliderSetup(NamedTuple):
    """The board that the player starts from, and how it is played."""

    tiles: tuple[int, ...]  # row by row
    cols: Annotated[int, range(MIN_SIDE, MAX_SIDE + 1)]  # the tiles in a row
    tilt: TiltResponse = TiltResponse()
    cursor: bool = False  # whether a direction moves a cursor instead of sliding a tile
    blink_ms: Ms = 500  # how long the cursor is lit, and then unlit
    stage: Annotated[int, range(len(PUZZLES) + 1)] = 0  # of the campaign, if any. Only the view asks


def solved(count: int) -> tuple[int, ...]:
    """The finished board of this many places."""
    return (*range(1, count), GAP)


def is_solvable(tiles: Sequence[int], cols: int) -> bool:
    """Whether slides can put the tiles in order.

    A slide along a row keeps the tiles' order. One along a column carries a tile past cols - 1 others and moves the
    gap a row. So the sum below keeps its parity, and it is 0 when solved.
    """
    numbered = [tile for tile in tiles if tile != GAP]
    inversions = sum(1 for first, second in combinations(numbered, 2) if first > second)
    rows_from_home = (len(tiles) - 1 - tiles.index(GAP)) // cols
    return (inversions + (cols - 1) * rows_from_home) % 2 == 0


def _disorder(tiles: Sequence[int], cols: int) -> int:
    """The rows and columns between each tile and its home, and one more for each tile that is not there."""
    away = [(place, tile - 1) for place, tile in enumerate(tiles) if tile not in (GAP, place + 1)]
    return sum(1 + abs(place % cols - home % cols) + abs(place // cols - home // cols) for place, home in away)


def _check_playable(tiles: Sequence[int], cols: int) -> None:
    if not MIN_SIDE <= cols <= MAX_SIDE or len(tiles) % cols or not MIN_SIDE <= len(tiles) // cols <= MAX_SIDE:
        raise BadInput(f"the board is outside the limit of {MIN_SIDE} x {MIN_SIDE} to {MAX_SIDE} x {MAX_SIDE}")
    missing = set(range(len(tiles))) - set(tiles)
    if missing:
        raise BadInput(f"the board lacks {min(missing)}: it needs each of 0 to {len(tiles) - 1} once")
    if not is_solvable(tiles, cols):
        raise BadInput("the board cannot be solved, because its parity is odd: swap any two numbered tiles")
    if tuple(tiles) == solved(len(tiles)):
        raise BadInput("the board is already solved: move some tiles")


class Slider(Game):
    """One sliding-tile puzzle. The player wins by putting the tiles in order, and the score is the moves made."""

    def __init__(self, setup: SliderSetup) -> None:
        super().__init__()
        self.setup = setup
        _check_playable(setup.tiles, setup.cols)
        self.tiles = list(setup.tiles)
        self.cols = setup.cols
        self.rows = len(setup.tiles) // setup.cols
        self.moves = 0  # one for each tile that slides. Undoing takes them back
        self.hint: int | None = None  # the place of the tile that is hinted at
        self.was_hinted = False
        self.selected = next(tile for tile in self.tiles if tile != GAP)  # a tile, so the cursor moves with it
        self.cursor_lit = setup.cursor
        self._flick = Flick(setup.tilt)
        self._undo: list[int] = []  # the gap's place before each slide
        self._redo: list[int] = []  # the gap's place before each undo
        self._first_disorder = self._least_disorder = _disorder(self.tiles, self.cols)
        if setup.cursor:
            self.after(setup.blink_ms, self._blink)

    def on_controls(self, controls: Controls) -> None:
        presses = list(controls.presses)
        flicked = self._flick.update(controls)
        if flicked:
            presses.append(Press(flicked))
        for press in presses:
            if not self.outcome:
                self._handle_press(press)

    def state(self) -> JsonObject:
        return {"tiles": self.tiles[:], "moves": self.moves}

    def score(self) -> int | None:
        return self.moves if self.outcome is Outcome.WON else None

    def share_done(self) -> float:
        """It goes by the nearest that the tiles have come to order, since every solution must disturb some again."""
        return 1 - self._least_disorder / self._first_disorder

    @property
    def gap(self) -> int:
        """The place of the gap."""
        return self.tiles.index(GAP)

    def cell_of(self, place: int) -> Point:
        return place % self.cols, place // self.cols

    def _place_of(self, cell: Point) -> int | None:
        """None for a cell that is off the board."""
        x, y = cell
        return y * self.cols + x if 0 <= x < self.cols and 0 <= y < self.rows else None

    def _handle_press(self, press: Press) -> None:
        match press.name:
            case way if way in DIRECTIONS and self.setup.cursor:
                self._move_cursor(*DIRECTIONS[way])
            case way if way in DIRECTIONS:  # the tile that can slide this way is on the gap's other side
                x, y = self.cell_of(self.gap)
                dx, dy = DIRECTIONS[way]
                self._make_move((x - dx, y - dy))
            case Action.ACT if self.setup.cursor:
                self._make_move(self.cell_of(self.tiles.index(self.selected)))
            case Action.CLICK if press.cell:
                self._make_move(press.cell)
            case Action.SHOW if press.cell:
                self.hint = self._place_of(press.cell)
                self.was_hinted = True
            case Action.HINT if self.hint is not None:
                self._make_move(self.cell_of(self.hint))
            case Action.UNDO if self._undo:
                self._redo.append(self.gap)
                self.moves -= self._slide(self._undo.pop())
            case Action.REDO if self._redo:
                self._undo.append(self.gap)
                self.moves += self._slide(self._redo.pop())

    def _make_move(self, cell: Point) -> None:
        """Slide the tile in a cell as the player's new move, if it can slide. The cell may be off the board."""
        gap = self.gap
        place = self._place_of(cell)
        moved = 0 if place is None else self._slide(place)
        if not moved:
            self.cue(Cue.BUMP, cell)
            return
        self.moves += moved
        self._undo.append(gap)
        self._redo.clear()
        self._least_disorder = min(self._least_disorder, _disorder(self.tiles, self.cols))
        if tuple(self.tiles) == solved(len(self.tiles)):
            self.end(Outcome.WON)

    def _slide(self, place: int) -> int:
        """Push every tile from a place up to the gap, if the two are in line. Returns how many tiles moved."""
        gap = self.gap
        x, y = self.cell_of(place)
        gap_x, gap_y = self.cell_of(gap)
        in_line = x == gap_x or y == gap_y
        if place == gap or not in_line:
            return 0
        stride = sign(x - gap_x) + sign(y - gap_y) * self.cols
        for at in range(gap, place, stride):
            self.tiles[at] = self.tiles[at + stride]
        self.tiles[place] = GAP
        self.hint = None
        self.cue(Cue.TICK, (gap_x, gap_y))  # where the foremost tile comes to rest
        return (place - gap) // stride

    def _move_cursor(self, dx: int, dy: int) -> None:
        """Select the next tile in a direction, passing over the gap and wrapping round the edges."""
        x, y = self.cell_of(self.tiles.index(self.selected))
        while True:
            x, y = (x + dx) % self.cols, (y + dy) % self.rows
            self.selected = self.tiles[y * self.cols + x]
            if self.selected != GAP:
                break
        self.cursor_lit = True
        self.after(self.setup.blink_ms, self._blink)

    def _blink(self) -> None:
        self.cursor_lit = not self.cursor_lit
        self.after(self.setup.blink_ms, self._blink)
