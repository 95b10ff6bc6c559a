"""The art of the maze's avatar, which is a round creature with two eyes, and of its ghost."""

from collections.abc import Mapping
from enum import Enum, auto
from typing import TYPE_CHECKING, NamedTuple

from ds4maze.graphics import marks
from ds4maze.graphics.colour import INK, WHITE, darker, deeper, lighter
from ds4maze.graphics.scene import Art
from ds4maze.graphics.shapes import Box, Glow, Oval, Stroke, circle

if TYPE_CHECKING:
    from ds4maze.graphics.brush import Brush

_BROWN_INK = 0x5F3000
_AMBER = 0xFFAF00
_DEEP_ORANGE = 0xFF5F00
_SHEET = 3  # units each way, which leaves room to spread and to glow. The avatar's own tile is the middle one
_MIDDLE = _SHEET / 2
_FEWEST_PIXELS_FOR_FEET = 3
_FEWEST_PIXELS_FOR_DOTS = 5
_FEWEST_PIXELS_FOR_SHAPES = 9
_FEWEST_PIXELS_FOR_A_GHOST = 13


class Mood(Enum):
    CALM = auto()
    GLAD = auto()
    BEATEN = auto()


class Pose(NamedTuple):
    """How the avatar looks in one frame."""

    mood: Mood = Mood.CALM
    gaze: int = 0  # to the left, ahead or to the right: -1, 0 or 1
    looks_down: bool = False
    squash: int = 0  # from -1, which is stretched, to 2, which is flattest


def avatar(pose: Pose, colour_name: str = "") -> Art:
    """With no colour, it is yellow until it is beaten."""
    return Art(_paint_avatar, (pose, colour_name), _SHEET, _SHEET)


def _paint_avatar(brush: "Brush", pose: Pose, colour_name: str) -> None:
    colour = brush.colour("orange" if pose.mood is Mood.BEATEN else "yellow")
    if brush.on_light and not brush.coarse:  # pale yellow would be lost there
        colour = _DEEP_ORANGE if pose.mood is Mood.BEATEN else _AMBER
    eye_colour, foot_colour = INK, _AMBER
    if colour_name:  # walls and skies come in every colour, so it has white about it
        is_like_day_sky = colour_name == "blue" and brush.coarse and brush.on_light
        colour = deeper(brush.colour(colour_name), 0.35 if is_like_day_sky else 0.08)
        eye_colour = foot_colour = WHITE
        if not brush.coarse:
            _paint_halo(brush, pose, colour)
        elif brush.scale < _FEWEST_PIXELS_FOR_FEET:  # it has too few pixels for any of them to be white
            brush.glyphs("▼" if brush.narrow else "\\/", (_MIDDLE, brush.pixel), WHITE)
    if brush.scale < _FEWEST_PIXELS_FOR_FEET:
        _paint_in_glyphs(brush, pose, colour, eye_colour)
    elif brush.scale < _FEWEST_PIXELS_FOR_DOTS:
        _paint_with_feet(brush, pose, {"o": colour, "e": eye_colour, "f": foot_colour})
    elif brush.scale < _FEWEST_PIXELS_FOR_SHAPES:
        _paint_in_dots(brush, pose, colour, eye_colour)
    else:
        _paint_body(brush, pose, colour)
        _paint_face(brush, pose)


def _paint_halo(brush: "Brush", pose: Pose, colour: int) -> None:
    """A glow, and a white edge that is some pixels wide however small the avatar is."""
    body = _body(pose)
    edge = max(0.08, 2.2 * brush.pixel)
    outside = body._replace(half_width=body.half_width + edge, half_height=body.half_height + edge)
    brush.fill(circle(body.x, body.y, outside.half_width + 0.25), colour, 0.6, blur=0.14)
    brush.fill(outside, WHITE)


def _paint_portrait(brush: "Brush") -> None:
    """Only the avatar's own tile of its sheet."""
    if brush.scale < _FEWEST_PIXELS_FOR_DOTS:  # its usual form would be cut off
        brush.fill(Box(0, 0, 1, 1), brush.colour("yellow"))
        brush.glyphs("••", (0.5, brush.pixel), INK)
    else:
        brush.stamp(avatar(Pose()), -1, -1)


