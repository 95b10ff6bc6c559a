"""Shows the labyrinth: its tiles, the marble and the guards."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from ds4maze.engine.view import Moment, Verdict, View
from ds4maze.games.labyrinth.physics import UNIT
from ds4maze.games.labyrinth.rules import Labyrinth
from ds4maze.games.labyrinth.tiles import TILES
from ds4maze.graphics.geometry import Point, Size, Spot
from ds4maze.graphics.scene import Art, Board, Look, Scene, Sprite
from ds4maze.graphics.shapes import Box, circle

if TYPE_CHECKING:
    from ds4maze.graphics.brush import Brush

LOOKS = {tile.symbol: look for tile, look in TILES.values()}
SIGHT = Size(19, 11)  # the cells that stay in view however far the camera zooms in

MARBLE = Look("█", "fill yellow", ascii="@", by_halves=True)
DAZED_MARBLE = Look("", "bold ink on orange", "xx")
GHOST = Look("▒", "grey", ascii="%")
GUARD = Look("", "bold ink on red", "><")
BALL_SIZE = (0.5, 0.5)


class LabyrinthView(View):
    """Shows the part of the board that is around the marble."""

    def __init__(self, game: Labyrinth) -> None:
        self.game = game
        legend = tuple((symbol, LOOKS.get(symbol, Look(symbol))) for symbol in game.world.tiles)
        self._board = Board(game.world.grid.size, SIGHT, [legend], _tile_art, Art(_paint_tile, (" ",)))

    def scene(self, moment: Moment) -> Scene:
        game = self.game
        at = _spot((game.marble.x, game.marble.y))
        sprites = [_ball(_spot(moment.ghost), "grey", GHOST)] if moment.ghost else []
        sprites += [_ball(_spot((guard.x, guard.y)), "red", GUARD) for guard in game.patrol.guards]
        sprites.append(_ball(at, "yellow", DAZED_MARBLE if game.dazed else MARBLE))
        return Scene(self._board, game.world.grid.rows, sprites, at)

    def status(self) -> str:
        game = self.game
        keys = f"  keys {game.keys}" if game.keys else ""
        return f"stage {game.setup.stage}{keys}  {game.setup.title}"

    def verdict(self) -> Verdict:
        falls = self.game.falls
        times = "time" if falls == 1 else "times"
        return Verdict("You're out! You win", f"Sent back {falls} {times}." if falls else "A clean run.")


def _spot(position: Point) -> Spot:
    return position[0] / UNIT, position[1] / UNIT


def _ball(at: Spot, colour: str, look: Look) -> Sprite:
    return Sprite(at, Art(_paint_ball, (colour,), *BALL_SIZE), look, BALL_SIZE)


def _tile_art(rows: Sequence[str], x: int, y: int) -> list[Art]:
    return [Art(_paint_tile, (rows[y][x],))]


def _paint_tile(brush: "Brush", symbol: str) -> None:
    brush.fill(Box(0, 0, 1, 1), 0x875F00 if symbol == "*" else 0xD7AF87)
    if symbol not in " *":
        brush.write(symbol, (0.5, 0.5), 0.6, 0x121212)


def _paint_ball(brush: "Brush", colour: str) -> None:
    brush.fill(circle(0.25, 0.25, 0.25), brush.colour(colour))
