"""A scenery is the look of one of the campaign's worlds. Free play has the workshop's."""

from collections.abc import Callable
from typing import NamedTuple

from ds4maze.games.labyrinth import campaign
from ds4maze.games.labyrinth.art import terrain, things
from ds4maze.games.labyrinth.art.worlds import arcade, castle, foundry, orbit, wood
from ds4maze.games.labyrinth.tiles import TILES
from ds4maze.graphics.scene import Art, Look


class Scenery(NamedTuple):
    """The materials of a board."""

    floor: Art
    paint_wall: Callable[..., None]  # takes the wall's neighbours and a variant
    wall_look: Look
    wall_variants: int = 6
    paint_drop: Callable[..., None] = terrain.paint_pit  # takes a variant
    ledge: int = 0x4E4E4E  # the colour of the floor's side, above a drop
    bore: things.Bore = things.IN_STONE
    rim: str = "brown"  # round a board that has no wall there


WOOD = Scenery(wood.FLOOR, wood.paint_wall, TILES["wall"][1], wall_variants=1, ledge=0x5A2E08, bore=things.IN_WOOD)

_BY_WORLD = {
    campaign.CASTLE.name: Scenery(castle.FLOOR, castle.paint_wall, Look("_|__", "ink on grey", ascii="#")),
    campaign.ARCADE.name: Scenery(
        arcade.FLOOR, arcade.paint_wall, Look("▚", "ink on blue", ascii="#"), wall_variants=2, ledge=0x875F87
    ),
    campaign.FOUNDRY.name: Scenery(
        foundry.FLOOR,
        foundry.paint_wall,
        Look("▚▚  ", "ink on brown", ascii="#"),
        paint_drop=foundry.paint_drop,
        ledge=0x870000,
    ),
    campaign.ORBIT.name: Scenery(
        orbit.FLOOR,
        orbit.paint_wall,
        Look("─o──", "ink on white", ascii="#"),
        wall_variants=2,
        paint_drop=orbit.paint_drop,
        ledge=0x4A4A78,
        rim="",
    ),
}


def scenery_of(world: str) -> Scenery:
    return _BY_WORLD.get(world, WOOD)
