"""The logo. As art, it has a marble that rolls along its top as the menu's selection moves."""

import time
from typing import TYPE_CHECKING

from ds4maze.graphics import bold_font, lettering
from ds4maze.graphics.canvas import Canvas
from ds4maze.graphics.colour import WHITE, darker, lighter
from ds4maze.graphics.motion import Glide
from ds4maze.graphics.scene import Art, Sprite
from ds4maze.graphics.shapes import Glow, circle
from ds4maze.graphics.styles import RAINBOW
from ds4maze.renderers.renderer import Graphics
from ds4maze.widgets.console import Console
from ds4maze.widgets.pictures import close_seams
from ds4maze.widgets.sprite_area import SpriteArea, size_in_units

if TYPE_CHECKING:
    from ds4maze.graphics.brush import Brush

TEXT_LOGO = (
    ("█▀▄", "█▀▀", "█ █", "█▄ ▄█", "▄▀▄", "▀▀█", "█▀▀"),
    ("█ █", "▀▀█", "▀▀█", "█ ▀ █", "█▀█", "▄▀ ", "█▀ "),
    ("▀▀ ", "▀▀▀", "  ▀", "▀   ▀", "▀ ▀", "▀▀▀", "▀▀▀"),
)

_ROLL_MS = 180
_ROWS = 7
_DOTS_HIGH = 14  # in half blocks it is pixel art of this height, with dots as large as fit
# These are shares of the logo's height.
_SMALL_LETTERS = 0.33
_LARGE_LETTERS = 0.54
_LARGE_TOP = 0.42
_MARBLE = 0.36
_FIRST_PLACE = 0.4  # of the marble, to the right of the middle
_LAST_PLACE = 0.8
_SMALL_DOTS = {
    "D": "####. ##.## ##.## ##.## ####.",
    "S": ".#### ##... .###. ...## ####.",
    "4": "##.## ##.## ##### ...## ...##",
}
_STEEL = (WHITE, 0xD0D0D0, 0x9E9E9E, 0x6C6C6C, 0x444444)  # the marble in half blocks, from its shine to its shade


class Logo:
    def __init__(self, console: Console) -> None:
        self._console = console
        self._sprites = SpriteArea(console)
        self._glide = Glide(_ROLL_MS, head_start=0)

    def draw(self, canvas: Canvas, marble_share: float) -> None:
        """The canvas is a multiple of 32 columns by 7 rows, or a little more. The marble is at a share of its way."""
        if self._console.session.renderer.kind is Graphics.TEXT:
            _draw_in_text(canvas)
            return
        spare_rows = canvas.height % _ROWS
        size, top = size_in_units(canvas)._replace(rows=canvas.height - spare_rows), spare_rows / 2
        share, _ = self._glide.follow((marble_share, 0), time.monotonic() * 1000, self._console.animates)
        side = _MARBLE * size.rows
        marble_x = size.cols / 2 + size.rows * (_FIRST_PLACE + (_LAST_PLACE - _FIRST_PLACE) * share)
        sprites = [
            Sprite((size.cols / 2, top + size.rows / 2), Art(_paint_name, (), *size)),
            Sprite((marble_x, top + _LARGE_TOP * size.rows - side / 2), Art(_paint_marble, (), side, side)),
        ]
        self._sprites.draw(canvas, sprites, self._glide.moving)
        close_seams(self._console, canvas)


def _draw_in_text(canvas: Canvas) -> None:
    if canvas.ascii_only:
        canvas.frame(2, canvas.height // 2, canvas.width - 4, 1)
        canvas.centre(canvas.height // 2, "D S 4   M A Z E", "bold")
        return
    for y, letters in enumerate(TEXT_LOGO, (canvas.height - len(TEXT_LOGO) + 1) // 2):
        x = 1
        for letter, colour in zip(letters, RAINBOW, strict=False):
            x = canvas.text(x, y, letter, f"fill {colour}") + 1


def _paint_name(brush: "Brush") -> None:
    small, large = _SMALL_LETTERS * brush.height, _LARGE_LETTERS * brush.height
    left = (brush.width - lettering.width_of("MAZE", large)) / 2
    colours = [brush.signal(name) for name in RAINBOW]
    if brush.coarse:
        size = brush.size[1] // _DOTS_HIGH
        dot, middle = size * brush.pixel, brush.width / 2
        lettering.write_in_dots(brush, "DS4", (middle - 6.5 * dot, 2.5 * dot), _small_rows_of, colours[:3], size)
        lettering.write_in_dots(brush, "MAZE", (middle - dot / 2, 10 * dot), bold_font.rows_of, colours[3:], size)
        return
    lettering.write(brush, "DS4", (left + lettering.width_of("DS4", small) / 2, small / 2), small, colours[:3])
    lettering.write(brush, "MAZE", (brush.width / 2, _LARGE_TOP * brush.height + large / 2), large, colours[3:])


def _small_rows_of(text: str) -> list[str]:
    return [".".join(row) for row in zip(*(_SMALL_DOTS[letter].split() for letter in text), strict=True)]


def _paint_marble(brush: "Brush") -> None:
    radius, pink = brush.width / 2, brush.signal("pink")
    if brush.coarse and brush.width * brush.scale < 6:
        brush.dots([".223.", "20123", "21223", "32234", ".334."], dict(zip("01234", _STEEL, strict=True)))
        return
    shades = _STEEL if brush.coarse else (WHITE, lighter(pink, 0.2), pink, darker(pink, 0.25), darker(pink, 0.55))
    brush.fill(circle(radius, radius, radius), Glow(shades, 0.68 * radius, 0.6 * radius, 1.55 * radius))
