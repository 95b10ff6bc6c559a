"""The art of a stage map. Each world is a band of hills in its colour, with a path through its stages."""

from itertools import pairwise
from math import cos, hypot, pi, sin
from typing import TYPE_CHECKING, NamedTuple

from ds4maze.engine.campaign import Medal
from ds4maze.graphics import lettering, pixel_font
from ds4maze.graphics.colour import BLACK, INK, WHITE, darker, deeper, lighter
from ds4maze.graphics.geometry import Spot
from ds4maze.graphics.motion import chance
from ds4maze.graphics.scene import Art
from ds4maze.graphics.shapes import Box, Fade, Oval, Polygon, Stroke, circle
from ds4maze.widgets.medal_art import FLAT_FACES, METALS, STAR_COUNTS, paint_disc, star

if TYPE_CHECKING:
    from ds4maze.graphics.brush import Brush

_NAME_ROWS = 4  # in half blocks, the discs keep beneath these
_PATH_STEPS = 12  # from one stage to the next
_ROAD = 0xFFFFD7
_PIXELS_FOR_SHAPES = 16  # a medal in half blocks needs this many for its stars


class Band(NamedTuple):
    """Where things are in a world's band, in units."""

    width: float
    height: float
    stages: int
    coarse: bool  # it is in half blocks, where each disc must start on a whole cell

    @property
    def disc(self) -> float:
        """The width of a stage's disc."""
        step = self.width / self.stages
        if not self.coarse:
            return min(0.48 * self.height, 0.64 * step)
        disc = int(min(self.height / 2, step - 0.5))
        return disc - 1 + disc % 2  # an odd one has a middle row, for characters

    def place_of(self, index: int) -> Spot:
        """The middle of a stage's disc. The path winds where it has room to."""
        x = (index + 0.5) * (self.width - 1) / self.stages + 0.5
        if not self.coarse:
            return x, (0.55 if index % 2 else 0.66) * self.height
        spare = max(0, int(self.height - _NAME_ROWS - self.disc - 1))
        top = _NAME_ROWS if index % 2 else _NAME_ROWS + spare
        return round(2 * x - self.disc) / 2 + self.disc / 2, top + self.disc / 2


def paint_world(brush: "Brush", band: Band, name: str, colour_name: str, stars: str, open_stages: int) -> None:
    """The path is whole as far as the last open stage, which is beyond the band once the world is finished."""
    colour = brush.colour(colour_name)
    _paint_land(brush, name, colour)
    _paint_path(brush, band, open_stages)
    ink = darker(colour, 0.65) if brush.on_light else lighter(colour, 0.3)
    if brush.coarse:
        rows = pixel_font.rows_of(name)
        brush.dots(rows, {"#": ink}, (1 + len(rows[0]) / 4, 1.75))
        brush.glyphs(f"★ {stars}", (band.width - 2 - len(stars) / 4, 1.5), ink)
    else:
        height = 0.155 * min(band.height, 12)
        y, small = 0.25 + 0.7 * height, 0.75 * height
        lettering.write_flat(brush, name, (0.8 + lettering.width_of(name, height) / 2, y), height, ink)
        left = band.width - 0.8 - lettering.width_of(stars, small)
        lettering.write_flat(brush, stars, (left + lettering.width_of(stars, small) / 2, y), small, ink)
        brush.fill(Polygon(star((left - small, y), 0.7 * small)), ink)


def land_tones(colour: int, on_light: bool) -> tuple[int, int, int]:
    """Of a world's sky, its far hills and its near ones."""
    if on_light:
        return lighter(colour, 0.75), lighter(colour, 0.4), deeper(colour, 0.12)
    return deeper(colour, 0.82), deeper(colour, 0.62), deeper(colour, 0.46)


def _paint_land(brush: "Brush", name: str, colour: int) -> None:
    width, height = brush.width, brush.height
    sky, far, near = land_tones(colour, brush.on_light)
    whole = Box(0, 0, width, height)
    brush.fill(whole, sky if brush.coarse else Fade((sky, sky, far)))
    if not brush.coarse:
        for index in range(14):
            at = chance(len(name), index) * width, chance(index, len(name), 1) * 0.5 * height
            brush.fill(circle(*at, 0.012 * height), WHITE, opacity=0.2 + 0.4 * chance(index))
    for layer, (tone, level) in enumerate(((far, 0.5), (near, 0.76))):
        phase, waves = 2 * pi * chance(*name.encode(), layer), 1.5 + 1.5 * chance(layer, *name.encode())
        shares = [step / 60 for step in range(61)]
        swell = [sin(2 * pi * waves * at + phase) + 0.4 * sin(5 * pi * waves * at + 2 * phase) for at in shares]
        ridge = [(at * width, (level + 0.085 * rise) * height) for at, rise in zip(shares, swell, strict=True)]
        shading = tone if brush.coarse else Fade((tone, darker(tone, 0.15)))
        brush.fill(Polygon([*ridge, (width, height), (0, height)]), shading)
    if not brush.coarse:
        brush.trim(Box(0, 0.06, width, height - 0.12, 0.1 * height))


