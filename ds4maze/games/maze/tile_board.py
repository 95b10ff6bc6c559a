"""How a maze that has more than walls is drawn: the art, the look and the words for each tile, and the board."""

from collections.abc import Callable, Sequence
from functools import partial

from ds4maze.engine.grid import OPEN, WALL
from ds4maze.engine.view import Meaning
from ds4maze.games.maze import art, backdrop_art, tile_art, tiles, world_art
from ds4maze.graphics.geometry import Size
from ds4maze.graphics.motion import chance
from ds4maze.graphics.neighbours import neighbours
from ds4maze.graphics.scene import Art, Board, Look
from ds4maze.graphics.walls import casting

SIGHT_ROWS = 14  # fewer than a random maze has, so that at 80 x 24 a tile is three half blocks high
AVATAR_PERCENT = 32  # of the way down the canvas, which leaves room above for the crusher
_WORLDS_OF_BRICKS = (1, 2)
_PLANT_SHARE = 0.3

MEANINGS = {
    tiles.GEM: Meaning([tile_art.GEM], Look(" ", "bold cyan", "◆", ascii="$"), "gem: costs 5 s if missed"),
    tiles.CRACKED: Meaning([tile_art.CRACKED], Look("▒", "grey", ascii=":"), "cracked stone: gives way"),
    tiles.LEFT_BELT: Meaning([tile_art.belt(-1)], Look("<", "bold green"), "belt: carries you left"),
    tiles.RIGHT_BELT: Meaning([tile_art.belt(1)], Look(">", "bold green"), "belt: carries you right"),
    tiles.SPRING: Meaning([tile_art.SPRING], Look("Z", "bold pink"), "spring: throws you up"),
    tiles.SPIKES: Meaning([tile_art.SPIKES], Look("▲", "bold red", ascii="^"), "spikes: you lose"),
}


def _wall_look(world: int) -> Look:
    return Look("█", f"fill {world_art.MATERIALS[world].text_style}")


def make_board(size: Size, world_at: Callable[[int], int]) -> Board:
    """`world_at` gives the number of the world, from 0, whose look a row has."""
    looks = [(symbol, meaning.look) for symbol, meaning in MEANINGS.items()]
    return Board(
        size,
        sight=Size(size.cols, SIGHT_ROWS),
        legends=[((WALL, _wall_look(world)), (OPEN, Look()), *looks) for world in range(len(world_art.MATERIALS))],
        legend_at=world_at,
        art_at=partial(_art_at, world_at),
        band=(AVATAR_PERCENT, AVATAR_PERCENT),
    )


def _art_at(world_at: Callable[[int], int], rows: Sequence[str], x: int, y: int) -> list[Art]:
    world, symbol = world_at(y), rows[y][x]
    around = neighbours(rows, x, y, WALL, beyond=symbol == WALL)
    layers = [art.FINISH if y == len(rows) - 1 else world_art.backdrop(world, x, y)]
    if symbol == WALL:
        is_covered = y == 0 or tiles.TILES[rows[y - 1][x]].blocks
        return [*layers, world_art.wall(world, _variant(world, x, y), around.sides._replace(up=is_covered))]
    if y < len(rows) - 1:
        layers += backdrop_art.pieces_at(world, x, y)
    if shadows := casting(around):
        layers.append(art.shadow(shadows))
    if way := tiles.TILES[symbol].carries:
        layers.append(tile_art.belt(way, is_between=x % 2 == 1 and symbol * 2 in rows[y][x - 1 : x + 2]))
    elif symbol == tiles.GEM:
        layers.append(tile_art.gem_part(0, 0))
    elif symbol != OPEN:
        layers += MEANINGS[symbol].art
    elif world == world_art.GARDEN and around.down and chance(x, y) < _PLANT_SHARE:
        layers.append(world_art.plant(world, _variant(world, x, y)))
    return layers + _gems_beside(rows, x, y)


def _gems_beside(rows: Sequence[str], x: int, y: int) -> list[Art]:
    """The parts of the gems to the left, to the right and below that reach into this tile."""
    beside = neighbours(rows, x, y, tiles.GEM)
    ways = (beside.left, -1, 0), (beside.right, 1, 0), (beside.down, 0, 1)
    return [tile_art.gem_part(dx, dy) for is_gem, dx, dy in ways if is_gem]


def _variant(world: int, x: int, y: int) -> int:
    """The two halves of a brick have an even variant and the odd one after it."""
    if world in _WORLDS_OF_BRICKS:
        brick, half = divmod(x + y, 2)
        return 2 * int(chance(brick, y) * world_art.VARIANTS / 2) + half
    return int(chance(y, x) * world_art.VARIANTS)
