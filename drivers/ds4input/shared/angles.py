"""Turn an accelerometer reading into the angles at which the pad is held."""

from math import asin, atan2, degrees, hypot

UPRIGHT_DEG = 60  # a pad rolled further than this is nearly on its side, where its pitch is mostly noise


def angles(x: float, y: float, z: float) -> tuple[float, float]:
    """Return the roll and the pitch in degrees. The reading may have any length, even zero."""
    length = hypot(x, y, z)
    if not length:
        length = 1
    roll = degrees(asin(-x / length)) + 0.0  # adding zero turns -0.0 into 0.0
    pitch = degrees(atan2(z, y))
    return roll, pitch
