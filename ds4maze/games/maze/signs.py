"""The signs that stand in the maze's stages, and the tips that go with them.

A sign names no key, so it is true for every player. A tip names keys by their actions, and the screen fills them in.
"""

from typing import TYPE_CHECKING, NamedTuple

from ds4maze.graphics.colour import INK, WHITE
from ds4maze.graphics.geometry import Spot
from ds4maze.graphics.scene import Art, Look, Sprite
from ds4maze.graphics.shapes import Box, Polygon

if TYPE_CHECKING:
    from ds4maze.graphics.brush import Brush


class _Arrow(NamedTuple):
    dots: tuple[str, ...]
    corners: tuple[Spot, ...]


_LEFT = "◄"
_ARROWS = {
    _LEFT: _Arrow(("  #", " ##", "###", " ##", "  #"), ((0.25, -0.34), (0.25, 0.34), (-0.3, 0))),
    "►": _Arrow(("#  ", "## ", "###", "## ", "#  "), ((-0.25, -0.34), (-0.25, 0.34), (0.3, 0))),
    "▼": _Arrow(("#####", " ### ", "  #  "), ((-0.36, -0.25), (0.36, -0.25), (0, 0.3))),
}
_LETTER_UNITS = 0.62
_SHEET_UNITS = 1.4
_FEWEST_PIXELS_FOR_LETTERS = 7


class Lesson(NamedTuple):
    """Its tip and its sign are shown together, while the player's depth is among its rows."""

    rows: range
    tip: str
    sign: str = ""
    at: Spot = (0, 0)


# By the stage's id.
LESSONS = {
    "first-drop": (
        Lesson(range(7), "Tilt, or press {left} and {right}, to steer into the gap.", "STEER ►", (17, 3.5)),
        Lesson(range(7, 13), "Hold the key, or tilt more, to go faster.", "◄ STEER", (12.5, 9.5)),
        Lesson(range(13, 19), "Take every gem: each one that you miss costs 5 s.", "GEM ▼", (8.5, 15.5)),
        Lesson(range(19, 33), "Tilt forward, or hold R2 or {down}, to dive and save time.", "DIVE ▼", (12.5, 27.5)),
        Lesson(
            range(33, 48),
            "Only for a pad: if you drift, sit at ease and press the touchpad or {recentre}.",
            "RECENTRE PAD",
            (14.5, 40.5),
        ),
    ),
    "sweet-tooth": (Lesson(range(14, 19), "You can steer as you fall.", "◄ STEER", (13, 16.5)),),
    "old-oak": (Lesson(range(10, 21), "With no way down left, you lose. Look before you drop."),),
    "toadstools": (Lesson(range(10), "A spring throws you up. Steer on, over the wall.", "JUMP ►", (11, 6.5)),),
    "thin-floors": (
        Lesson(range(7), "Cracked stone gives way soon, or at once if you dive.", "SMASH ▼", (18.5, 3.5)),
        Lesson(range(31, 37), "You can dig through it sideways, too.", "DIG ►", (11.5, 33.5)),
    ),
    "teeth": (Lesson(range(7), "Touch a spike, and you lose."),),
    "old-bridges": (Lesson(range(7), "Cross without stopping, and do not dive.", "RUN ►", (11.5, 3.5)),),
    "rude-awakening": (Lesson(range(14), "Stay below the crusher. Gems hold it up a little.", "RUN ►", (18, 5.5)),),
    "assembly-line": (Lesson(range(12), "A belt carries you. You can outrun it, or ride it."),),
}


def sign(text: str, at: Spot) -> Sprite:
    """Its text is capitals and digits, with perhaps an arrow at one end."""
    art = Art(_paint_sign, (text,), _LETTER_UNITS * len(text) + 1, _SHEET_UNITS)
    return Sprite(at, art, Look("", "bold ink on white", f" {text} "))


def _paint_sign(brush: "Brush", text: str) -> None:
    plate, ink = (0x444444, WHITE) if brush.on_light else (0xE4E4E4, INK)
    middle = brush.width / 2, brush.height / 2
    if brush.coarse and brush.scale < _FEWEST_PIXELS_FOR_LETTERS:
        brush.dots(["#" * (len(text) + 2)] * 2, {"#": plate}, (middle[0], brush.pixel))
        brush.glyphs(text, (middle[0], brush.pixel), ink)
        return
    words = text.strip("".join(_ARROWS) + " ")
    arrow = text.replace(words, "").strip()
    side = -1 if text.startswith(_LEFT) else len(arrow)  # of the words, where the arrow is
    y = 2 * brush.pixel + 0.5 if brush.coarse else middle[1]
    brush.fill(Box(0, y - 0.5, brush.width, 1) if brush.coarse else Box(0, 0.15, brush.width, 1.1, 0.2), plate)
    brush.write(words, (middle[0] - side * 0.55, y), 0.72 if brush.coarse else 0.5, ink)
    if arrow:
        _paint_arrow(brush, _ARROWS[arrow], (middle[0] + side * (brush.width / 2 - 0.85), y), ink)


def _paint_arrow(brush: "Brush", arrow: _Arrow, at: Spot, ink: int) -> None:
    if brush.coarse:
        brush.dots(arrow.dots, {"#": ink}, at)
    else:
        brush.fill(Polygon([(at[0] + x, at[1] + y) for x, y in arrow.corners]), ink)
