"""The marks that tell players apart, as shapes for art."""

from ds4maze.graphics.geometry import Spot
from ds4maze.graphics.shapes import Polygon, Shape, circle

# Corners, in radii from the middle. Each shape looks about as large as the circle.
_CORNERS = {
    "▲": ((0, -1.15), (1.15, 0.85), (-1.15, 0.85)),
    "■": ((-0.85, -0.85), (0.85, -0.85), (0.85, 0.85), (-0.85, 0.85)),
    "◆": ((0, -1.2), (1.1, 0), (0, 1.2), (-1.1, 0)),
}


def shape_of(mark: str, middle: Spot, radius: float) -> Shape:
    """Any mark that has no corners here is a circle."""
    if mark not in _CORNERS:
        return circle(*middle, radius)
    return Polygon([(middle[0] + x * radius, middle[1] + y * radius) for x, y in _CORNERS[mark]])
