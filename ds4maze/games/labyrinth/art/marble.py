"""The marble, which is glass with a stripe round it, and its shadow and its ghost. With no colour named, it is blue."""

from math import acos, cos, hypot, pi, radians, sin, sqrt, tau
from typing import TYPE_CHECKING

from ds4maze.games.labyrinth.art.pixel_art import is_small, plot
from ds4maze.graphics import marks
from ds4maze.graphics.colour import BLACK, WHITE, darker, deeper, lighter, mix
from ds4maze.graphics.geometry import Point, Spot
from ds4maze.graphics.scene import Art
from ds4maze.graphics.shapes import Glow, Oval, Polygon, Stroke, circle

if TYPE_CHECKING:
    from ds4maze.graphics.brush import Brush

RADIUS = 0.3  # units. It is a little more than the physics' own, so that the marble is seen to touch what it bumps
POSE_STEP_DEG = 18
RESTING_POSE = (3, 3)
SHEET = 0.9  # the side of the art
_MIDDLE = SHEET / 2
_STRIPE = 0.24  # half its width, in radii
_GOLD_STRIPE = (0xFFF2B8, 0xFFD24A, 0xD9961E, 0x6E4A14)  # from its lit side to its dark one
_WHITE_STRIPE = (WHITE, WHITE, 0xC6C6C6, 0x626262)
_ARC_POINTS = 16
_FEWEST_ROUND_PIXELS = 4  # across a ball. Fewer make a square or a cross
_FEWEST_STRIPED_PIXELS = 7


def rolling(pose: Point, colour_name: str = "") -> Art:
    """`pose` is how far the stripe's axis leans from the viewer, to the right and down, in steps."""
    return Art(_paint_marble, (colour_name, pose), SHEET, SHEET)


def sinking(depth: float, colour_name: str = "") -> Art:
    """The marble as it drops out of sight, to a depth of 1."""
    return Art(_paint_marble, (colour_name, RESTING_POSE, 1 - 0.75 * depth, 0.85 * depth), SHEET, SHEET)


def flying(height: float, colour_name: str = "") -> Art:
    """The marble in the air, where it looks larger, up to a height of 1."""
    return Art(_paint_marble, (colour_name, RESTING_POSE, 1.15 + 0.4 * height), 2 * SHEET, 2 * SHEET)


def dazed(colour_name: str = "") -> Art:
    return Art(_paint_dazed, (colour_name,), SHEET, SHEET)


def marked_ghost(colour_name: str, mark: str) -> Art:
    """One of several ghosts."""
    return Art(_paint_marked_ghost, (colour_name, mark), SHEET, SHEET)


def _paint_marble(brush: "Brush", colour_name: str, pose: Point, size: float = 1, darkness: float = 0) -> None:
    if is_small(brush):
        _paint_small_marble(brush, colour_name, pose, size, darkness)
        return
    middle = brush.width / 2
    glass = deeper(brush.colour(colour_name), 0.15) if colour_name else mix(brush.colour("blue"), 0x0040E0, 0.6)
    radius = RADIUS * size
    ball = circle(middle, middle, radius)

    def lit(*colours: int) -> Glow:
        shades = [darker(colour, darkness) for colour in colours]
        return Glow(shades, middle - 0.35 * radius, middle - 0.4 * radius, 1.55 * radius)

    brush.fill(circle(middle, middle, radius + 0.012), darker(glass, 0.7))
    brush.fill(ball, lit(lighter(glass, 0.45), glass, darker(glass, 0.3), darker(glass, 0.65)))
    stripe = [(middle + x * radius, middle + y * radius) for x, y in _stripe_outline(pose)]
    brush.fill(Polygon(stripe), lit(*(_WHITE_STRIPE if colour_name else _GOLD_STRIPE)))
    shine = 1 - darkness
    bounced = [(middle + 0.82 * radius * cos(turn), middle + 0.82 * radius * sin(turn)) for turn in (0.3, 0.8, 1.3)]
    brush.fill(Stroke(bounced, 0.14 * radius), 0x9FDFFF, opacity=0.5 * shine, blur=0.06 * radius)
    x, y = middle - 0.38 * radius, middle - 0.44 * radius
    brush.fill(Oval(x, y, 0.24 * radius, 0.19 * radius), WHITE, opacity=shine, blur=0.04 * radius)


def _stripe_outline(pose: Point) -> list[Spot]:
    """The part of the stripe that faces the viewer, on a ball of radius 1."""
    steps = hypot(*pose)
    lean = min(pi / 2, radians(steps * POSE_STEP_DEG))
    along = (pose[0] / steps, pose[1] / steps) if steps else (1, 0)
    girth = sqrt(1 - _STRIPE**2)
    # The stripe's nearer edge goes behind the ball at this angle to each side of its nearest point.
    reach = acos(max(-1, -_STRIPE * cos(lean) / max(1e-9, girth * sin(lean))))
    turns = [reach * (2 * index / _ARC_POINTS - 1) for index in range(_ARC_POINTS + 1)]
    outline = []
    for height, edge in ((_STRIPE, turns), (-_STRIPE, turns[::-1])):
        for turn in edge:
            forward = height * sin(lean) - girth * cos(lean) * cos(turn)
            aside = girth * sin(turn)
            is_behind = height * cos(lean) + girth * sin(lean) * cos(turn) < 0
            if is_behind:
                distance = hypot(forward, aside)
                forward, aside = forward / distance, aside / distance
            outline.append((forward * along[0] - aside * along[1], forward * along[1] + aside * along[0]))
    return outline


