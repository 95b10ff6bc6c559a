"""Lays the snake's body out for its scene. The middle is tiles, which seldom change, and the two ends are sprites."""

from collections import deque
from itertools import combinations, islice, product

from ds4maze.engine.actions import DIRECTIONS, OPPOSITE
from ds4maze.engine.grid import OPEN
from ds4maze.games.snake.body_art import FAR_TIP, Piece, art_of
from ds4maze.games.snake.rules import BODY, Snake
from ds4maze.graphics.geometry import Point, centre
from ds4maze.graphics.scene import Sprite
from ds4maze.graphics.styles import RAINBOW

SKIN = "green"  # unless the player has a colour
ASH = "grey"  # the colour of a snake that has died
GOLD = "yellow"  # and of one that has won

_NECK_CELLS = 2  # these and the tail's are sprites, and have the symbol BODY in the rows
_TAIL_CELLS = 2
_TIP = 0.45  # how far the tail reaches past the middle of its last cell
_NECK_FRAMES = 4  # to a cell. The head hides the neck's end, so it needs few
_TAIL_FRAMES = 8
_FIRST_SYMBOL = 0x100  # past any that a level can have

_SIDES = sorted(DIRECTIONS.values())
_FORMS = product(combinations(_SIDES, 2), (*RAINBOW, ASH), (False, True))
_WHOLE_PIECES = [Piece(front, back, colour, has_lump) for (front, back), colour, has_lump in _FORMS]
PIECES = {chr(number): piece for number, piece in enumerate(_WHOLE_PIECES, _FIRST_SYMBOL)}  # by their symbols
_SYMBOLS = {piece: symbol for symbol, piece in PIECES.items()}


class Body:
    """Follows a snake. A cell's index counts from 0 at the head, and goes on into the cells that the tail has left."""

    def __init__(self, snake: Snake) -> None:
        self.rows = snake.grid.rows[:]
        self._snake = snake
        self._cells: deque[Point] = deque(snake.body)
        self._left_cells: deque[Point] = deque(maxlen=_TAIL_CELLS)  # the latest first
        self._moves_made = snake.moves_made
        self._lumps: set[Point] = set()
        self._skin = SKIN
        self._dye = SKIN
        self._dyed = 0  # how many cells have it
        self._lay(range(len(self._cells)))

    def catch_up(self, lumps: set[Point]) -> None:
        """Make the moves that the snake has made. `lumps` are cells in which it has just eaten."""
        body = self._snake.body
        missed = self._snake.moves_made - self._moves_made
        moves = min(missed, len(body))
        if not moves:
            return
        self._moves_made = self._snake.moves_made
        self._cells.extendleft(reversed(list(islice(body, moves))))
        while len(self._cells) > len(body):
            left = self._cells.pop()
            self._left_cells.appendleft(left)
            self._lumps.discard(left)
            self._put(left, OPEN)
        if missed > moves:  # the cells that the tail left last were never seen
            self._left_cells.clear()
        self._lumps |= {cell for cell in lumps if self._snake.grid[cell] == BODY}
        self._lay(range(moves + _NECK_CELLS))
        self._lay(range(len(body) - _TAIL_CELLS, len(body)))

    def set_skin(self, colour: str) -> None:
        if colour != self._skin:
            self._skin = colour
            self._lay(range(len(self._cells)))

    def dye(self, colour: str, share: float) -> None:
        """Give a share of the body another colour, from the head on."""
        undyed = self._dyed
        self._dye, self._dyed = colour, max(undyed, int(share * len(self._cells)))
        self._lay(range(undyed, self._dyed))

    def colour_at(self, index: int) -> str:
        return self._dye if min(index, len(self._cells) - 1) < self._dyed else self._skin

    def ends(self, head_lag: float, tail_lag: float) -> list[Sprite]:
        """The tail and the neck, when each is still this share of a cell short of its true place."""
        length = len(self._cells)
        tip = length - 1 + _TIP + _rounded_to_frames(tail_lag, _TAIL_FRAMES)
        indices = {*range(_NECK_CELLS), *range(max(0, length - _TAIL_CELLS), length + 1)}
        sprites = []
        for index in sorted(indices, reverse=True):
            cell = self._cell(index)
            front_edge = index - 0.5
            start = max(0, _rounded_to_frames(head_lag, _NECK_FRAMES) - front_edge)
            tip_here = min(FAR_TIP, round(tip - front_edge, 3))
            if cell and start < min(1, tip_here):
                piece = self._piece(index, cell)._replace(start=start, tip=tip_here)
                if tip_here < FAR_TIP:
                    piece = piece._replace(has_lump=False)
                sprites.append(Sprite(centre(cell), art_of(piece)))
        return sprites

    def way_before(self) -> Point:
        """The direction of the move before the last one."""
        neck = self._cell(1)
        return _opposite(self._piece(1, neck).back) if neck else DIRECTIONS[self._snake.heading]

    def _cell(self, index: int) -> Point | None:
        beyond = index - len(self._cells)
        if beyond < 0:
            return self._cells[index] if index >= 0 else None
        return self._left_cells[beyond] if beyond < len(self._left_cells) else None

    def _piece(self, index: int, cell: Point) -> Piece:
        """The whole piece for a cell. It is straight unless the cells before and after it say otherwise."""
        front = self._side_toward(cell, self._cell(index - 1))
        back = self._side_toward(cell, self._cell(index + 1))
        if not front:
            front = _opposite(back) if back else DIRECTIONS[self._snake.heading]
        if not back or back == front:
            back = _opposite(front)
        return Piece(front, back, self.colour_at(index), cell in self._lumps)

    def _side_toward(self, cell: Point, other: Point | None) -> Point | None:
        """On a field that is two cells across and wraps, two sides lead there, and the way back is tried first."""
        for way in (OPPOSITE[self._snake.heading], *DIRECTIONS):
            if self._snake.ahead(cell, way) == other:
                return DIRECTIONS[way]
        return None

    def _lay(self, indices: range) -> None:
        length = len(self._cells)
        for index in range(max(0, indices.start), min(length, indices.stop)):
            cell = self._cells[index]
            if _NECK_CELLS <= index < length - _TAIL_CELLS:
                piece = self._piece(index, cell)
                front, back = sorted((piece.front, piece.back))  # a whole piece looks the same both ways
                self._put(cell, _SYMBOLS[piece._replace(front=front, back=back)])
            else:
                self._put(cell, BODY)

    def _put(self, cell: Point, symbol: str) -> None:
        x, y = cell
        self.rows[y] = self.rows[y][:x] + symbol + self.rows[y][x + 1 :]


def _opposite(side: Point) -> Point:
    return -side[0], -side[1]


def _rounded_to_frames(share: float, frames: int) -> float:
    return round(share * frames) / frames
