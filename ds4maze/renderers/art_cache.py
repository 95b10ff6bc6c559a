"""Keeps painted art, so that each piece is painted only once for each size."""

from collections.abc import Callable
from functools import lru_cache

from ds4maze.graphics.brush import Medium, Picture, paint
from ds4maze.graphics.scene import Art

_KEPT_PICTURES = 600


class ArtCache:
    def __init__(self, paint: Callable[[Art, Medium], Picture] = paint) -> None:
        self.picture: Callable[[Art, Medium], Picture] = lru_cache(maxsize=_KEPT_PICTURES)(paint)
