"""Turns painted art into bitmaps. They are kept compressed, so even a large banner takes little room."""

import zlib
from typing import NamedTuple

from PIL import Image

from ds4maze.graphics.brush import Medium, paint
from ds4maze.graphics.geometry import Size, Spot
from ds4maze.graphics.scene import Art
from ds4maze.renderers.placements import ZLIB_LEVEL, Bitmap


class Cutout(NamedTuple):
    """A sprite's picture without its clear margins."""

    bitmap: Bitmap
    corner: Spot  # from the centre of the whole picture


def bitmap_of(image: Image.Image) -> Bitmap:
    return Bitmap(Size(*image.size), zlib.compress(image.tobytes(), ZLIB_LEVEL))


def cut_out(art: Art, medium: Medium) -> Cutout | None:
    """None if the art is wholly clear."""
    image = paint(art, medium).image
    bounds = image.getbbox()
    if not bounds:
        return None
    return Cutout(bitmap_of(image.crop(bounds)), (bounds[0] - image.width / 2, bounds[1] - image.height / 2))
