"""What lies over the board in the countdown, at a win and at a loss. Each is a function of its age.

Sizes are in the overlay's units, and places are shares of the board's room. `y` is the height that is clear of play.
"""

from math import hypot, pi, sin
from typing import TYPE_CHECKING

from ds4maze.graphics import lettering
from ds4maze.graphics.colour import INK, WHITE, darker, lighter
from ds4maze.graphics.geometry import Size, Spot
from ds4maze.graphics.motion import chance, ease_out, frame_at, share_of
from ds4maze.graphics.scene import OVERLAY_UNITS, Art, Sprite
from ds4maze.graphics.shapes import Box, Fade, Polygon

if TYPE_CHECKING:
    from ds4maze.graphics.brush import Brush

POP_MS = 160
GO_MS = 450
WIN_MS = 2600
LOSS_MS = 2000
LOSS_WITH_BEST_MS = 3300

_PARTY = ("red", "orange", "yellow", "green", "cyan", "violet", "pink")
_NUMBER_HEIGHT = 3.6
_NUMBER_MARGIN = 0.8  # of its plate, above and below
_NUMBER_COLOURS = {1: "green", 2: "yellow"}  # and orange before those
_POP_SIZES = (0.8, 1.15, 1.07, 1.0)  # through a pop. Each is painted, so there are few
_GO_OPACITIES = (0.9, 0.9, 0.6, 0.3)
_WINNER_HEIGHT = 3.0

_WIN_BANNER_AFTER_MS = 150
_WIN_BANNER_UNTIL_MS = 2000  # then the board is seen whole, before the result covers some of it
_LOSS_BANNER_AFTER_MS = 700  # the game's own effect comes first
_BANNER_MARGINS = Size(6, 3)  # the most that a plate and whole pixels add to the writing
_EDGE = 0.2  # of a plate
_RIBBON_LETTERS = 1.6
_DROP_MS = 450
_BEST_AFTER_MS = 600
_BEST_BELOW = 0.21  # the banner
_CONFETTI_PIECES = 48
_CONFETTI_MS = 1900
_CONFETTI_TURN_MS = 110
_CONFETTI_POSES = 4


def number(count: int, age_ms: float, y: float, zoom: float = 1) -> list[Sprite]:
    """A number of the countdown, which pops up and then keeps still. Its plate sets it off from any board."""
    text, height = str(count), zoom * _NUMBER_HEIGHT * frame_at(_POP_SIZES, age_ms / POP_MS)
    details = text, height, _NUMBER_COLOURS.get(count, "orange")
    return [
        Sprite((0.5, y), Art(_paint_number, details, lettering.width_of(text, height) + 5 * zoom, height + 4 * zoom))
    ]


def go(age_ms: float, y: float, zoom: float = 1) -> list[Sprite]:
    """Play has begun, so this is small, can be seen through, and is soon gone."""
    if age_ms >= GO_MS:
        return []
    return [Sprite((0.5, y), Art(_paint_go, (frame_at(_GO_OPACITIES, age_ms / GO_MS), zoom), 9.5 * zoom, 5 * zoom))]


def winner(age_ms: float, y: float, colour: str, zoom: float) -> list[Sprite]:
    """For the best of several players, in their colour. The banner stays, since the others may still be playing."""
    sprites = confetti(age_ms)
    if age_ms >= _WIN_BANNER_AFTER_MS:
        drop = _bounce(share_of(age_ms - _WIN_BANNER_AFTER_MS, _DROP_MS))
        banner = _banner("WINNER", _WINNER_HEIGHT * zoom, _PARTY, colour)
        banner = banner._replace(width=OVERLAY_UNITS.cols, height=banner.height + 3 * zoom)  # whole pixels need more
        sprites.append(Sprite((0.5, y - 0.15 * (1 - drop)), banner))
    return sprites


def win(age_ms: float, y: float, is_new_best: bool) -> list[Sprite]:
    sprites = confetti(age_ms)
    if not _WIN_BANNER_AFTER_MS <= age_ms < _WIN_BANNER_UNTIL_MS:
        return sprites
    drop = _bounce(share_of(age_ms - _WIN_BANNER_AFTER_MS, _DROP_MS))
    sprites.append(Sprite((0.5, y - 0.15 * (1 - drop)), _banner("YOU WIN!", 3.4, _PARTY, "yellow")))
    if is_new_best:
        sprites += _new_best(age_ms - _BEST_AFTER_MS, y)
    return sprites


def loss(age_ms: float, y: float, is_new_best: bool) -> list[Sprite]:
    """A game of points always ends in a loss, so that can be a new best too."""
    age_ms -= _LOSS_BANNER_AFTER_MS
    if age_ms < 0:
        return []
    sink = ease_out(share_of(age_ms, _DROP_MS))
    sprites = [Sprite((0.5, y - 0.05 * (1 - sink)), _banner("GAME OVER", 2.2, ("white",), "grey"))]
    if is_new_best:
        sprites = [*confetti(age_ms - _DROP_MS), *sprites, *_new_best(age_ms - _DROP_MS, y)]
    return sprites


def _new_best(age_ms: float, y: float) -> list[Sprite]:
    if age_ms < 0:
        return []
    rise = ease_out(share_of(age_ms, POP_MS))
    return [Sprite((0.5, y + _BEST_BELOW + 0.05 * (1 - rise)), Art(_paint_ribbon, ("NEW BEST!",), 24, 3.6))]


