"""Paints medals at any size. Bronze has one star, silver two and gold three, and gold's edge is toothed."""

from math import cos, hypot, pi, sin
from typing import TYPE_CHECKING, NamedTuple

from ds4maze.engine.campaign import Medal
from ds4maze.graphics.colour import BLACK, INK, WHITE, deeper, lighter
from ds4maze.graphics.geometry import Spot
from ds4maze.graphics.shapes import Fade, Oval, Polygon, Stroke, circle

if TYPE_CHECKING:
    from ds4maze.graphics.brush import Brush


class Metal(NamedTuple):
    """Its tones, from the lightest. Each is one of the 256 colours."""

    shine: int
    light: int
    body: int
    shade: int
    deep: int


METALS = {
    Medal.BRONZE: Metal(0xFFD7AF, 0xFFAF87, 0xD7875F, 0xAF5F00, 0x5F0000),
    Medal.SILVER: Metal(0xFFFFFF, 0xE4E4E4, 0xBCBCBC, 0x808080, 0x3A3A3A),
    Medal.GOLD: Metal(0xFFFFD7, 0xFFFF5F, 0xFFD700, 0xD78700, 0x875F00),
}
# Where a medal is one flat colour: that, and the colour of what is written on it.
FLAT_FACES = {Medal.BRONZE: (0xAF5F00, WHITE), Medal.SILVER: (0xBCBCBC, INK), Medal.GOLD: (0xFFD700, INK)}
STAR_COUNTS = {None: 0, Medal.BRONZE: 1, Medal.SILVER: 2, Medal.GOLD: 3}
RIBBON_HEIGHT = 1.3  # of a medal on its ribbon, in widths

_RIBBONS = {Medal.BRONZE: "green", Medal.SILVER: "blue", Medal.GOLD: "red"}
_EMPTY = 0x808080
# Each star's middle and radius, in the disc's radii from its middle.
_STARS = {
    Medal.BRONZE: ((0, 0.03, 0.56),),
    Medal.SILVER: ((-0.27, 0.19, 0.37), (0.27, -0.15, 0.37)),
    Medal.GOLD: ((0, -0.28, 0.32), (-0.31, 0.24, 0.32), (0.31, 0.24, 0.32)),
}
_STAR_WAIST = 0.48  # of its radius
_TEETH = 18
# A disc's width in half blocks, from which it can have these.
_PIXELS_FOR_DISC = 4
_PIXELS_FOR_RIM = 10
_PIXELS_FOR_SHAPES = 32
_ROOM_FOR_STARS = {Medal.BRONZE: 1.5, Medal.SILVER: 1.15, Medal.GOLD: 1}  # fewer can be larger
_DOT_STARS = {  # by the fewest pixels that their disc has
    22: ("...#...", "..###..", "#######", ".#####.", "..###..", ".##.##.", ".#...#."),
    16: ("..#..", ".###.", "#####", ".###.", ".#.#."),
    11: (".#.", "###", ".#."),
    8: ("##", "##"),
    0: ("#",),
}


def paint_medal(brush: "Brush", medal: Medal | None, on_ribbon: bool) -> None:
    """In the middle of a sheet of any size, as large as fits."""
    tallness = RIBBON_HEIGHT if on_ribbon else 1
    radius = min(brush.width, brush.height / tallness) / 2
    middle = brush.width / 2, brush.height / 2 + radius * (tallness - 1)
    if on_ribbon and medal:
        paint_ribbon(brush, medal, middle, radius)
    paint_disc(brush, medal, middle, radius)


def paint_disc(brush: "Brush", medal: Medal | None, middle: Spot, radius: float) -> None:
    pixels = round(2 * radius / brush.pixel)
    if brush.coarse and pixels < _PIXELS_FOR_DISC:
        _paint_initial(brush, medal, middle)
    elif brush.coarse and pixels < _PIXELS_FOR_SHAPES:
        _paint_in_dots(brush, medal, middle, pixels)
    elif medal:
        _paint_in_shapes(brush, medal, middle, radius)
    else:
        ring = _round(middle, [0.86 * radius] * 48)
        brush.fill(Stroke([*ring, ring[0]], 0.12 * radius), _EMPTY, opacity=0.6)
        brush.fill(Polygon(star(middle, 0.5 * radius)), _EMPTY, opacity=0.35)


def star(middle: Spot, radius: float) -> list[Spot]:
    """The corners of a star with five points."""
    return _round(middle, [radius, _STAR_WAIST * radius] * 5)


def _round(middle: Spot, radii: list[float]) -> list[Spot]:
    """Points at these distances, evenly spread clockwise from the top."""
    turn = 2 * pi / len(radii)
    return [(middle[0] + far * sin(turn * i), middle[1] - far * cos(turn * i)) for i, far in enumerate(radii)]


