"""The brush paints art with Pillow, at any size. Pillow is slow to load, so art imports this only for its types.

Shapes are painted at several times their size and then reduced, which smooths their edges.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from math import ceil, floor
from typing import NamedTuple

from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageFont

from ds4maze.graphics import pixel_font
from ds4maze.graphics.colour import Palette, darker
from ds4maze.graphics.contrast import channels
from ds4maze.graphics.geometry import Spot
from ds4maze.graphics.scene import Art
from ds4maze.graphics.shapes import Box, Fade, Glow, Oval, Polygon, Shading, Shape, Stroke

_CAPITAL_HEIGHT = 0.7  # of the size of Pillow's own font
_STRIP_ROWS = 200  # Pillow copies what it combines twice, so a large layer goes on in strips
_GLOW_EDGE = 181  # the value of Pillow's round gradient in the middle of each side

_Area = tuple[int, int, int, int]  # left, top, right and bottom


class Medium(NamedTuple):
    """What art is painted for."""

    across: float  # pixels to a unit
    down: float
    palette: Palette
    coarse: bool  # a pixel is half of a terminal's cell
    narrow: bool = False  # the picture will then be squeezed, so that a unit is one column wide


class Glyphs(NamedTuple):
    """Some of the terminal's own characters, to be printed over a picture."""

    x: float  # their middle, in pixels from the picture's corner
    y: float
    text: str
    colour: int

    def moved(self, x: int, y: int) -> "Glyphs":
        return Glyphs(self.x + x, self.y + y, self.text, self.colour)


@dataclass(frozen=True, eq=False)
class Picture:
    """Painted art. Only a coarse one has glyphs. It equals only itself, which is quick to tell."""

    image: Image.Image  # RGBA
    glyphs: Sequence[Glyphs]


def paint(art: Art, medium: Medium) -> Picture:
    brush = Brush(art.width, art.height, medium)
    art.paint(brush, *art.details)
    return brush.picture()