def _paint_in_glyphs(brush: "Brush", pose: Pose, colour: int, eye_colour: int) -> None:
    if pose.mood is Mood.GLAD:
        eyes = "^^"
    elif pose.mood is Mood.BEATEN:
        eyes = "xx"
    elif pose.squash > 0:
        eyes = "--"
    else:
        eyes = ("‹‹", "••", "››")[pose.gaze + 1]
    brush.fill(Box(1, 1, 1, 1), colour)
    brush.glyphs(eyes, (_MIDDLE, 1 + brush.pixel), eye_colour)


def _paint_with_feet(brush: "Brush", pose: Pose, colours: Mapping[str, int]) -> None:
    """It is a little larger than its tile, which is too small for a round head with two eyes."""
    crown = ("oooo ", " ooo ", " oooo")[pose.gaze + 1]  # it leans the way that it is going
    if pose.mood is Mood.GLAD:
        rows = [crown, "oeoeo", "ooooo", "oeeeo", " ooo "]
    elif pose.mood is Mood.BEATEN or pose.squash > 0:
        rows = [crown, "oeoeo", "fooof"]
    else:
        rows = [crown, "oeoeo", "ooooo", "f   f" if pose.looks_down else " f f "]
    brush.dots(rows, colours, (_MIDDLE, 2 - len(rows) * brush.pixel / 2))


