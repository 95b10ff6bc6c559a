"""Follows how the marble turns as it rolls, so that its stripe can turn with it."""

from math import acos, cos, degrees, hypot, sin

from ds4maze.games.labyrinth.art.marble import POSE_STEP_DEG, RADIUS
from ds4maze.graphics.geometry import Point, Spot

_LONGEST_ROLL = 1  # units in one frame. A marble that went farther was sent back, and did not roll
_DRIFT = 0.3  # about this share of the axis's sideways part is lost in each radian
_MOST_SIDEWAYS = 0.5  # of the axis may lie across the way before it drifts


class Spin:
    """Keeps the axis of the stripe: to the right, down, and toward the viewer."""

    def __init__(self) -> None:
        self._axis = (0.69, 0.69, 0.22)
        self._at: Spot | None = None

    def follow(self, at: Spot) -> Point:
        """Roll to this place, and give the nearest of the poses that have art."""
        if self._at is not None:
            self._roll(at[0] - self._at[0], at[1] - self._at[1])
        self._at = at
        x, y, z = self._axis
        if z < 0:  # the stripe is the same from either end
            x, y, z = -x, -y, -z
        steps = degrees(acos(min(1, z))) / POSE_STEP_DEG / (hypot(x, y) or 1)
        return round(x * steps), round(y * steps)

    def _roll(self, across: float, down: float) -> None:
        distance = hypot(across, down)
        if not 0 < distance < _LONGEST_ROLL:
            return
        across, down, angle = across / distance, down / distance, distance / RADIUS
        x, y, z = self._axis
        ahead, aside = x * across + y * down, y * across - x * down
        ahead, z = ahead * cos(angle) + z * sin(angle), z * cos(angle) - ahead * sin(angle)
        # A stripe that rolls like a tyre looks still, so we tip it over.
        if abs(aside) > _MOST_SIDEWAYS:
            aside /= 1 + _DRIFT * angle
        length = hypot(ahead, aside, z)
        self._axis = (ahead * across - aside * down) / length, (ahead * down + aside * across) / length, z / length
