"""Breakout's art, apart from its blocks: the backdrop, the ball, the racket, the banner, and the bits that fly."""

from collections.abc import Sequence
from itertools import pairwise
from math import ceil, cos, pi, sin
from typing import TYPE_CHECKING, NamedTuple

from ds4maze.games.breakout import block_art
from ds4maze.games.breakout.blocks import COLS, ROWS
from ds4maze.graphics.colour import BLACK, WHITE, darker, deeper, lighter, mix
from ds4maze.graphics.geometry import Spot
from ds4maze.graphics.motion import between, chance
from ds4maze.graphics.scene import Art
from ds4maze.graphics.shapes import Box, Fade, Glow, Oval, Polygon, circle

if TYPE_CHECKING:
    from ds4maze.graphics.brush import Brush

FIELD_WIDTH = COLS * block_art.WIDTH  # units
BALL_RADIUS = 0.44
SHARD_FRAMES = 6
SPLASH_FRAMES = 5

_HORIZON = 16  # units from the top
_STARS = 70
_PEAKS = 14  # in each range of mountains
_SMALL_BALLS = {  # by the pixels to a unit
    2: (" ++ ", "+##+", "+##+", " ++ "),  # the ball's own four pixels are a square, so a halo rounds them
    3: (" ## ", "####", "###+", " ++ ", "    "),  # the free row keeps it out of the racket
    4: (" ## ", "####", "###+", " ++ "),
    5: (" ### ", "#####", "#####", "####+", " +++ "),
}
_TRAIL_SPOTS = (("#",), ("##", "##"), (" # ", "###", " # "), (" ## ", "####", "####", " ## "))  # by their width


class _Landscape(NamedTuple):
    """The backdrop's colours. They are dull, so that the ball stands out, and so that 256 colours have their like."""

    sky: tuple[int, ...]  # from the top down
    ranges: tuple[int, ...]  # from the farthest to the nearest


_NIGHT = _Landscape((0x07080F, 0x0C0E1E, 0x161730, 0x2A2444, 0x56405A), (0x242038, 0x181629, 0x0D0D19))
_DAY = _Landscape((0xD2F0FF, 0xDAF6FF, 0xE4FBFF, 0xFAFDFA, 0xFFF8D7), (0xE6E6EC, 0xD7D9F6, 0xBABEDC))
# In half blocks a sky is flat: among 256 colours a fade breaks into slabs, and each change of colour costs bytes.
_COARSE_NIGHT = _Landscape((0x101126,), (0x262240, 0x1A182E))
_COARSE_DAY = _Landscape((0xD7FFFF,), (0xAFD7FF, 0xAFD7AF))


def trail(age: float) -> Art:
    """One spot of the ball's trail. Its age is from 0 to 1."""
    return Art(_paint_trail, (age,))


def racket(width: float) -> Art:
    return Art(_paint_racket, (), width)


def banner(text: str) -> Art:
    return Art(_paint_banner, (text,), min(FIELD_WIDTH, 2.2 * len(text) + 2), 4)


def shard(colour: str, spin: int, frame: int) -> Art:
    """A piece of something that broke. It shrinks from frame to frame, and turns the way that `spin` says."""
    return Art(_paint_shard, (colour, spin, frame))


def splash(frame: int) -> Art:
    """The glow where a ball was lost. Its bottom is on the floor."""
    return Art(_paint_splash, (frame,), 6, 2)


def _paint_backdrop(brush: "Brush") -> None:
    """Mountains under a sky. Coarse pixels get no stars, since a star would be as large as the ball."""
    if brush.coarse:
        landscape = _COARSE_DAY if brush.on_light else _COARSE_NIGHT
        brush.fill(Box(0, 0, FIELD_WIDTH, ROWS), landscape.sky[0])
    else:
        landscape = _DAY if brush.on_light else _NIGHT
        brush.fill(Box(0, 0, FIELD_WIDTH, _HORIZON), Fade(landscape.sky))
    if not brush.coarse and not brush.on_light:
        for star in range(_STARS):
            spot = circle(FIELD_WIDTH * chance(star, 0), 13 * chance(star, 1), 0.025 + 0.03 * chance(star, 2))
            brush.fill(spot, WHITE, opacity=0.15 + 0.3 * chance(star, 3))
    for depth, colour in enumerate(landscape.ranges):
        foot = 16 + 1.65 * depth
        ridge = []
        for peak in range(-1, _PEAKS + 2):
            x = FIELD_WIDTH * (peak + 0.6 * chance(depth, peak)) / _PEAKS
            height = (peak + depth) % 2 + 1.3 * chance(peak, depth, 1)
            ridge.append((x, foot - height * (1.5 - 0.35 * depth)))
        if brush.coarse:
            _paint_coarse_range(brush, ridge, colour)
        else:
            outline = Polygon([*ridge, (ridge[-1][0], ROWS + 1), (ridge[0][0], ROWS + 1)])
            brush.fill(outline, Fade((colour, mix(colour, landscape.sky[-1], 0.2))))


def _paint_coarse_range(brush: "Brush", ridge: Sequence[Spot], colour: int) -> None:
    """Column by column in whole pixels, since a smoothed ridge would only look blurred."""
    across, _ = brush.size
    width = FIELD_WIDTH / across
    for start, end in pairwise(ridge):
        for column in range(ceil(start[0] / width), ceil(end[0] / width)):
            x, y = between(start, end, (column * width - start[0]) / (end[0] - start[0]))
            brush.fill(Box(x, round(y / brush.pixel) * brush.pixel, width, ROWS), colour)


