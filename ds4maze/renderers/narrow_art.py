"""Art in half blocks for tiles of one column. It is painted for square tiles, which it knows, and then squeezed."""

from PIL import Image

from ds4maze.graphics.brush import Glyphs, Medium, Picture, paint
from ds4maze.graphics.scene import Art
from ds4maze.renderers.narrow_glyphs import TILE_GLYPHS, narrow_glyph


def paint_narrow(art: Art, medium: Medium) -> Picture:
    """Words cannot be squeezed, so art that has any keeps its width. So does an overlay, whose units are square."""
    if medium.across == medium.down:
        return paint(art, medium)
    picture = paint(art, medium._replace(across=medium.down, narrow=True))
    if any(len(each.text) > TILE_GLYPHS for each in picture.glyphs):
        return picture
    width = max(1, round(art.width * medium.across))
    share = width / picture.image.width
    image = picture.image.resize((width, picture.image.height), Image.Resampling.BOX)
    glyphs = [Glyphs(x * share, y, narrow_glyph(text), colour) for x, y, text, colour in picture.glyphs]
    return Picture(image, glyphs)