def paint_ribbon(brush: "Brush", medal: Medal, middle: Spot, radius: float) -> None:
    """For a disc that is then painted here."""
    colour = brush.colour(_RIBBONS[medal])
    x, y = middle
    top, bottom = y - radius * (2 * RIBBON_HEIGHT - 1), y - 0.6 * radius
    if brush.coarse:
        _paint_ribbon_in_dots(brush, (x, (top + bottom) / 2), round(radius / brush.pixel), colour)
        return
    for side in (1, -1):
        for half_width, tone in ((0.3, colour), (0.07, WHITE)):
            ends = (0.58 - half_width, top), (0.58 + half_width, top), (half_width, bottom), (-half_width, bottom)
            strip = Polygon([(x + side * across * radius, down) for across, down in ends])
            brush.fill(strip, tone)
            if side == 1:  # it lies beneath the other
                brush.fill(strip, BLACK, opacity=0.2)


def _paint_ribbon_in_dots(brush: "Brush", middle: Spot, radius: int, colour: int) -> None:
    """Two strips that slant towards each other. The disc's radius is in pixels."""
    stripe = max(1, radius // 6)
    strip = "#" * (stripe + 1) + "-" * stripe + "#" * (stripe + 1)
    halves = [(" " * (3 * y // 4 + 1) + strip).ljust(radius)[:radius] for y in range(radius)]
    rows = [half + half[::-1].replace("#", "_") for half in halves]
    brush.dots(rows, {"#": colour, "_": deeper(colour, 0.2), "-": lighter(colour, 0.7)}, middle)


def _paint_in_shapes(brush: "Brush", medal: Medal, middle: Spot, radius: float) -> None:
    metal, (x, y) = METALS[medal], middle
    for size, shading in ((1, metal.shade), (0.95, Fade((metal.shine, metal.body, metal.shade)))):
        if medal is Medal.GOLD:
            brush.fill(Polygon(_round(middle, [size * radius, 0.9 * size * radius] * _TEETH)), shading)
        else:
            brush.fill(circle(x, y, 0.97 * size * radius), shading)
    brush.fill(circle(x, y, 0.78 * radius), Fade((metal.deep, metal.shade, metal.shine)))
    brush.fill(circle(x, y, 0.73 * radius), metal.shade if brush.coarse else Fade((metal.shade, metal.body)))
    if not brush.coarse:
        brush.fill(Oval(x - 0.1 * radius, y - 0.3 * radius, 0.5 * radius, 0.35 * radius), WHITE, 0.12, 0.08 * radius)
    for across, down, size in _STARS[medal]:
        at = x + across * radius, y + down * radius
        brush.fill(Polygon(star((at[0], at[1] + 0.05 * radius), 1.08 * size * radius)), metal.deep, opacity=0.7)
        brush.fill(Polygon(star(at, size * radius)), metal.shine if brush.coarse else Fade((WHITE, metal.light)))


def _paint_in_dots(brush: "Brush", medal: Medal | None, middle: Spot, pixels: int) -> None:
    rows = [[_disc_symbol(x, y, pixels) for x in range(pixels)] for y in range(pixels)]
    if not medal:
        brush.dots(["".join(row) for row in rows], dict.fromkeys("^_", _EMPTY), middle)
        return
    room = pixels * _ROOM_FOR_STARS[medal]
    dots = next(dots for fewest, dots in _DOT_STARS.items() if room >= fewest)
    for left, top in _dot_star_corners(STAR_COUNTS[medal], pixels, len(dots[0]), len(dots)):
        for y, line in enumerate(dots, top):
            for x, dot in enumerate(line, left):
                if dot == "#":
                    rows[y][x] = dot
    metal = METALS[medal]
    tones = {"^": metal.body if brush.on_light else metal.light, "_": metal.body, "o": metal.shade, "#": metal.shine}
    if pixels < _PIXELS_FOR_RIM:
        tones = dict.fromkeys("^_o", metal.body) | {"#": metal.deep}
    brush.dots(["".join(row) for row in rows], tones, middle)


def _disc_symbol(x: int, y: int, pixels: int) -> str:
    """Whether a pixel is outside the disc, on the lit or the shaded side of its rim, or on its face."""
    across, down = x + 0.5 - pixels / 2, y + 0.5 - pixels / 2
    depth = pixels / 2 - hypot(across, down)
    if depth < 0:
        return " "
    if depth < max(1, pixels / 12):
        return "^" if across / 2 + down < 0 else "_"
    return "o"


def _dot_star_corners(count: int, pixels: int, width: int, height: int) -> list[tuple[int, int]]:
    """One star in the middle, two on a slant, or two beneath a third."""
    left, top = (pixels - width) // 2, (pixels - height) // 2
    if count == 1:
        return [(left, top)]
    first = (pixels - 2 * width - 1) // 2
    second = pixels - first - width
    if count == 2:
        return [(first, top + (height + 1) // 2), (second, top - height // 2)]  # level ones would look like eyes
    step = height + (height < 3)  # stars can nest, but dots would touch
    top = (pixels - step - height - 1) // 2
    return [(left, top), (first, top + step), (second, top + step)]


def _paint_initial(brush: "Brush", medal: Medal | None, middle: Spot) -> None:
    if medal:
        brush.dots(["##", "##"], {"#": METALS[medal].body}, middle)
        brush.glyphs(medal[0].upper(), middle, INK)
    else:
        brush.glyphs("·", middle, _EMPTY)
