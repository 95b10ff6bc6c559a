"""Art in half blocks for tiles of one column. It is painted for tiles of two, which it knows, and then squeezed."""

from PIL import Image

from ds4maze.graphics.brush import Glyphs, Medium, Picture, paint
from ds4maze.graphics.scene import Art
from ds4maze.renderers.narrow_glyphs import TILE_GLYPHS, narrow_glyph

_PAINTED_PIXELS = 2  # to a unit


def paint_narrow(art: Art, medium: Medium) -> Picture:
    """Words cannot be squeezed, so art that has any keeps its size. So does an overlay, whose medium is not narrow."""
    if not medium.narrow:
        return paint(art, medium)
    picture = paint(art, medium._replace(across=_PAINTED_PIXELS, down=_PAINTED_PIXELS))
    if any(len(each.text) > TILE_GLYPHS for each in picture.glyphs):
        return picture
    size = max(1, round(art.width * medium.across)), max(1, round(art.height * medium.down))
    image = picture.image.resize(size, Image.Resampling.BOX)
    if medium.down < _PAINTED_PIXELS:  # a tile is half of a cell, so a character would hide its neighbour too
        return Picture(image, [])
    share = image.width / picture.image.width
    return Picture(image, [Glyphs(x * share, y, narrow_glyph(text), colour) for x, y, text, colour in picture.glyphs])
