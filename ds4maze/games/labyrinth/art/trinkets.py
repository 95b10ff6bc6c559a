"""What is worth rolling to: gems, and the flags that the marble is sent back to."""

from typing import TYPE_CHECKING

from ds4maze.games.labyrinth.art.pixel_art import is_small, largest_to_fit, print_lines
from ds4maze.games.labyrinth.art.things import star
from ds4maze.graphics.colour import BLACK, INK, WHITE, darker, deeper, lighter, mix
from ds4maze.graphics.scene import Art
from ds4maze.graphics.shapes import Box, Fade, Oval, Polygon, Stroke, circle

if TYPE_CHECKING:
    from ds4maze.graphics.brush import Brush

_SMALL_GEMS = (
    ("wlm", "mmd", ".d."),
    ("....", "dmmd", "mwm#", ".m#."),
    (".wlm.", "lllmd", ".mmd.", "..d..", "....."),
    (".#####.", "#wwllm#", "#llmmd#", ".#mmd#.", "..#d#..", "...#..."),
    ("..#####..", ".#wwllm#.", "#lwlllmd#", "#mmlmmdd#", ".#mlmdd#.", "..#mmd#..", "...#d#...", "....#...."),
)
_SMALL_FLAGS = (
    (".#....", ".#cc..", ".#ccc.", ".#cc..", ".#....", ".#...."),
    (".#......", ".#......", ".#cc....", ".#cccc..", ".#cc....", ".#......", "###....."),
)
_SMALL_RAISED_FLAGS = (
    (".#cc..", ".#cccc", ".#cccc", ".#cc..", ".#....", ".#...."),
    (".#ccc...", ".#ccccc.", ".#cccccc", ".#ccccc.", ".#ccc...", ".#......", "###....."),
)


def fading_gem(opacity: float) -> Art:
    return Art(_paint_gem, (opacity,))


def _paint_gem(brush: "Brush", opacity: float = 1) -> None:
    teal = mix(brush.colour("teal"), 0x00CC99, 0.8)
    if brush.scale < 3:
        brush.dots(["mm", "mm"], {"m": darker(teal, 0.4)})
        brush.glyphs("♦♦", (0.5, 0.5), lighter(teal, 0.6))
    elif is_small(brush):
        colours = {"w": WHITE, "l": lighter(teal, 0.45), "m": teal, "d": deeper(teal, 0.35), "#": deeper(teal, 0.6)}
        brush.dots(largest_to_fit(brush, _SMALL_GEMS), colours)
    else:
        _paint_cut_gem(brush, teal)
    brush.thin(opacity)


def _paint_cut_gem(brush: "Brush", teal: int) -> None:
    tip = (0.5, 0.84)
    outline = [(0.3, 0.18), (0.7, 0.18), (0.87, 0.41), tip, (0.13, 0.41), (0.3, 0.18)]
    brush.fill(Oval(0.54, 0.86, 0.22, 0.06), BLACK, opacity=0.3, blur=0.02)
    brush.fill(Stroke(outline, 0.06), deeper(teal, 0.6))
    brush.fill(Polygon(outline), teal)
    facets = (
        ([(0.3, 0.18), (0.36, 0.41), (0.13, 0.41)], lighter(teal, 0.5)),
        ([(0.3, 0.18), (0.5, 0.18), (0.36, 0.41)], lighter(teal, 0.85)),
        ([(0.5, 0.18), (0.64, 0.41), (0.36, 0.41)], lighter(teal, 0.4)),
        ([(0.5, 0.18), (0.7, 0.18), (0.64, 0.41)], lighter(teal, 0.65)),
        ([(0.36, 0.41), (0.64, 0.41), tip], lighter(teal, 0.18)),
        ([(0.64, 0.41), (0.87, 0.41), tip], deeper(teal, 0.3)),
    )
    for corners, colour in facets:
        brush.fill(Polygon(corners), colour)
    brush.fill(star(0.76, 0.2, 0.15, points=4, waist=0.25), WHITE)


def _paint_flag(brush: "Brush", is_raised: bool) -> None:
    """It hangs low and orange until the marble passes, and then flies high and green. A raised one covers the other."""
    cloth = deeper(brush.colour("green" if is_raised else "orange"), 0.08)
    if brush.scale < 4:
        brush.dots(["##", "##"], {"#": cloth if is_raised else 0x444444})
        brush.glyphs("|>" if is_raised else "|F", (0.5, 0.5), INK if is_raised else cloth)
    elif is_small(brush):
        _paint_small_flag(brush, cloth, is_raised)
    else:
        brush.fill(circle(0.5, 0.5, 0.47), cloth if is_raised else 0x6C6C6C)
        brush.fill(circle(0.5, 0.5, 0.41), Fade((WHITE, 0xDADADA)))
        top = 0.17 if is_raised else 0.42
        pennant = [(0.38, top), (0.84 if is_raised else 0.72, top + 0.17), (0.38, top + 0.34)]
        brush.fill(Polygon(pennant), Fade((cloth, deeper(cloth, 0.3))))
        brush.fill(Stroke([(0.36, 0.17), (0.36, 0.8)], 0.055), 0x3A3A3A)
        brush.fill(Box(0.26, 0.77, 0.2, 0.06, 0.03), 0x3A3A3A)


def _paint_small_flag(brush: "Brush", cloth: int, is_raised: bool) -> None:
    """A pennant on a white plate, so that it shows on any floor. A raised one is larger."""
    brush.fill(Box(0, 0, 1, 1), 0xEEEEEE)
    if brush.scale < len(_SMALL_FLAGS[0][0]):
        print_lines(brush, (" ┣██" if is_raised else " ┃► ", " ┻  "), deeper(cloth, 0.25))
        return
    rows = largest_to_fit(brush, _SMALL_RAISED_FLAGS if is_raised else _SMALL_FLAGS)
    brush.dots(rows, {"#": 0x303030, "c": deeper(cloth, 0.1)})


GEM = Art(_paint_gem)
FLAG = Art(_paint_flag, (False,))
RAISED_FLAG = Art(_paint_flag, (True,))
