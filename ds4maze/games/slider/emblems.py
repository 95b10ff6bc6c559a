"""The emblem of each of the slider's worlds, as dots for half blocks and as outlines for pixels."""

from collections.abc import Sequence
from math import cos, radians, sin
from typing import TYPE_CHECKING, NamedTuple

from ds4maze.games.slider.campaign import MIDNIGHT, SEASIDE, TOY_BOX
from ds4maze.graphics.geometry import Spot
from ds4maze.graphics.shapes import Polygon, Stroke

if TYPE_CHECKING:
    from ds4maze.graphics.brush import Brush

_WIDTH, _HEIGHT = 11, 7  # in dots, by which the outlines are measured too
_COLOURS = {"r": 0xD70000, "y": 0xFFAF00, "g": 0x00AF5F, "b": 0x0087FF, "w": 0x87AFFF, "o": 0xAF5F00}


class _Emblem(NamedTuple):
    dots: str  # its rows, from the top
    outlines: Sequence[tuple[str, Sequence[Spot]]]  # each with the symbol of its colour


def _arc(x: float, y: float, radius: float, degrees: range) -> list[Spot]:
    return [(x + radius * cos(radians(at)), y - radius * sin(radians(at))) for at in degrees]


def _twinkle(x: float, y: float, reach: float) -> list[Spot]:
    return [_arc(x, y, reach / 5 if at % 90 else reach, range(at, at + 1))[0] for at in range(0, 360, 45)]


_EMBLEMS = {
    TOY_BOX: _Emblem(
        ".....y..... ....yyy.... ...yyyyy... ...rrrrr... ...rr.rr... bbbbb.ggggg bbbbb.ggggg",
        (
            ("y", ((5.5, 0), (8, 2.3), (3, 2.3))),
            ("r", ((3, 2.7), (8, 2.7), (8, 4.8), *_arc(5.5, 4.8, 1.2, range(0, 181, 30)), (3, 4.8))),
            ("b", ((1, 5.2), (5.2, 5.2), (5.2, 7), (1, 7))),
            ("g", ((5.8, 5.2), (10, 5.2), (10, 7), (5.8, 7))),
        ),
    ),
    SEASIDE: _Emblem(
        ".....o..... ....wor.... ...wworr... ..wwworrr.. .ooooooooo. b.ooooooo.b bbbb.bbb.bb",
        (
            ("w", ((5.2, 0), (5.2, 4), (2, 4))),
            ("r", ((5.8, 0.8), (8.6, 4), (5.8, 4))),
            ("o", ((1.2, 4.5), (9.8, 4.5), (8.4, 6.2), (2.6, 6.2))),
            ("b", (*((x / 4, 6.1 + 0.3 * cos(radians(x * 33))) for x in range(45)), (11, 7), (0, 7))),
        ),
    ),
    MIDNIGHT: _Emblem(
        "..yyy....w. .yy.....www yyy......w. yyy........ yyy....w... .yyy....... ..yyyy....w",
        (
            ("y", (*_arc(4, 3.5, 3.4, range(80, 321, 15)), *_arc(5.5, 2.9, 2.9, range(290, 109, -15)))),
            ("w", _twinkle(9, 1.6, 1.4)),
            ("w", _twinkle(6.2, 3, 0.7)),
            ("w", _twinkle(9.4, 5.4, 0.9)),
        ),
    ),
}


def paint_emblem(brush: "Brush", world: str, width: float) -> None:
    """In the middle of the sheet. In half blocks it is as near this width as whole dots allow."""
    emblem = _EMBLEMS[world]
    dot = width / _WIDTH
    if brush.coarse:
        brush.dots(emblem.dots.split(), _COLOURS, size=max(1, int(dot * brush.scale)))
        return
    left, top = (brush.width - width) / 2, (brush.height - _HEIGHT * dot) / 2
    for symbol, outline in emblem.outlines:
        corners = [(left + x * dot, top + y * dot) for x, y in outline]
        brush.fill(Polygon(corners), _COLOURS[symbol])
        brush.fill(Stroke([*corners, corners[0]], dot / 5), _COLOURS[symbol])