def _paint_ball(brush: "Brush") -> None:
    if brush.coarse and round(brush.scale) in _SMALL_BALLS:
        colour, edge = (0x00005F, 0x5F87D7) if brush.on_light else (WHITE, 0x8A8A8A)
        brush.dots(_SMALL_BALLS[round(brush.scale)], {"#": colour, "+": edge})
        return
    middle = brush.width / 2
    if brush.on_light:
        tones = 0xB0B8C8, 0x303848, BLACK
    else:
        tones = WHITE, WHITE, 0x8FA5C0
        brush.fill(circle(middle, middle, BALL_RADIUS + 0.08), brush.colour("cyan"), opacity=0.6, blur=0.16)
    brush.fill(circle(middle, middle, BALL_RADIUS), Glow(tones, middle - 0.15, middle - 0.17, 0.7))


def _paint_trail(brush: "Brush", age: float) -> None:
    colour = brush.signal("cyan")
    width = max(1, round(brush.scale * (0.9 - 0.65 * age)))
    if brush.coarse and width <= len(_TRAIL_SPOTS):
        brush.dots(_TRAIL_SPOTS[width - 1], {"#": colour})
        brush.thin(0.9 - 0.65 * age)
    else:
        brush.fill(circle(0.5, 0.5, BALL_RADIUS * (0.95 - 0.7 * age)), colour, opacity=0.5 - 0.35 * age)


def _paint_racket(brush: "Brush") -> None:
    """A capsule whose ends are marked, since they send the ball off at an angle."""
    colour, ends = brush.colour("blue" if brush.on_light else "cyan"), brush.colour("red")
    if brush.coarse:
        _paint_coarse_racket(brush, colour, ends)
        return
    width = brush.width
    cap = width / 7
    for left in (0, width - 2 * cap):
        brush.fill(Box(left, 0, 2 * cap, 0.8, 0.4), Fade((lighter(ends, 0.5), ends, darker(ends, 0.5))))
    brush.fill(Box(cap - 0.1, 0, width - 2 * cap + 0.2, 0.8), 0x20242C)
    brush.fill(Box(cap, 0, width - 2 * cap, 0.8, 0.08), Fade((WHITE, 0xC0C8D4, 0x78808E, 0x484E5A)))
    brush.fill(Box(cap + 0.4, 0.24, width - 2 * cap - 0.8, 0.34, 0.17), 0x20242C)
    brush.fill(Box(cap + 0.46, 0.3, width - 2 * cap - 0.92, 0.22, 0.11), Fade((lighter(colour, 0.7), colour)))
    for left in (0.25, width - cap + 0.2):
        brush.fill(Box(left, 0.12, cap - 0.45, 0.13, 0.06), WHITE, opacity=0.6)


def _paint_coarse_racket(brush: "Brush", colour: int, ends: int) -> None:
    across, down = brush.size
    height = down - 1 if down >= 4 else down
    cap = max(1, across // 7)
    rows = []
    for y, tone in enumerate(block_art.tones_down(height)):
        is_rounded = y == height - 1 or (y == 0 and height > 2)
        end = (" " if is_rounded else tone.lower()) + tone.lower() * (cap - 1)
        rows.append(end + tone * (across - 2 * cap) + end[::-1])
    colours = block_art.coarse_tones("LMD", colour) | block_art.coarse_tones("lmd", ends)
    brush.dots(rows + [" "] * (down - height), colours)


def _paint_banner(brush: "Brush", text: str) -> None:
    colour = deeper(brush.colour("blue"), 0.15) if brush.on_light else brush.colour("yellow")
    outline = WHITE if brush.on_light else BLACK
    brush.write(text.upper(), (brush.width / 2, 2), 2.5 if brush.coarse else 1.5, colour, outline)


def _paint_shard(brush: "Brush", colour_name: str, spin: int, frame: int) -> None:
    colour = brush.colour(colour_name)
    age = frame / SHARD_FRAMES
    if brush.coarse:
        side = max(1, round(brush.scale * 0.6 * (1 - age)))
        brush.dots(["#"], {"#": deeper(colour, 0.25) if spin > 0 else colour}, size=side)
        brush.thin(min(1, 2.4 * (1 - age)))
        return
    corners = []
    for turns, reach in ((0.05, 0.5), (0.36, 0.4), (0.55, 0.48), (0.8, 0.25)):
        angle = 2 * pi * (turns + spin * age * 0.6)
        corners.append((0.5 + reach * (1 - 0.8 * age) * cos(angle), 0.5 + reach * (1 - 0.8 * age) * sin(angle)))
    brush.fill(Polygon(corners), deeper(colour, 0.25))
    brush.fill(Polygon(corners[:3]), lighter(colour, 0.2))


def _paint_splash(brush: "Brush", frame: int) -> None:
    age = frame / SPLASH_FRAMES
    for colour, size in (("red", 1), ("orange", 0.65), ("yellow", 0.35)):
        reach = size * (0.6 + 0.5 * age)
        brush.fill(Oval(3, 2, 3 * reach, 2 * reach), brush.colour(colour), opacity=0.75 * (1 - age))


BACKDROP = Art(_paint_backdrop, (), FIELD_WIDTH, ROWS)
BALL = Art(_paint_ball, (), 3, 3)