class Brush:
    """Paints on a clear sheet of `width` by `height` units, whose corner is 0, 0. What is beyond it is cut off."""

    def __init__(self, width: float, height: float, medium: Medium) -> None:
        self.width = width
        self.height = height
        self.scale = medium.down  # pixels to a unit, by which art chooses its detail
        self.coarse = medium.coarse
        self.narrow = medium.narrow
        self.on_light = medium.palette.is_light
        self._medium = medium
        self._glyphs: list[Glyphs] = []
        self.size = max(1, round(width * medium.across)), max(1, round(height * medium.down))  # in pixels
        self._zoom = _zoom_for(max(self.size))
        self._sheet = Image.new("RGBA", (self.size[0] * self._zoom, self.size[1] * self._zoom))
        self._across = self._sheet.width / width  # the sheet's dots to a unit
        self._down = self._sheet.height / height

    @property
    def pixel(self) -> float:
        """The height of one pixel, in units."""
        return self.height / self.size[1]

    def colour(self, name: str) -> int:
        """The theme's liveliest look of a colour that styles can name."""
        return self._medium.palette.colour(name)

    def signal(self, name: str) -> int:
        """As `colour`, but darkened where it must show against a light ground."""
        return darker(self.colour(name), 0.25) if self.on_light else self.colour(name)

    def fill(self, shape: Shape, shading: Shading, opacity: float = 1, blur: float = 0) -> None:
        """Paint a shape over what is there. A blur, in units, softens it into a shadow or a halo."""
        bounds = self._bounds(shape)
        area = self._on_sheet(bounds, margin=ceil(3 * blur * self._down))
        if area[0] >= area[2] or area[1] >= area[3]:
            return
        mask = self._mask(shape, area)
        if blur:
            mask = mask.filter(ImageFilter.GaussianBlur(blur * self._down))
        self._cover(area, mask, self._shade(shading, bounds, area), opacity)

    def erase(self, shape: Shape) -> None:
        """Make the inside of a shape clear again."""
        self._fade_by(ImageChops.invert(self._mask(shape, (0, 0, *self._sheet.size))))

    def trim(self, shape: Shape) -> None:
        """Make all that is outside a shape clear again."""
        self._fade_by(self._mask(shape, (0, 0, *self._sheet.size)))

    def thin(self, opacity: float) -> None:
        """Make all that has been painted partly clear."""
        self._fade_by(Image.new("L", self._sheet.size, round(255 * opacity)))

    def stamp(self, art: Art, left: float = 0, top: float = 0) -> None:
        """Paint other art with its corner here."""
        picture = _paint_and_keep(art, self._medium)
        x, y = round(left * self._medium.across), round(top * self._medium.down)
        width, height = self.size
        part = picture.image.crop((-x, -y, width - x, height - y))
        self._sheet.alpha_composite(part.resize(self._sheet.size, Image.Resampling.NEAREST))
        self._glyphs += [glyphs.moved(x, y) for glyphs in picture.glyphs]

    def dots(self, rows: Sequence[str], colours: Mapping[str, int], at: Spot | None = None, size: int = 1) -> None:
        """Paint whole pixels, for art too small for shapes. They are centred `at`, or else on the sheet.

        Each symbol of the rows is a square of `size` pixels, and one that has no colour stays as it is.
        """
        x, y = self._in_pixels(at or (self.width / 2, self.height / 2))
        left = floor(x - len(rows[0]) * size / 2 + 0.5) * self._zoom
        top = floor(y - len(rows) * size / 2 + 0.5) * self._zoom
        side = size * self._zoom
        for row, symbols in enumerate(rows):
            for column, symbol in enumerate(symbols):
                if symbol in colours:
                    x, y = left + column * side, top + row * side
                    self._sheet.paste((*channels(colours[symbol]), 255), (x, y, x + side, y + side))

    def glyphs(self, text: str, at: Spot, colour: int) -> None:
        """Print the terminal's own characters, centred here. They say more than a few coarse pixels can."""
        self._glyphs.append(Glyphs(*self._in_pixels(at), text, colour))

    def write(self, text: str, at: Spot, height: float, colour: int, outline: int | None = None) -> None:
        """Write a line, centred here, with capitals of up to this height. It shrinks to fit the sheet's width."""
        if not self.coarse:
            self._write_in_font(text, at, height, colour, outline)
            return
        rows = pixel_font.rows_of(text)
        room = self.size[0] - (0 if outline is None else 2)
        size = min(int(height * self.scale / pixel_font.HEIGHT + 0.01), room // len(rows[0]))
        if size < 1:
            self.glyphs(text, at, colour)
            return
        if outline is not None:
            for dx in (-1, 0, 1):
                for dy in (-1, 0, 1):
                    beside = at[0] + dx * self.width / self.size[0], at[1] + dy * self.pixel
                    self.dots(rows, {"#": outline}, beside, size)
        self.dots(rows, {"#": colour}, at, size)

    def picture(self) -> Picture:
        """Reducing is slow, and much art has wide margins, so only what has been painted on is reduced."""
        zoom = self._zoom
        if zoom == 1:
            return Picture(self._sheet, self._glyphs)
        image = Image.new("RGBA", self.size)
        if painted := self._sheet.getbbox():
            left, top, right, bottom = painted
            left, top = left - left % zoom, top - top % zoom
            part = self._sheet.crop((left, top, right + -right % zoom, bottom + -bottom % zoom))
            image.paste(part.reduce(zoom), (left // zoom, top // zoom))
        return Picture(image, self._glyphs)

    def _write_in_font(self, text: str, at: Spot, height: float, colour: int, outline: int | None) -> None:
        size = height * self._down / _CAPITAL_HEIGHT
        size *= min(1, 0.9 * self._sheet.width / _font(round(size)).getlength(text))
        font = _font(round(size))
        start = at[0] * self._across, at[1] * self._down + size * _CAPITAL_HEIGHT / 2
        for ink, thickness in ((outline, 0.09), (colour, 0.03)):
            if ink is not None:
                mask = Image.new("L", self._sheet.size)
                ImageDraw.Draw(mask).text(start, text, 255, font, anchor="ms", stroke_width=round(size * thickness))
                if area := mask.getbbox():
                    mask = mask.crop(area)
                    self._cover(area, mask, Image.new("RGB", mask.size, channels(ink)), 1)

    def _in_pixels(self, at: Spot) -> Spot:
        return at[0] * self._across / self._zoom, at[1] * self._down / self._zoom

    def _cover(self, area: _Area, mask: Image.Image, layer: Image.Image, opacity: float) -> None:
        layer.putalpha(mask if opacity >= 1 else mask.point(_opacity_table(round(opacity, 2))))
        for top in range(0, layer.height, _STRIP_ROWS):
            strip = 0, top, layer.width, min(layer.height, top + _STRIP_ROWS)
            self._sheet.alpha_composite(layer, (area[0], area[1] + top), strip)

    def _fade_by(self, mask: Image.Image) -> None:
        self._sheet.putalpha(ImageChops.multiply(self._sheet.getchannel("A"), mask))

    def _bounds(self, shape: Shape) -> _Area:
        """The rectangle round a shape, in the sheet's dots."""
        match shape:
            case Box(left, top, width, height):
                right, bottom = left + width, top + height
            case Oval(x, y, half_width, half_height):
                left, top, right, bottom = x - half_width, y - half_height, x + half_width, y + half_height
            case Polygon(points) | Stroke(points):
                margin = shape.width / 2 if isinstance(shape, Stroke) else 0
                xs, ys = zip(*points, strict=True)
                left, top, right, bottom = min(xs) - margin, min(ys) - margin, max(xs) + margin, max(ys) + margin
        x, y = round(left * self._across), round(top * self._down)
        return x, y, max(x + 1, round(right * self._across)), max(y + 1, round(bottom * self._down))

    def _on_sheet(self, bounds: _Area, margin: int) -> _Area:
        left, top, right, bottom = bounds
        width, height = self._sheet.size
        return max(0, left - margin), max(0, top - margin), min(width, right + margin), min(height, bottom + margin)

    def _mask(self, shape: Shape, area: _Area) -> Image.Image:
        """The part of a shape that lies in an area, as white on black."""
        mask = Image.new("L", (area[2] - area[0], area[3] - area[1]))
        pen = ImageDraw.Draw(mask)
        left, top, right, bottom = self._bounds(shape)
        corners = left - area[0], top - area[1], right - area[0] - 1, bottom - area[1] - 1
        if isinstance(shape, Box):
            radius = min(shape.radius * self._down, (right - left - 1) / 2, (bottom - top - 1) / 2)
            pen.rounded_rectangle(corners, int(radius), 255)
        elif isinstance(shape, Oval):
            pen.ellipse(corners, 255)
        else:
            points = [(x * self._across - area[0] - 0.5, y * self._down - area[1] - 0.5) for x, y in shape[0]]
            if isinstance(shape, Polygon):
                pen.polygon(points, 255)
            else:
                _stroke(pen, points, max(1, round(shape.width * self._down)))
        return mask

    def _shade(self, shading: Shading, bounds: _Area, area: _Area) -> Image.Image:
        """The colours of an area, for a shape with these bounds."""
        size = area[2] - area[0], area[3] - area[1]
        if isinstance(shading, Fade):
            ramp = Image.linear_gradient("L")
            if shading.sideways:
                ramp = ramp.transpose(Image.Transpose.TRANSPOSE)
            start, end = (bounds[0], bounds[2]) if shading.sideways else (bounds[1], bounds[3])
            first, last = (area[0], area[2]) if shading.sideways else (area[1], area[3])
            low, high = (min(256, max(0, 256 * (edge - start) / (end - start))) for edge in (first, last))
            part = (low, 0, high, 1) if shading.sideways else (0, low, 1, high)
            return _coloured(ramp.resize(size, Image.Resampling.NEAREST, part), tuple(shading.colours), 255)
        if isinstance(shading, Glow):
            x, y = shading.x * self._across, shading.y * self._down
            across, down = 128 / (shading.radius * self._across), 128 / (shading.radius * self._down)
            matrix = across, 0, 128 + (area[0] - x) * across, 0, down, 128 + (area[1] - y) * down
            ramp = _round_ramp().transform(size, Image.Transform.AFFINE, matrix, fillcolor=255)
            return _coloured(ramp, tuple(shading.colours), _GLOW_EDGE)
        return Image.new("RGB", size, channels(shading))


_paint_and_keep = lru_cache(maxsize=16)(paint)


def _zoom_for(side: int) -> int:
    """How many times its size a picture is painted at. Large ones get less, since they would take long."""
    if side <= 24:
        return 4
    if side <= 48:
        return 3
    return 2 if side <= 1000 else 1


def _stroke(pen: ImageDraw.ImageDraw, points: Sequence[Spot], width: int) -> None:
    pen.line(points, 255, width)
    for point in points:
        pen.circle(point, (width - 1) / 2, 255)


def _coloured(ramp: Image.Image, colours: tuple[int, ...], last: int) -> Image.Image:
    """Turn the greys from 0 to `last` into a run through some colours."""
    ramp.putpalette(_colour_table(colours, last))
    return ramp.convert("RGB")


@lru_cache(maxsize=256)
def _colour_table(colours: tuple[int, ...], last: int) -> bytes:
    stops = Image.frombytes("RGB", (len(colours), 1), b"".join(colour.to_bytes(3) for colour in colours))
    run = stops.resize((last + 1, 1), Image.Resampling.BILINEAR, (0.5, 0, len(colours) - 0.5, 1))
    return run.tobytes() + colours[-1].to_bytes(3) * (255 - last)


@cache
def _opacity_table(opacity: float) -> list[int]:
    return [round(value * opacity) for value in range(256)]


@cache
def _round_ramp() -> Image.Image:
    return Image.radial_gradient("L")


@lru_cache(maxsize=8)
def _font(size: int) -> ImageFont.FreeTypeFont | ImageFont.ImageFont:
    return ImageFont.load_default(max(1, size))