def confetti(age_ms: float) -> list[Sprite]:
    """Shot up from both lower corners, and then fluttering down."""
    sprites = []
    for index in range(_CONFETTI_PIECES):
        life = (age_ms - 250 * chance(index, 0)) / _CONFETTI_MS
        if not 0 <= life < 1:
            continue
        thrown = 1 - (1 - life) ** 5
        x = (0.05 + 0.55 * chance(index, 1)) * thrown + 0.02 * life * sin(10 * life + index)
        y = 1 - (0.5 + 0.95 * chance(index, 2)) * (thrown - life**2) + 0.05 * life
        pose = int(age_ms / _CONFETTI_TURN_MS + index) % _CONFETTI_POSES
        art = Art(_paint_confetti, (_PARTY[index % len(_PARTY)], pose), 0.8, 0.8)
        sprites.append(Sprite((x if index % 2 else 1 - x, y), art))
    return sprites


def _bounce(share: float) -> float:
    """Falls from 0 to 1, and bounces once."""
    if share < 0.5:
        return (2 * share) ** 2
    return 1 - 0.22 * sin(2 * pi * (share - 0.5))


def _banner(text: str, height: float, colours: tuple[str, ...], edge_colour: str) -> Art:
    width = lettering.width_of(text, height) + _BANNER_MARGINS.cols
    return Art(_paint_banner, (text, height, colours, edge_colour), width, height + _BANNER_MARGINS.rows)


def _paint_banner(brush: "Brush", text: str, height: float, colours: tuple[str, ...], edge_colour: str) -> None:
    text_width, text_height = lettering.size_of(brush, text, height)
    margin = max(2, round(0.3 * height / brush.pixel)) * brush.pixel
    size = min(brush.width, text_width + 4 * margin), text_height + 2 * margin
    _paint_plate(brush, size, 1.2 * margin, brush.colour(edge_colour))
    middle = brush.width / 2, brush.height / 2
    lettering.write(brush, text, middle, height, [brush.colour(name) for name in colours])


def _paint_go(brush: "Brush", opacity: float, zoom: float) -> None:
    lettering.write(brush, "GO!", (brush.width / 2, brush.height / 2), 3.2 * zoom, [brush.colour("green")], INK)
    brush.thin(opacity)


def _paint_number(brush: "Brush", text: str, height: float, colour_name: str) -> None:
    text_width, text_height = lettering.size_of(brush, text, height)
    margin = max(2, round(_NUMBER_MARGIN / brush.pixel)) * brush.pixel
    size = min(brush.width, text_width + 3 * margin), min(brush.height, text_height + 2 * margin)
    _paint_plate(brush, size, 1.2 * margin, brush.colour(colour_name))
    lettering.write_flat(brush, text, (brush.width / 2, brush.height / 2), height, WHITE)


def _paint_plate(brush: "Brush", size: Spot, radius: float, edge_colour: int) -> None:
    """A dark plate with a coloured edge, in the sheet's middle, so that writing can be read over any board."""
    width, height = size
    if not brush.coarse:
        left, top = (brush.width - width) / 2, (brush.height - height) / 2
        for inset, colour in ((0, edge_colour), (_EDGE, INK)):
            brush.fill(Box(left + inset, top + inset, width - 2 * inset, height - 2 * inset, radius - inset), colour)
        return
    cols, rows, corner = round(width / brush.pixel), round(height / brush.pixel), radius / brush.pixel
    acrosses = [max(0, corner - min(x + 0.5, cols - x - 0.5)) for x in range(cols)]
    dots = []
    for y in range(rows):
        down = max(0, corner - min(y + 0.5, rows - y - 0.5))
        depths = (corner - hypot(across, down) for across in acrosses)  # how far inside the outline each pixel is
        dots.append("".join(" " if depth < 0 else "e" if depth < 1 else "#" for depth in depths))
    brush.dots(dots, {"e": edge_colour, "#": INK})


def _paint_ribbon(brush: "Brush", text: str) -> None:
    middle, gold = (brush.width / 2, brush.height / 2), brush.colour("yellow")
    if brush.coarse:
        width, height = lettering.size_of(brush, text, _RIBBON_LETTERS)
        rows = round(height / brush.pixel) + 2 * max(1, round(0.5 * brush.scale))
        cols = round(width / brush.pixel) + 2 * (rows // 2 + 2)
        notches = (min(y, rows - 1 - y) for y in range(rows))
        brush.dots([("#" * (cols - 2 * notch)).center(cols) for notch in notches], {"#": gold})
    else:
        left, right, top, bottom = 3, brush.width - 3, middle[1] - 1.4, middle[1] + 1.4
        corners = (left, top), (right, top), (right - 1.1, middle[1]), (right, bottom), (left, bottom)
        shades = lighter(gold, 0.35), gold, darker(gold, 0.15)
        brush.fill(Polygon([*corners, (left + 1.1, middle[1])]), Fade(shades))
    lettering.write_flat(brush, text, middle, _RIBBON_LETTERS, INK)


def _paint_confetti(brush: "Brush", colour_name: str, pose: int) -> None:
    colour = brush.signal(colour_name)
    if brush.coarse:
        small = ["##", ".."], ["#.", ".."], ["#.", "#."], [".#", ".."]
        large = ["###", "###"], ["##.", ".##"], ["##", "##", "##"], [".##", "##."]
        brush.dots((small if brush.scale < 4 else large)[pose], {"#": colour})
        return
    outlines = (
        ((0.1, 0.28), (0.7, 0.28), (0.7, 0.52), (0.1, 0.52)),
        ((0.14, 0.24), (0.26, 0.14), (0.66, 0.56), (0.54, 0.66)),
        ((0.3, 0.12), (0.5, 0.16), (0.5, 0.68), (0.3, 0.64)),
        ((0.5, 0.12), (0.68, 0.3), (0.3, 0.68), (0.12, 0.5)),
    )
    brush.fill(Polygon(outlines[pose]), colour)
