"""Bursts of particles. A burst is a function of its age, so it looks the same in a replay and at any frame rate."""

from collections.abc import Sequence
from math import cos, pi, sin
from typing import TYPE_CHECKING, NamedTuple

from ds4maze.graphics.geometry import Spot
from ds4maze.graphics.motion import chance, ease_out, frame_at
from ds4maze.graphics.scene import Art, Sprite
from ds4maze.graphics.shapes import Box

if TYPE_CHECKING:
    from ds4maze.graphics.brush import Brush

_OPACITIES = (1.0, 1.0, 1.0, 0.7, 0.4)  # through a particle's life


class Burst(NamedTuple):
    """One kind of burst, such as dust or sparks. Lengths are in units."""

    particles: int
    life_ms: int
    reach: float  # how far the quickest particle flies
    size: float = 0.2
    drop: float = 0  # how far gravity has pulled a particle by the end of its life
    heading_deg: float = 90  # 0 is to the right, and 90 is upward
    spread_deg: float = 360
    is_round: bool = True

    def sprites(self, at: Spot, age_ms: float, colours: Sequence[str], seed: int) -> list[Sprite]:
        """Its particles at this age, in the named colours by turns. The time of its cue makes a good seed."""
        sprites = []
        for index in range(self.particles):
            life = age_ms / (self.life_ms * (0.6 + 0.4 * chance(seed, index, 0)))
            if not 0 <= life < 1:
                continue
            across = (index + chance(seed, index, 1)) / self.particles - 0.5
            angle = (self.heading_deg + self.spread_deg * across) * pi / 180
            distance = self.reach * (0.4 + 0.6 * chance(seed, index, 2)) * ease_out(life)
            x = at[0] + distance * cos(angle)
            y = at[1] - distance * sin(angle) + self.drop * life**2
            details = colours[index % len(colours)], frame_at(_OPACITIES, life), self.is_round
            sprites.append(Sprite((x, y), Art(_paint_particle, details, self.size, self.size)))
        return sprites


def _paint_particle(brush: "Brush", colour: str, opacity: float, is_round: bool) -> None:
    radius = brush.width / 2 if is_round and brush.width * brush.scale > 2 else 0
    brush.fill(Box(0, 0, brush.width, brush.height, radius), brush.signal(colour), opacity)
