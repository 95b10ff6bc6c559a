"""The art of the power-ups and of what they do: capsules, shots, the net, blasts and lightning."""

from typing import TYPE_CHECKING

from ds4maze.games.breakout.looks import POWER_COLOURS
from ds4maze.games.breakout.power_ups import Power
from ds4maze.games.breakout.scenery import FIELD_WIDTH
from ds4maze.graphics import pixel_font
from ds4maze.graphics.colour import INK, WHITE, darker, deeper, lighter
from ds4maze.graphics.scene import Art
from ds4maze.graphics.shapes import Box, Fade, Oval, Polygon, Stroke

if TYPE_CHECKING:
    from ds4maze.graphics.brush import Brush

BLAST_FRAMES = 5
_CAPSULE_WIDTH = 2.5  # units
_CAPSULE_HEIGHT = 1.4


def capsule(power: Power) -> Art:
    return Art(_paint_capsule, (power,), _CAPSULE_WIDTH, _CAPSULE_HEIGHT)


def blast(frame: int) -> Art:
    return Art(_paint_blast, (frame,), 4, 2.4)


def _paint_capsule(brush: "Brush", power: Power) -> None:
    """A good one is a pill with white ends. The hazard is dark, with teeth."""
    colour = brush.colour(POWER_COLOURS[power])
    if brush.coarse:
        _paint_coarse_capsule(brush, power, colour)
        return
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
    across, down = brush.size
    is_hazard = power is Power.TINY
    has_font = down >= pixel_font.HEIGHT + 2
    width = across - 1 + across % 2  # odd, so that the letter has a middle
    height = down if has_font else 2 * int(brush.scale * 2 / 3)  # whole rows, which a character needs
    ends = 0x5F5F87 if brush.on_light else WHITE
    face, ink = (deeper(colour, 0.55), WHITE) if is_hazard else (lighter(colour, 0.25), INK)
    cap = max(1, width // 6)
    rows = ["E" * cap + "M" * (width - 2 * cap) + "E" * cap] * height
    if is_hazard:
        rows = ["M" * width] * height
        if height > 2:
            rows[-1] = ("M " * width)[:width]
    elif height > 2:
        rows[0] = rows[-1] = f" {rows[0][1:-1]} "
    brush.dots([row.ljust(across) for row in rows] + [" "] * (down - height), {"M": face, "E": ends})
    middle = brush.width * width / 2 / across
    if has_font:
        brush.dots(pixel_font.rows_of(power), {"#": ink}, (middle, brush.height / 2))
    else:
        sign = f"▼{power}▼" if is_hazard else power
        brush.glyphs(sign, (middle, height / 2 * brush.pixel), ink)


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
