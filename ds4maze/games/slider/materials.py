"""What the slider's tray is made of in each world."""

from typing import NamedTuple

from ds4maze.games.slider.campaign import MIDNIGHT, SEASIDE, TOY_BOX


class Material(NamedTuple):
    """One tray's. Its colours are chosen from the 256."""

    shaded: int
    face: int
    lit: int
    inlays: tuple[int, ...] = ()  # the colours that are set into the rim, by turns
    inlays_to_a_tile: int = 1
    inlay_share: float = 0  # of its place along the rim that each fills
    emblem: str = ""  # the world whose emblem it has

    def as_painted(self, coarse: bool) -> "Material":
        """Wood is warmer in pixels, where its colours need not be among the 256."""
        return _FINE_WOOD if self == WOOD and not coarse else self


WOOD = Material(0x875A28, 0xAF875F, 0xD7AF87)  # for free play
_FINE_WOOD = Material(0x7A4A26, 0xC08A50, 0xE8BE88)
MATERIALS = {
    TOY_BOX: Material(0xAF5F00, 0xFFAF00, 0xFFD75F, (0xD70000, 0x0087FF, 0x00AF5F), 2, 0.6, TOY_BOX),
    SEASIDE: Material(0x005F87, 0x0087D7, 0x5FD7FF, (0xFFD7AF,), 2, 0.4, SEASIDE),
    MIDNIGHT: Material(0x00005F, 0x5F00AF, 0x875FD7, (0xFFD75F,), 1, 0.14, MIDNIGHT),
}
