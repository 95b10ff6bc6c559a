"""Says which layers of art make each tile of a board, given its neighbours."""

from collections.abc import Callable, Mapping, Sequence

from ds4maze.engine.grid import OPEN, WALL
from ds4maze.games.labyrinth.art import doors, terrain, things, wood
from ds4maze.games.labyrinth.art.bands import simplified
from ds4maze.games.labyrinth.tiles import SYMBOL, Tile
from ds4maze.graphics import walls
from ds4maze.graphics.geometry import Point
from ds4maze.graphics.motion import chance
from ds4maze.graphics.neighbours import Neighbours, neighbours
from ds4maze.graphics.scene import Art

Rows = Sequence[str]

_GRASS, _TREE, _WATER, _ICE, _HOLE = (SYMBOL[name] for name in ("grass", "tree", "water", "ice", "hole"))
_CLOSED_DOOR, _OPEN_DOOR = SYMBOL["closed door"], SYMBOL["open door"]
_KEY, _EXIT = SYMBOL["key"], SYMBOL["exit"]
_RAISED = WALL + _CLOSED_DOOR  # these cast shadows
_SHINING = _KEY + _EXIT  # no shadow dims these


def tile_layers(tiles: Mapping[str, Tile], start: Point, rows: Rows, x: int, y: int) -> list[Art]:
    """The art of one tile, lowest first."""
    symbol = rows[y][x]
    own_layers = _LAYERS.get(symbol)
    layers = own_layers(rows, x, y) if own_layers else [Art(things.paint_plain, (tiles[symbol],))]
    if (x, y) == start:
        layers.append(wood.START)
    shadows = walls.casting(neighbours(rows, x, y, _RAISED))
    if shadows and symbol not in _RAISED:
        height = 0 if symbol in _SHINING else len(layers)
        layers.insert(height, Art(wood.paint_shadow, (shadows,)))
    for across in (-1, 1):
        if 0 <= x + across < len(rows[y]) and rows[y][x + across] == _KEY:
            layers.append(Art(things.paint_small_key, (across,)))
    return layers


def is_in_a_row(rows: Rows, x: int, y: int) -> bool:
    """Whether the wall that a door is set in runs from left to right."""
    wall = neighbours(rows, x, y, _RAISED + _OPEN_DOOR + _TREE, beyond=True)
    return wall.left + wall.right > wall.up + wall.down


def _floor(rows: Rows, x: int, y: int) -> list[Art]:
    layers = _paving(rows, x, y)
    for near_y in range(max(0, y - 1), min(len(rows), y + 2)):
        near_x = rows[near_y].find(_EXIT, max(0, x - 1), x + 2)
        if near_x >= 0:
            layers.append(Art(things.paint_exit_glow, (near_x - x, near_y - y)))
    return layers


def _paving(rows: Rows, x: int, y: int) -> list[Art]:
    """One tile of floor amid grass or ice is a flagstone, since bare wood there would look like a gap in the art."""
    if any(neighbours(rows, x, y, OPEN + _KEY + _OPEN_DOOR).sides):
        return []
    return [things.FLAGSTONE] if any(neighbours(rows, x, y, _GRASS + _ICE).sides) else []


def _wall(rows: Rows, x: int, y: int) -> list[Art]:
    return [Art(wood.paint_wall, (simplified(neighbours(rows, x, y, WALL)),))]


def _grass(rows: Rows, x: int, y: int) -> list[Art]:
    return [_lawn(rows, x, y), Art(terrain.paint_tufts, (_variant(x, y),))]


def _tree(rows: Rows, x: int, y: int) -> list[Art]:
    return [_lawn(rows, x, y), Art(things.paint_tree, (_variant(x, y) % 2,))]


def _lawn(rows: Rows, x: int, y: int) -> Art:
    return Art(terrain.paint_grass, (_joined(rows, x, y, _GRASS + _TREE + _WATER),))


def _water(rows: Rows, x: int, y: int) -> list[Art]:
    pool = Art(terrain.paint_water, (_joined(rows, x, y, _WATER),))
    bank = _underlay(rows, x, y, _GRASS + _TREE, terrain.GRASS)
    return [*bank, pool, Art(terrain.paint_ripples, (_variant(x, y),))]


def _ice(rows: Rows, x: int, y: int) -> list[Art]:
    return [_ice_sheet(rows, x, y), Art(terrain.paint_glints, (_variant(x, y),))]


def _ice_sheet(rows: Rows, x: int, y: int) -> Art:
    return Art(terrain.paint_ice, (_joined(rows, x, y, _ICE + _HOLE),))


def _hole(rows: Rows, x: int, y: int) -> list[Art]:
    is_in_ice = any(neighbours(rows, x, y, _ICE).sides)
    hole = Art(things.paint_hole, (is_in_ice,))
    return [_ice_sheet(rows, x, y), hole] if is_in_ice else [hole]


def _joined(rows: Rows, x: int, y: int, symbols: str) -> Neighbours:
    """Terrain runs on under walls, and so shows no edge beside them."""
    return simplified(neighbours(rows, x, y, symbols + WALL, beyond=True))


def _underlay(rows: Rows, x: int, y: int, symbols: str, colour: int) -> list[Art]:
    sides = neighbours(rows, x, y, symbols).sides
    return [Art(terrain.paint_underlay, (colour, sides))] if any(sides) else []


def _variant(x: int, y: int) -> int:
    return int(chance(x, y) * terrain.VARIANTS)


_LAYERS: dict[str, Callable[[Rows, int, int], list[Art]]] = {
    OPEN: _floor,
    WALL: _wall,
    _CLOSED_DOOR: lambda rows, x, y: [Art(doors.paint_door, (is_in_a_row(rows, x, y),))],
    _OPEN_DOOR: lambda rows, x, y: [Art(doors.paint_doorway, (is_in_a_row(rows, x, y),))],
    _GRASS: _grass,
    _TREE: _tree,
    _WATER: _water,
    _ICE: _ice,
    _HOLE: _hole,
    _KEY: lambda rows, x, y: [*_paving(rows, x, y), things.KEY],
    _EXIT: lambda rows, x, y: [Art(things.paint_exit_glow, (0, 0)), things.EXIT],
}
