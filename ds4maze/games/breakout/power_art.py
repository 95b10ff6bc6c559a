"""The art of the power-ups and of what they do: capsules, shots, the net, blasts and lightning."""

from typing import TYPE_CHECKING

from ds4maze.games.breakout.looks import POWER_COLOURS
from ds4maze.games.breakout.power_ups import Power
from ds4maze.games.breakout.scenery import FIELD_WIDTH
from ds4maze.graphics import pixel_font
from ds4maze.graphics.colour import INK, WHITE, darker, lighter
from ds4maze.graphics.scene import Art
from ds4maze.graphics.shapes import Box, Fade, Oval, Polygon, Stroke

if TYPE_CHECKING:
    from ds4maze.graphics.brush import Brush

BLAST_FRAMES = 5
_CAPSULE_WIDTH = 2.5  # units
_CAPSULE_HEIGHT = 2  # the smallest needs all of this for its outline
_PILL_HEIGHT = 1.4


def capsule(power: Power) -> Art:
    return Art(_paint_capsule, (power,), _CAPSULE_WIDTH, _CAPSULE_HEIGHT)


def blast(frame: int) -> Art:
    return Art(_paint_blast, (frame,), 4, 2.4)


def _paint_capsule(brush: "Brush", power: Power) -> None:
    """A good one is a pill with white ends. The hazard is dark, with teeth."""
    colour = brush.colour(POWER_COLOURS[power])
    if brush.coarse:
        _paint_coarse_capsule(brush, power, colour)
    else:
        brush.stamp(Art(_paint_pill, (power, colour), brush.width, _PILL_HEIGHT), top=(brush.height - _PILL_HEIGHT) / 2)


def _paint_pill(brush: "Brush", power: Power, colour: int) -> None:
    width, height = brush.width, brush.height
    if power is Power.TINY:
        teeth = [(width * index / 8, height - 0.4 * (1 - index % 2)) for index in range(9)]
        brush.fill(Polygon([(0, 0), *teeth, (width, 0)]), colour)
        brush.fill(Box(0.1, 0.1, width - 0.2, height - 0.5), INK)
        brush.write(power, (width / 2, 0.55), 0.66, WHITE)
        return
    brush.fill(Box(0, 0.1, width, 1.2, 0.6), darker(colour, 0.6))
    pill = Box(0.06, 0.16, width - 0.12, 1.08, 0.54)
    brush.fill(pill, Fade((WHITE, WHITE, 0x98A0B0)))
    brush.fill(Box(0.6, pill.top, width - 1.2, pill.height), Fade((lighter(colour, 0.6), lighter(colour, 0.2), colour)))
    brush.write(power, (width / 2, 0.7), 0.72, INK)


def _paint_coarse_capsule(brush: "Brush", power: Power, colour: int) -> None:
    """It is round and outlined, which no block is."""
    across, down = brush.size
    is_hazard = power is Power.TINY
    has_font = down >= pixel_font.HEIGHT + 4
    width = across - 1 + across % 2  # odd, so that the letter has a middle
    height = 4 if brush.scale < 4 else 6  # even, since a character takes a whole row
    if has_font:
        height = max(pixel_font.HEIGHT + 4, round(brush.scale * _PILL_HEIGHT) | 1)
    corner = max(1, height // 3)
    rows = []
    for y in range(height):
        from_edge = min(y, height - 1 - y)
        length = width - 2 * max(0, corner - from_edge)
        row = "E" + "M" * (length - 2) + "E" if from_edge else "E" * length
        rows.append(row.center(width).ljust(across))
    colours = {"M": lighter(colour, 0.25), "E": 0x00005F if brush.on_light else WHITE}
    ink = INK
    if is_hazard:
        rows[-1] = ("E " * width)[:width].ljust(across)
        colours, ink = {"M": INK, "E": colour}, WHITE
    top = (down - height) // 2
    brush.dots([" " * across] * top + rows + [" "] * (down - height - top), colours)
    middle = brush.width * width / 2 / across, (top + height / 2) * brush.pixel
    if has_font:
        brush.dots(pixel_font.rows_of(power), {"#": ink}, middle)
    else:
        brush.glyphs(power, middle, ink)


def _paint_shot(brush: "Brush") -> None:
    colour = brush.signal("pink")
    if brush.coarse:
        brush.dots(["#"] * brush.size[1], {"#": colour})
    else:
        brush.fill(Box(0.12, 0, 0.26, 1, 0.13), Fade((lighter(colour, 0.6), colour)))


def _paint_cannon(brush: "Brush") -> None:
    colour = brush.signal("pink")
    if brush.coarse:
        brush.dots(["#"] * brush.size[1], {"#": colour})
    else:
        brush.fill(
            Box(0.08, 0, 0.34, 0.6, 0.08), Fade((darker(colour, 0.4), colour, darker(colour, 0.4)), sideways=True)
        )


def _paint_net(brush: "Brush") -> None:
    colour = brush.signal("green")
    across, down = brush.size
    if brush.coarse:
        brush.dots([" " * across] * (down - 1) + [("## " * across)[:across]], {"#": colour})
        return
    for first in (0, 1):
        strand = [(index / 2, 0.08 + 0.34 * ((index + first) % 2)) for index in range(2 * FIELD_WIDTH + 1)]
        brush.fill(Stroke(strand, 0.08), colour)


def _paint_blast(brush: "Brush", frame: int) -> None:
    age = frame / BLAST_FRAMES
    for colour, size in (("red", 1), ("orange", 0.72), ("yellow", 0.42)):
        reach = size * (0.55 + 0.55 * age)
        brush.fill(Oval(2, 1.2, 2 * reach, 1.2 * reach), brush.colour(colour), opacity=0.8 * (1 - age))


def _paint_bolt(brush: "Brush") -> None:
    """One length of it, which joins up with the next."""
    zigzag = (0.75, 0), (0.25, 0.9), (1.25, 1.1), (0.75, 2)
    brush.fill(Stroke(zigzag, max(0.2, brush.pixel)), brush.signal("yellow"))


SHOT = Art(_paint_shot, (), 0.5, 1)
CANNON = Art(_paint_cannon, (), 0.5, 0.6)
NET = Art(_paint_net, (), FIELD_WIDTH, 0.5)
BOLT = Art(_paint_bolt, (), 1.5, 2)
