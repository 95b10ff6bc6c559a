"""The slider's rules. Places are numbered row by row from 0, and tile 0 is the gap."""

from collections.abc import Sequence
from itertools import combinations
from typing import Annotated, NamedTuple

from ds4maze.engine.actions import DIRECTIONS
from ds4maze.engine.controls import Controls, Press
from ds4maze.engine.game import Cue, Game, Ms, Outcome
from ds4maze.engine.schema import JsonObject
from ds4maze.engine.steering import Flick, TiltResponse
from ds4maze.errors import BadInput
from ds4maze.graphics.geometry import Point, sign

MAX_SIDE = 10


class SliderSetup(NamedTuple):
    tiles: tuple[int, ...]
    cols: Annotated[int, range(2, MAX_SIDE + 1)]
    tilt: TiltResponse = TiltResponse()
    cursor: bool = False
    blink_ms: Ms = 500


def solved(count: int) -> tuple[int, ...]:
    return (*range(1, count), 0)


def is_solvable(tiles: Sequence[int], cols: int) -> bool:
    """A slide along a row keeps the tiles' order. One along a column carries a tile past cols - 1 others and
    moves the gap a row. So this sum keeps its parity, and it is 0 when solved.
    """
    inversions = sum(a > b for a, b in combinations([tile for tile in tiles if tile], 2))
    rows_from_home = (len(tiles) - 1 - tiles.index(0)) // cols
    return (inversions + (cols - 1) * rows_from_home) % 2 == 0


def _check(tiles: Sequence[int], cols: int) -> None:
    if not 2 <= cols <= MAX_SIDE or len(tiles) % cols or not 2 <= len(tiles) // cols <= MAX_SIDE:
        raise BadInput("the board is outside the limit of 2 x 2 to 10 x 10")
    if missing := set(range(len(tiles))) - set(tiles):
        raise BadInput(f"the board lacks {min(missing)}: it needs each of 0 to {len(tiles) - 1} once")
    if not is_solvable(tiles, cols):
        raise BadInput("the board cannot be solved, because its parity is odd: swap any two numbered tiles")
    if tuple(tiles) == solved(len(tiles)):
        raise BadInput("the board is already solved: move some tiles")


class Slider(Game):
    def __init__(self, setup: SliderSetup) -> None:
        super().__init__()
        self.setup = setup
        _check(setup.tiles, setup.cols)
        self.tiles = list(setup.tiles)
        self.cols, self.rows = setup.cols, len(setup.tiles) // setup.cols
        self.moves = 0
        self.hint: int | None = None  # a place
        self.selected = next(tile for tile in self.tiles if tile)  # a tile, so the cursor rides with it
        self.cursor_lit = setup.cursor
        self._flick = Flick(setup.tilt)
        self._undo: list[int] = []  # where the gap was
        self._redo: list[int] = []
        if setup.cursor:
            self.after(setup.blink_ms, self._blink)

    def on_controls(self, controls: Controls) -> None:
        flick = self._flick.update(controls)
        for press in (*controls.presses, *([Press(flick)] if flick else [])):
            if not self.outcome:
                self._obey(press)

    def state(self) -> JsonObject:
        return {"tiles": self.tiles[:], "moves": self.moves}

    def score(self) -> int | None:
        return self.moves if self.outcome is Outcome.WON else None

    def point(self, place: int) -> Point:
        return place % self.cols, place // self.cols

    def _place(self, at: Point) -> int | None:
        return at[1] * self.cols + at[0] if 0 <= at[0] < self.cols and 0 <= at[1] < self.rows else None

    def _obey(self, press: Press) -> None:
        gap = self.tiles.index(0)
        match press.name:
            case way if way in DIRECTIONS and self.setup.cursor:
                self._move_cursor(*DIRECTIONS[way])
            case way if way in DIRECTIONS:
                (x, y), (dx, dy) = self.point(gap), DIRECTIONS[way]
                self._play(self._place((x - dx, y - dy)))
            case "act" if self.setup.cursor:
                self._play(self.tiles.index(self.selected))
            case "click" if press.cell:
                self._play(self._place(press.cell))
            case "show" if press.cell:
                self.hint = self._place(press.cell)
            case "hint" if self.hint is not None:
                self._play(self.hint)
            case "undo" if self._undo:
                self._redo.append(gap)
                self.moves -= self._slide(self._undo.pop())
            case "redo" if self._redo:
                self._undo.append(gap)
                self.moves += self._slide(self._redo.pop())

    def _play(self, place: int | None) -> None:
        gap = self.tiles.index(0)
        if place is None or (moved := self._slide(place)) == 0:
            self.cues.add(Cue.BUMP)
            return
        self.moves += moved
        self._undo.append(gap)
        self._redo.clear()
        if tuple(self.tiles) == solved(len(self.tiles)):
            self.end(Outcome.WON)

    def _slide(self, place: int) -> int:
        """Push every tile from a place to the gap, if they are in line. Returns how many moved."""
        gap = self.tiles.index(0)
        (x, y), (gap_x, gap_y) = self.point(place), self.point(gap)
        if (x == gap_x) == (y == gap_y):
            return 0
        stride = sign(x - gap_x) + sign(y - gap_y) * self.cols
        for at in range(gap, place, stride):
            self.tiles[at], self.tiles[at + stride] = self.tiles[at + stride], 0
        self.hint = None
        self.cues.add(Cue.TICK)
        return (place - gap) // stride

    def _move_cursor(self, dx: int, dy: int) -> None:
        x, y = self.point(self.tiles.index(self.selected))
        self.selected = 0
        while not self.selected:
            x, y = (x + dx) % self.cols, (y + dy) % self.rows
            self.selected = self.tiles[y * self.cols + x]
        self.cursor_lit = True
        self.after(self.setup.blink_ms, self._blink)

    def _blink(self) -> None:
        self.cursor_lit = not self.cursor_lit
        self.after(self.setup.blink_ms, self._blink)