def _paint_small_marble(brush: "Brush", colour_name: str, pose: Point, size: float, darkness: float) -> None:
    side = max(1, round(_small_diameter(brush) * size))
    steps = hypot(*pose)
    lean = radians(steps * POSE_STEP_DEG)
    axis = pose[0] * sin(lean) / (steps or 1), pose[1] * sin(lean) / (steps or 1), cos(lean)

    def symbol_at(x: float, y: float) -> str:
        if side > 1 and max(abs(x + 0.35), abs(y + 0.35)) < 1 / side:
            return "w"
        z = sqrt(max(0, 1 - x * x - y * y))
        if side >= _FEWEST_STRIPED_PIXELS and abs(x * axis[0] + y * axis[1] + z * axis[2]) < _STRIPE:
            return "s"
        from_light = hypot(x + 0.3, y + 0.3)
        return "l" if from_light < 0.6 else "b" if from_light < 1.08 else "d"

    colours = {"w": 0xD7FFFF, "s": 0x00AFFF, "l": 0x1487FF, "b": 0x0050F0, "d": 0x0028B4}
    if colour_name:  # on a floor of the same colour, its gleam and its very dark side still show
        glass = brush.colour(colour_name)
        colours = {"w": WHITE, "s": glass, "l": deeper(glass, 0.1), "b": deeper(glass, 0.3), "d": deeper(glass, 0.7)}
    plot(brush, side, symbol_at, {symbol: darker(colour, darkness) for symbol, colour in colours.items()})
    _round_off(brush, side)


def _round_off(brush: "Brush", side: int) -> None:
    """Cut a ball from the square of pixels in the middle. Each at its edge keeps the share that the ball covers."""
    x, y = ((pixels - side + 1) // 2 + side / 2 for pixels in brush.size)
    brush.trim(circle(x * brush.pixel, y * brush.pixel, side / 2 * brush.pixel))


def _small_diameter(brush: "Brush") -> int:
    """The pixels across a ball. They leave the same margin on each side of the sheet, so that it is centred."""
    sheet = round(SHEET * brush.scale)
    least = max(_FEWEST_ROUND_PIXELS, 2 * RADIUS * brush.scale)
    return sheet - 2 * max(0, int((sheet - least) / 2))


def _paint_dazed(brush: "Brush", colour_name: str) -> None:
    _paint_marble(brush, colour_name, (0, 0))
    if is_small(brush):
        brush.glyphs("x x" if _small_diameter(brush) % 2 else "xx", (_MIDDLE, _MIDDLE), WHITE)
        return
    for x in (_MIDDLE - 0.11, _MIDDLE + 0.11):
        for slant in (-0.05, 0.05):
            brush.fill(Stroke([(x - 0.05, _MIDDLE - slant), (x + 0.05, _MIDDLE + slant)], 0.04), WHITE)


def _paint_shadow(brush: "Brush") -> None:
    if not is_small(brush):
        brush.fill(circle(0.45, 0.45, RADIUS), 0x2A1400, opacity=0.5, blur=0.045)
    elif brush.scale >= 6:
        plot(brush, _small_diameter(brush), lambda x, y: "#" if hypot(x, y) < 0.95 else ".", {"#": BLACK})
        brush.thin(0.22)


def _paint_ghost(brush: "Brush") -> None:
    """It is pale and lets the floor show through, where the marble is dark and solid."""
    if is_small(brush):
        plot(brush, _small_diameter(brush), _ghost_pixel, {"w": WHITE, "s": 0xAFAFD7})
        brush.thin(0.8)
        return
    brush.fill(circle(_MIDDLE, _MIDDLE, RADIUS), WHITE, opacity=0.4)
    for dash in range(8):
        turns = [tau * (dash + share) / 8 for share in (0, 0.25, 0.5)]
        points = [(_MIDDLE + RADIUS * cos(turn), _MIDDLE + RADIUS * sin(turn)) for turn in turns]
        brush.fill(Stroke(points, 0.045), 0x3F4670)


def _paint_marked_ghost(brush: "Brush", colour_name: str, mark: str) -> None:
    """It is as pale as a lone ghost, so that it is never taken for the marble."""
    colour, middle = deeper(brush.colour(colour_name), 0.2), (_MIDDLE, _MIDDLE)
    if not is_small(brush):
        _paint_ghost(brush)
        brush.fill(circle(*middle, RADIUS - 0.03), WHITE, opacity=0.55)
        brush.fill(marks.shape_of(mark, middle, 0.18), colour)
        return
    plot(brush, max(2, _small_diameter(brush)), _ghost_pixel, dict.fromkeys("ws", lighter(colour, 0.8)))
    if brush.coarse:
        brush.glyphs(mark, middle, colour)
    else:
        brush.fill(marks.shape_of(mark, middle, 0.22), colour)


def _ghost_pixel(x: float, y: float) -> str:
    if hypot(x, y) >= 1:
        return "."
    return "s" if x + y > 0.3 else "w"


GHOST = Art(_paint_ghost, (), SHEET, SHEET)
SHADOW = Art(_paint_shadow, (), 0.9, 0.9)
SHADOW_OFFSET = (0.08, 0.11)
