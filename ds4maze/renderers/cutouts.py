"""Paints and keeps the sprites of the pixels renderer, within each frame's time."""

from functools import lru_cache, partial

from ds4maze.graphics.brush import Medium
from ds4maze.graphics.scene import Art
from ds4maze.renderers.bitmaps import Cutout, cut_out
from ds4maze.renderers.time_limit import TimeLimit
from ds4maze.task import Task

_KEPT_CUTOUTS = 1000
_KEPT_TASKS = 16
_LARGE_PIXELS = 128 * 128  # such art may take longer than a whole frame, so it is painted on a thread


class Cutouts:
    """`get` gives an art's cutout, or raises OutOfTime."""

    def __init__(self, limit: TimeLimit) -> None:
        self.get = lru_cache(maxsize=_KEPT_CUTOUTS)(self._paint)
        self._task_for = lru_cache(maxsize=_KEPT_TASKS)(_start_painting)
        self._limit = limit

    def _paint(self, art: Art, medium: Medium) -> Cutout | None:
        self._limit.check()
        if art.width * medium.across * art.height * medium.down < _LARGE_PIXELS:
            return cut_out(art, medium)
        return self._limit.result_of(self._task_for(art, medium))


def _start_painting(art: Art, medium: Medium) -> Task[Cutout | None]:
    return Task(partial(cut_out, art, medium))
