"""The named ways of holding a pad that scripts and the keyboard use, and what its accelerometer reads in each."""

from math import cos, radians, sin

from ds4input.sample import Vector

# Each pose but "level" names the edge that is lowered. These are the x and z readings with that edge straight down.
POSES = {"level": (0, 0), "left": (1, 0), "right": (-1, 0), "forward": (0, 1), "back": (0, -1)}
FULL_TILT_DEG = 90

_DECIMALS = 6  # as many as ds4rd prints


def gravity(pose: str, degrees: int = FULL_TILT_DEG) -> Vector:
    """Return the accelerometer's reading, in g, for a pad that is tilted this far into the pose."""
    x, z = POSES[pose]
    angle = 0.0 if pose == "level" else radians(degrees)
    return _rounded(x * sin(angle)), _rounded(cos(angle)), _rounded(z * sin(angle))


def _rounded(value: float) -> float:
    return round(value, _DECIMALS) + 0.0  # adding zero turns -0.0 into 0.0, which prints without a sign
