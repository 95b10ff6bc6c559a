"""Fits breakout into a preview that has too few rows, by shortening the gap between the blocks and the racket."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ds4maze.games.breakout.pieces import RACKET_TOP
from ds4maze.graphics.geometry import Spot
from ds4maze.graphics.scene import Sprite

_LEAST_GAP_ROWS = 2


class ShortField(NamedTuple):
    """The blocks stay where they are, the racket is higher, and what flies between them covers less ground."""

    gap_top: int  # the first row beneath the blocks
    cut_rows: int  # that the gap loses

    def spot(self, spot: Spot) -> Spot:
        """Where a place on the whole field is shown."""
        x, y = spot
        share_of_gap = (y - self.gap_top) / (RACKET_TOP - self.gap_top)
        return x, y - self.cut_rows * min(max(share_of_gap, 0), 1)

    def sprites(self, sprites: list[Sprite]) -> list[Sprite]:
        if not self.cut_rows:
            return sprites
        return [sprite._replace(at=self.spot(sprite.at)) for sprite in sprites]


def short_field(stage: Sequence[str], excess_rows: int) -> ShortField:
    """The field for a stage's rows of blocks, less as many of `excess_rows` as its gap can spare."""
    gap_top = max((y + 1 for y, row in enumerate(stage) if row.strip()), default=0)
    spare_rows = int(RACKET_TOP) - gap_top - _LEAST_GAP_ROWS
    return ShortField(gap_top, max(0, min(excess_rows, spare_rows)))


def raised(sprites: Iterable[Sprite], rows: int) -> list[Sprite]:
    """All move alike, so that lines of words keep their spacing."""
    return [sprite._replace(at=(sprite.at[0], sprite.at[1] - rows)) for sprite in sprites]
