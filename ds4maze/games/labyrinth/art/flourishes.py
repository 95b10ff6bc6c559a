"""The small pieces that effects are made of. Callers keep their sizes and opacities to a few values."""

from typing import TYPE_CHECKING

from ds4maze.games.labyrinth.art.pixel_art import is_small, plot_ring
from ds4maze.games.labyrinth.art.things import KEY, paint_small_key, star
from ds4maze.graphics.colour import WHITE
from ds4maze.graphics.scene import Art
from ds4maze.graphics.shapes import circle

if TYPE_CHECKING:
    from ds4maze.graphics.brush import Brush


def ring(colour: str, radius: float, opacity: float) -> Art:
    return Art(_paint_ring, (colour, opacity), 2 * radius, 2 * radius)


def twinkle(colour: str, size: float) -> Art:
    return Art(_paint_twinkle, (colour,), size, size)


def fading_key(opacity: float) -> Art:
    return Art(_paint_fading_key, (opacity,))


def _paint_fading_key(brush: "Brush", opacity: float) -> None:
    if is_small(brush):
        paint_small_key(brush)
    else:
        brush.stamp(KEY)
    brush.thin(opacity)


def _paint_ring(brush: "Brush", colour: str, opacity: float) -> None:
    if is_small(brush):
        plot_ring(brush, brush.size[0], brush.colour(colour))
        brush.thin(opacity)
        return
    radius = brush.width / 2
    brush.fill(circle(radius, radius, radius), brush.colour(colour), opacity)
    brush.erase(circle(radius, radius, radius - 0.07))


def _paint_twinkle(brush: "Brush", colour: str) -> None:
    middle = brush.width / 2
    if is_small(brush):
        rows = [".#.", "#w#", ".#."] if brush.width * brush.scale >= 2.5 else ["w"]
        brush.dots(rows, {"#": brush.colour(colour), "w": WHITE})
        return
    brush.fill(star(middle, middle, middle), 0x7A4A00)
    brush.fill(star(middle, middle, 0.78 * middle), brush.colour(colour))
    brush.fill(star(middle, middle, 0.3 * middle), WHITE)