def _paint_in_dots(brush: "Brush", pose: Pose, colour: int, eye_colour: int) -> None:
    """A square with its corners off, lit from above, and with eyes of a pixel or two."""
    side = round(brush.scale)
    is_squashed = pose.squash > 0
    width, height = (side + 2, side - 1) if is_squashed else (side, side)
    lines = [f" {'+' * (width - 2)} ", *["o" * width] * (height - 2), f" {'-' * (width - 2)} "]
    rows = [list(f" {line} ") for line in lines]  # with room for the face to turn into

    turn = pose.gaze if width % 2 else pose.gaze >= 0  # on an even width the eyes cannot be in the middle
    left_eye = (width - 1) // 2 + turn
    is_open_wide = pose.mood is Mood.CALM and not is_squashed
    top = max(1, (height - 3) // 2 + (pose.looks_down and side > 5))
    for row in rows[top : top + 1 + is_open_wide]:
        row[left_eye - 1 : left_eye + 4] = "oeoeo"
    if pose.mood is not Mood.CALM:
        rows[height - 2][left_eye + 1] = "e"

    lit = colour if brush.on_light else lighter(colour, 0.3)
    colours = {"o": colour, "+": lit, "-": darker(colour, 0.2), "e": eye_colour}
    brush.dots(["".join(row) for row in rows], colours, (_MIDDLE, 2 - height * brush.pixel / 2))


def _body(pose: Pose) -> Oval:
    """It stands on the bottom of its tile, however it is squashed."""
    half_height = 0.48 - 0.075 * pose.squash
    return Oval(_MIDDLE, 2 - half_height, 0.48 + 0.07 * pose.squash, half_height)


def _paint_body(brush: "Brush", pose: Pose, colour: int) -> None:
    body = _body(pose)
    if not brush.on_light and not brush.coarse:
        brush.fill(circle(body.x, body.y, 1.1), colour, 0.05)
        brush.fill(circle(body.x, body.y, 0.78), colour, 0.09)
    brush.fill(body, darker(colour, 0.5))
    inside = body._replace(half_width=body.half_width - 0.035, half_height=body.half_height - 0.035)
    tones = lighter(colour, 0.7), colour, colour, darker(colour, 0.3)
    brush.fill(inside, Glow(tones, body.x - 0.15, body.y - 0.2, 0.8))


def _paint_face(brush: "Brush", pose: Pose) -> None:
    body = _body(pose)
    middle = body.x + 0.09 * pose.gaze
    y = body.y + (0.03 if pose.looks_down else -0.06)
    for x in (middle - 0.17, middle + 0.17):
        if pose.mood is Mood.GLAD:
            brush.fill(Stroke([(x - 0.09, y + 0.02), (x, y - 0.09), (x + 0.09, y + 0.02)], 0.06), INK)
        elif pose.mood is Mood.BEATEN:
            for way in (-0.07, 0.07):
                brush.fill(Stroke([(x - 0.07, y - way), (x + 0.07, y + way)], 0.055), INK)
        elif pose.squash > 1:
            brush.fill(Stroke([(x - 0.08, y), (x + 0.08, y)], 0.06), INK)
        else:
            brush.fill(Oval(x, y, 0.14, 0.17), WHITE)
            brush.fill(Oval(x + 0.05 * pose.gaze, y + 0.06 * pose.looks_down, 0.08, 0.1), INK)
    smile = {Mood.CALM: 0.03, Mood.GLAD: 0.09, Mood.BEATEN: -0.05}[pose.mood]
    y = body.y + body.half_height * 0.48 + 0.04 * pose.looks_down
    lips = [(middle + x, y + smile * dip) for x, dip in ((-0.11, 0), (-0.05, 0.9), (0.05, 0.9), (0.11, 0))]
    brush.fill(Stroke(lips, 0.045), _BROWN_INK)


def marked_ghost(colour_name: str, mark: str) -> Art:
    """One of several ghosts."""
    return Art(_paint_marked_ghost, (colour_name, mark), _SHEET, _SHEET)


def _paint_marked_ghost(brush: "Brush", colour_name: str, mark: str) -> None:
    """Where a tile is so small that it would be a speck, it is only its mark, and is larger than its tile."""
    if brush.coarse or brush.scale >= _FEWEST_PIXELS_FOR_A_GHOST:
        brush.stamp(Art(_paint_ghost_with_mark, (colour_name, mark)), 1, 1)
        return
    colour, middle = brush.colour(colour_name), (_MIDDLE, _MIDDLE)
    brush.fill(marks.shape_of(mark, middle, 1), deeper(colour, 0.1) if brush.on_light else colour)
    brush.fill(marks.shape_of(mark, middle, 0.6), lighter(colour, 0.7))
    brush.thin(0.8)


def _paint_ghost_with_mark(brush: "Brush", colour_name: str, mark: str) -> None:
    """It has its mark in place of eyes. It is pale, so that it shows even on a sky of its own colour."""
    colour = brush.colour(colour_name)
    pale, ink = lighter(colour, 0.5), deeper(colour, 0.45)
    side = round(brush.scale)
    if not brush.coarse:
        _paint_sheet(brush, pale)
        brush.thin(0.9)
        brush.fill(marks.shape_of(mark, (0.5, 0.46), 0.25), ink)
        return
    rows = ["#" * side] * side if side < 3 else _ghost_dots(side)
    brush.dots(rows, {"#": pale})
    brush.glyphs(mark, (0.5, 0.49), ink)


def _ghost_dots(side: int) -> list[str]:
    return [f" {'#' * (side - 2)} ", *["#" * side] * (side - 2), ("# " * side)[:side]]


def _paint_sheet(brush: "Brush", colour: int) -> None:
    """A ghost's body."""
    brush.fill(Box(0.08, 0.04, 0.84, 1.5, 0.42), colour)
    for x in (0.22, 0.5, 0.78):
        brush.erase(circle(x, 1, 0.12))


def _paint_ghost(brush: "Brush") -> None:
    """It is pale, and has a ragged hem where the avatar is round."""
    colour = 0x6C6C8C if brush.on_light and not brush.coarse else 0xC6C6E4
    side = round(brush.scale)
    if side < 3:
        brush.glyphs("░░", (0.5, 0.5), colour)
        return
    if side < _FEWEST_PIXELS_FOR_SHAPES:
        rows = _ghost_dots(side)
        if side > 4:
            rows[side // 2 - 1] = "# # #".center(side, "#")
        brush.dots(rows, {"#": colour})
    else:
        _paint_sheet(brush, colour)
        for x in (0.35, 0.65):
            brush.erase(Oval(x, 0.42, 0.08, 0.11))
    brush.thin(0.6)


GHOST = Art(_paint_ghost)
PORTRAIT = Art(_paint_portrait)
