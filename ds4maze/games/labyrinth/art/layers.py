"""Says which layers of art make each tile of a board, given its neighbours."""

from collections.abc import Callable, Mapping, Sequence

from ds4maze.engine.grid import OPEN, WALL
from ds4maze.games.labyrinth.art import doors, machines, terrain, things, trinkets
from ds4maze.games.labyrinth.art.bands import simplified
from ds4maze.games.labyrinth.art.scenery import Scenery
from ds4maze.games.labyrinth.art.worlds import wood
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
_GEM, _FLAG, _DROP, _BUMPER = (SYMBOL[name] for name in ("gem", "flag", "drop", "bumper"))
_RAISED = WALL + _CLOSED_DOOR + SYMBOL["shut gate"]  # these cast shadows
_SHINING = _KEY + _EXIT + _GEM + _FLAG + _DROP + _BUMPER  # no shadow dims these
_DROP_VARIANTS = 24


def tile_layers(tiles: Mapping[str, Tile], scenery: Scenery, start: Point, rows: Rows, x: int, y: int) -> list[Art]:
    """The art of one tile, lowest first."""
    symbol = rows[y][x]
    if symbol in _SCENIC_LAYERS:
        layers = _SCENIC_LAYERS[symbol](scenery, rows, x, y)
    elif symbol in _LAYERS:
        layers = _LAYERS[symbol](rows, x, y)
    else:
        layers = [Art(things.paint_plain, (tiles[symbol],))]
    if (x, y) == start:
        layers.append(wood.START)
    shadows = walls.casting(neighbours(rows, x, y, _RAISED))
    if shadows and symbol not in _RAISED:
        height = 0 if symbol in _SHINING else len(layers)
        layers.insert(height, Art(wood.paint_shadow, (shadows,)))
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
    if any(neighbours(rows, x, y, OPEN + _KEY + _GEM + _FLAG + _DROP + _OPEN_DOOR).sides):
        return []
    return [things.FLAGSTONE] if any(neighbours(rows, x, y, _GRASS + _ICE).sides) else []


def _wall(scenery: Scenery, rows: Rows, x: int, y: int) -> list[Art]:
    joined = simplified(neighbours(rows, x, y, WALL))
    return [Art(scenery.paint_wall, (joined, _variant(x, y, scenery.wall_variants)))]


def _drop(scenery: Scenery, rows: Rows, x: int, y: int) -> list[Art]:
    joined = neighbours(rows, x, y, _DROP, beyond=True).sides
    depths = Art(scenery.paint_drop, (_variant(x, y, _DROP_VARIANTS),))
    return [depths, Art(terrain.paint_ledge, (joined, scenery.ledge))]


def _bumper(rows: Rows, x: int, y: int) -> list[Art]:
    is_in_ice = any(neighbours(rows, x, y, _ICE).sides)
    return [_ice_sheet(rows, x, y), machines.BUMPER] if is_in_ice else [machines.BUMPER]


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
    return Art(terrain.paint_ice, (_joined(rows, x, y, _ICE + _HOLE + _BUMPER),))


def _hole(scenery: Scenery, rows: Rows, x: int, y: int) -> list[Art]:
    is_in_ice = any(neighbours(rows, x, y, _ICE).sides)
    hole = Art(things.paint_hole, (things.IN_ICE if is_in_ice else scenery.bore,))
    return [_ice_sheet(rows, x, y), hole] if is_in_ice else [hole]


def _joined(rows: Rows, x: int, y: int, symbols: str) -> Neighbours:
    """Terrain runs on under walls, and so shows no edge beside them."""
    return simplified(neighbours(rows, x, y, symbols + WALL, beyond=True))


def _underlay(rows: Rows, x: int, y: int, symbols: str, colour: int) -> list[Art]:
    sides = neighbours(rows, x, y, symbols).sides
    return [Art(terrain.paint_underlay, (colour, sides))] if any(sides) else []


def _variant(x: int, y: int, variants: int = terrain.VARIANTS) -> int:
    return int(chance(x, y) * variants)


def _always(art: Art) -> Callable[[Rows, int, int], list[Art]]:
    return lambda _rows, _x, _y: [art]


_SCENIC_LAYERS = {WALL: _wall, _HOLE: _hole, _DROP: _drop}  # these differ from world to world


_LAYERS: dict[str, Callable[[Rows, int, int], list[Art]]] = {
    OPEN: _floor,
    _CLOSED_DOOR: lambda rows, x, y: [Art(doors.paint_door, (is_in_a_row(rows, x, y),))],
    _OPEN_DOOR: lambda rows, x, y: [Art(doors.paint_doorway, (is_in_a_row(rows, x, y),))],
    _GRASS: _grass,
    _TREE: _tree,
    _WATER: _water,
    _ICE: _ice,
    _KEY: lambda rows, x, y: [*_paving(rows, x, y), things.KEY],
    _EXIT: lambda rows, x, y: [Art(things.paint_exit_glow, (0, 0)), things.EXIT],
    _GEM: lambda rows, x, y: [*_paving(rows, x, y), trinkets.GEM],
    _FLAG: _always(trinkets.FLAG),
    _BUMPER: _bumper,
    SYMBOL["slope left"]: _always(Art(terrain.paint_slope, ((-1, 0),))),
    SYMBOL["slope right"]: _always(Art(terrain.paint_slope, ((1, 0),))),
    SYMBOL["slope up"]: _always(Art(terrain.paint_slope, ((0, -1),))),
    SYMBOL["slope down"]: _always(Art(terrain.paint_slope, ((0, 1),))),
    SYMBOL["switch"]: _always(machines.SWITCH),
    SYMBOL["shut gate"]: _always(Art(machines.paint_gate, (1,))),
    SYMBOL["open gate"]: _always(Art(machines.paint_gate, (0,))),
    SYMBOL["first trapdoor"]: _always(Art(machines.paint_trapdoor, (1,))),
    SYMBOL["second trapdoor"]: _always(Art(machines.paint_trapdoor, (2,))),
    SYMBOL["third trapdoor"]: _always(Art(machines.paint_trapdoor, (3,))),
    SYMBOL["spring"]: _always(machines.SPRING),
}