def _paint_path(brush: "Brush", band: Band, open_stages: int) -> None:
    places = [band.place_of(index) for index in range(band.stages)]
    stops = [(0.0, places[0][1]), *places, (band.width, places[-1][1])]
    road = darker(_ROAD, 0.65) if brush.on_light and brush.coarse else _ROAD
    for index, (start, end) in enumerate(pairwise(stops)):
        is_open = index < open_stages
        if brush.coarse:
            _paint_way_in_dots(brush, start, end, road, is_open)
            continue
        points = [_along(start, end, step / _PATH_STEPS) for step in range(_PATH_STEPS + 1)]
        if is_open:
            brush.fill(Stroke(points, 0.2 * band.disc), BLACK, opacity=0.3)
            brush.fill(Stroke(points, 0.13 * band.disc), road)
            continue
        dots = max(2, round((end[0] - start[0]) / (0.26 * band.disc)))
        for step in range(1, dots):
            brush.fill(circle(*_along(start, end, step / dots), 0.05 * band.disc), road, opacity=0.6)


def _paint_way_in_dots(brush: "Brush", start: Spot, end: Spot, colour: int, is_open: bool) -> None:
    first, last = round(2 * start[0]), round(2 * end[0])
    for x in range(first, last):
        if is_open or x % 3 == 0:
            _, y = _along(start, end, (x + 0.5 - first) / (last - first))
            brush.dots(["#"] * (2 if is_open else 1), {"#": colour}, ((x + 0.5) / 2, y))


def _along(start: Spot, end: Spot, share: float) -> Spot:
    """A place on a curve that leaves and arrives level."""
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * (1 - cos(pi * share)) / 2


def paint_stage(brush: "Brush", number: int, medal: Medal | None, is_open: bool, colour_name: str) -> None:
    """A finished stage is its medal, an open one has its number, and a locked one a padlock."""
    radius = brush.width / 2
    middle = radius, radius
    colour = brush.colour(colour_name)
    face, mark = (WHITE, INK) if is_open else (0x303030, 0x9E9E9E)
    if not is_open and brush.on_light:
        face, mark = 0xD0D0D0, 0x6C6C6C
    if medal:
        paint_starred_medal(brush, medal, number)
    elif brush.coarse:  # white is the selection's, and a padlock of a few dots says less than a number
        brush.dots(_disc_dots(brush.size[1]), {"#": colour if is_open else face})
        if is_open:
            brush.dots(pixel_font.rows_of(str(number)), {"#": mark})
        else:
            brush.glyphs(str(number), middle, mark)
    else:
        brush.fill(circle(*middle, radius), darker(colour, 0.25) if is_open else darker(face, 0.3))
        brush.fill(circle(*middle, 0.87 * radius), Fade((lighter(face, 0.1), darker(face, 0.12))))
        if is_open:
            lettering.write_flat(brush, str(number), middle, 0.78 * radius, mark)
        else:
            _paint_padlock(brush, mark, face)


def paint_starred_medal(brush: "Brush", medal: Medal, number: int | None = None) -> None:
    """A medal that fills the sheet. Where its stars would be mere dots, they and a stage's number are characters."""
    radius, pixels = brush.width / 2, brush.size[1]
    if not brush.coarse or pixels >= _PIXELS_FOR_SHAPES:
        paint_disc(brush, medal, (radius, radius), radius)
        return
    face, mark = FLAT_FACES[medal]
    brush.dots(_disc_dots(pixels), {"#": METALS[medal].shade})
    brush.dots(_disc_dots(pixels - 2), {"#": METALS[medal].light if mark == INK else METALS[medal].body})
    brush.dots(_disc_dots(pixels - 4), {"#": face})
    brush.glyphs("★" * STAR_COUNTS[medal], (radius, radius), mark)
    if number:
        brush.glyphs(str(number), (radius, radius - 1), mark)


def paint_hollow_medal(brush: "Brush", medal: Medal) -> None:
    """The rim and the stars of a medal that is yet to be earned, in half blocks."""
    radius, pixels = brush.width / 2, brush.size[1]
    tone = METALS[medal].shade if brush.on_light else FLAT_FACES[medal][0]
    brush.dots(_disc_dots(pixels, hole=pixels - 2), {"#": tone})
    brush.glyphs("★" * STAR_COUNTS[medal], (radius, radius), tone)


def _paint_padlock(brush: "Brush", colour: int, face: int) -> None:
    side = brush.width
    brush.fill(Box(0.37 * side, 0.27 * side, 0.26 * side, 0.36 * side, 0.13 * side), colour)
    brush.fill(Box(0.425 * side, 0.325 * side, 0.15 * side, 0.26 * side, 0.075 * side), face)
    brush.fill(Box(0.32 * side, 0.46 * side, 0.36 * side, 0.26 * side, 0.04 * side), colour)
    brush.fill(Oval(0.5 * side, 0.585 * side, 0.03 * side, 0.055 * side), face)


def halo_art(band: Band) -> Art:
    """Goes beneath the selected stage, and shows as a ring round it."""
    side = band.disc + 1 if band.coarse else 1.25 * band.disc
    return Art(_paint_halo, (), side, side)


def _paint_halo(brush: "Brush") -> None:
    radius, pink = brush.width / 2, brush.signal("pink")
    ring = INK if brush.on_light else WHITE
    if brush.coarse:
        brush.dots(_disc_dots(brush.size[1]), {"#": ring})
        return
    brush.fill(circle(radius, radius, radius), ring)
    brush.fill(circle(radius, radius, 0.93 * radius), pink)


def _disc_dots(pixels: int, hole: int = 0) -> list[str]:
    """A disc of this width, with a hole of that width."""
    offsets = [index + 0.5 - pixels / 2 for index in range(pixels)]
    return ["".join("#" if hole <= 2 * hypot(x, y) <= pixels else "." for x in offsets) for y in offsets]
