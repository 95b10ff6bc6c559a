"""The art of breakout's ball and racket, and of the bits that fly."""

from math import cos, pi, sin
from typing import TYPE_CHECKING

from ds4maze.games.breakout import coarse_blocks
from ds4maze.graphics.colour import BLACK, WHITE, darker, deeper, lighter
from ds4maze.graphics.scene import Art
from ds4maze.graphics.shapes import Box, Fade, Glow, Oval, Polygon, circle

if TYPE_CHECKING:
    from ds4maze.graphics.brush import Brush

BALL_RADIUS = 0.44
SHARD_FRAMES = 6
SPLASH_FRAMES = 5

_SMALL_BALLS = {  # by the pixels to a unit
    3: (" ## ", "####", "####", " ## ", "    "),  # the free row keeps it out of the racket
    4: (" ## ", "####", "####", " ## "),
    5: (" ### ", "#####", "#####", "####+", " +++ "),
}
_LOWEST_ROUND = 3  # pixels to a unit. With fewer, only a character is round
_TRAIL_SPOTS = (("#",), ("##", "##"), (" # ", "###", " # "), (" ## ", "####", "####", " ## "))  # by their width


def ball(burns: bool = False) -> Art:
    return Art(_paint_ball, (burns,), 3, 3)


def trail(age: float, burns: bool) -> Art:
    """One spot of the ball's trail. Its age is from 0 to 1."""
    return Art(_paint_trail, (age, burns))


def racket(width: float, colour_name: str = "") -> Art:
    """With a colour, it is of that all over but for its ends. With none, it is steel."""
    return Art(_paint_racket, (colour_name,), width)


def shard(colour: str, spin: int, frame: int) -> Art:
    """A piece of something that broke. It shrinks from frame to frame, and turns the way that `spin` says."""
    return Art(_paint_shard, (colour, spin, frame))


def splash(frame: int) -> Art:
    """The glow where a ball was lost. Its bottom is on the floor."""
    return Art(_paint_splash, (frame,), 6, 2)


def _paint_ball(brush: "Brush", burns: bool) -> None:
    colour, edge = (0x00005F, 0x5F87D7) if brush.on_light else (WHITE, 0x8A8A8A)
    if burns:
        colour, edge = brush.signal("red" if brush.on_light else "yellow"), brush.signal("orange")
    middle = brush.width / 2
    if brush.coarse and brush.scale < _LOWEST_ROUND:
        brush.glyphs("●", (middle, middle - 0.25), colour)
    elif brush.coarse and round(brush.scale) in _SMALL_BALLS:
        brush.dots(_SMALL_BALLS[round(brush.scale)], {"#": colour, "+": edge})
    else:
        tones = (0xB0B8C8, 0x303848, BLACK) if brush.on_light else (WHITE, WHITE, 0x8FA5C0)
        if burns or not brush.on_light:
            halo = circle(middle, middle, BALL_RADIUS + (0.22 if burns else 0.08))
            brush.fill(halo, brush.colour("orange" if burns else "cyan"), opacity=0.6 + 0.3 * burns, blur=0.16)
        glow = Glow((WHITE, colour, edge) if burns else tones, middle - 0.15, middle - 0.17, 0.7)
        brush.fill(circle(middle, middle, BALL_RADIUS), glow)


def _paint_trail(brush: "Brush", age: float, burns: bool) -> None:
    colour = brush.signal("orange" if burns else "cyan")
    width = max(1, round(brush.scale * (0.7 - 0.5 * age)))
    if brush.coarse and brush.scale < _LOWEST_ROUND:
        brush.glyphs("•" if age < 0.5 else "·", (0.5, 0.25), colour)
    elif brush.coarse and width <= len(_TRAIL_SPOTS):
        brush.dots(_TRAIL_SPOTS[width - 1], {"#": colour})
        brush.thin(0.7 - 0.45 * age)
    else:
        brush.fill(circle(0.5, 0.5, BALL_RADIUS * (0.95 - 0.7 * age)), colour, opacity=0.5 - 0.35 * age)


def _paint_racket(brush: "Brush", colour_name: str) -> None:
    """A capsule whose ends are marked, since they send the ball off at an angle."""
    colour, ends = brush.colour("blue" if brush.on_light else "cyan"), brush.colour("red")
    shell = WHITE, 0xC0C8D4, 0x78808E, 0x484E5A
    if colour_name:
        colour = deeper(brush.colour(colour_name), 0.3 if brush.on_light else 0.05)
        ends = 0x444444 if brush.on_light else 0xE4E4E4
        shell = lighter(colour, 0.5), colour, deeper(colour, 0.2), deeper(colour, 0.45)
    if brush.coarse:
        _paint_coarse_racket(brush, colour, ends)
        return
    width = brush.width
    cap = width / 7
    for left in (0, width - 2 * cap):
        brush.fill(Box(left, 0, 2 * cap, 0.8, 0.4), Fade((lighter(ends, 0.5), ends, darker(ends, 0.5))))
    brush.fill(Box(cap - 0.1, 0, width - 2 * cap + 0.2, 0.8), 0x20242C)
    brush.fill(Box(cap, 0, width - 2 * cap, 0.8, 0.08), Fade(shell))
    brush.fill(Box(cap + 0.4, 0.24, width - 2 * cap - 0.8, 0.34, 0.17), 0x20242C)
    brush.fill(Box(cap + 0.46, 0.3, width - 2 * cap - 0.92, 0.22, 0.11), Fade((lighter(colour, 0.7), colour)))
    for left in (0.25, width - cap + 0.2):
        brush.fill(Box(left, 0.12, cap - 0.45, 0.13, 0.06), WHITE, opacity=0.6)


def _paint_coarse_racket(brush: "Brush", colour: int, ends: int) -> None:
    across, down = brush.size
    height = down - 1 if down >= 4 else down
    cap = max(1, across // 7)
    rows = []
    for y, tone in enumerate(coarse_blocks.tones_down(height)):
        is_rounded = y == height - 1 or (y == 0 and height > 2)
        end = (" " if is_rounded else tone.lower()) + tone.lower() * (cap - 1)
        rows.append(end + tone * (across - 2 * cap) + end[::-1])
    colours = coarse_blocks.tones("LMD", colour) | coarse_blocks.tones("lmd", ends)
    brush.dots(rows + [" "] * (down - height), colours)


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
