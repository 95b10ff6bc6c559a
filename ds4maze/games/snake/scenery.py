"""What each of snake's worlds is made of, and the board that shows a field in one."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from ds4maze.engine.grid import OPEN, WALL
from ds4maze.games.snake import body_art, ground_art, portal_art, wall_art
from ds4maze.games.snake.body import ASH, GOLD, PIECES, SKIN
from ds4maze.games.snake.rules import BODY, Scenery, Snake
from ds4maze.graphics import walls
from ds4maze.graphics.geometry import Point, Size
from ds4maze.graphics.neighbours import Neighbours, neighbours
from ds4maze.graphics.scene import Art, Board, Legend, Look

BODY_COLOURS = ("green", "teal", "cyan", "teal", "green")  # in text, from the top of the field to its bottom
# A field larger than this may scroll, and then every edge of a check must be sent again. So its checks are larger.
LARGEST_FINELY_CHEQUERED = Size(40, 22)
LARGE_CHECK = 4  # cells

_BODY_LAYERS = {symbol: [body_art.art_of(piece)] for symbol, piece in PIECES.items()}


class Materials(NamedTuple):
    """One world's."""

    ground: Art
    wall: Callable[[Neighbours, int, int], Art]
    wall_look: Look
    rim: str  # the colour of edges that are walls


MATERIALS = {
    Scenery.PLAIN: Materials(ground_art.checks(1), wall_art.plain, Look("▓", "violet"), "violet"),
    Scenery.ORCHARD: Materials(ground_art.LAWN, wall_art.hedge, Look("▒", "pink", ascii="%"), "brown"),
    Scenery.RUINS: Materials(ground_art.FLAGSTONES, wall_art.masonry, Look("▓", "brown"), "brown"),
    Scenery.ORBIT: Materials(ground_art.SKY, wall_art.hull, Look("▓", "blue"), "blue"),
}


def board_of(snake: Snake, skin: str = "") -> Board:
    """`skin` is the snake's colour, if it is not the usual one."""
    size = snake.grid.size
    materials = MATERIALS[snake.setup.scenery]
    is_large = size.cols > LARGEST_FINELY_CHEQUERED.cols or size.rows > LARGEST_FINELY_CHEQUERED.rows
    is_bare = not snake.field.twins and not any(WALL in row for row in snake.grid.rows)
    return Board(
        size,
        sight=size,
        legends=[_legend(colour, skin or SKIN, materials) for colour in ([skin] if skin else BODY_COLOURS)],
        art_at=_body_art_at if is_bare else _Furniture(snake, materials).art_at,
        ground=ground_art.checks(LARGE_CHECK) if is_large else materials.ground,
        rim="" if snake.setup.wrap else materials.rim,
        keeps_square=True,
    )


class _Furniture:
    """The tiles of a field that has walls or portals."""

    def __init__(self, snake: Snake, materials: Materials) -> None:
        self._wall = materials.wall
        self._frames: dict[Point, list[Art]] = {}  # the parts of portals' frames that lie on each cell
        for x, y in snake.field.twins:
            for (dx, dy), part in portal_art.frame_parts(snake.grid[x, y]).items():
                self._frames.setdefault((x + dx, y + dy), []).append(part)

    def art_at(self, rows: Sequence[str], x: int, y: int) -> Sequence[Art]:
        if rows[y][x] == WALL:
            return [self._wall(neighbours(rows, x, y, WALL).sides, x, y)]
        layers = [*self._frames.get((x, y), ()), *_body_art_at(rows, x, y)]
        above = rows[y - 1] if y else ""
        if WALL not in above[max(0, x - 1) : x + 1] and rows[y][x - 1] != WALL:  # most tiles, and quick to tell
            return layers
        casting = walls.casting(neighbours(rows, x, y, WALL))
        return [wall_art.shadow(casting), *layers] if casting else layers


def _body_art_at(rows: Sequence[str], x: int, y: int) -> Sequence[Art]:
    return _BODY_LAYERS.get(rows[y][x], ())


def _legend(body_colour: str, skin: str, materials: Materials) -> Legend:
    body = Look("█", f"fill {body_colour}", ascii="o")
    field = (OPEN, Look(" ", "dim", "·", ascii=" ")), (WALL, materials.wall_look)
    portals = ((symbol, portal_art.look(symbol)) for symbol in portal_art.PAIRS)
    pieces = [symbol for symbol, piece in PIECES.items() if piece.colour in (skin, ASH, GOLD)]
    return *field, *portals, *((symbol, body) for symbol in (BODY, *pieces))
