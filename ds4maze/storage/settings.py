"""The player's settings, as a frozen value. `settings_file.py` reads and saves them."""

from typing import NamedTuple

from ds4maze.engine.steering import TiltResponse
from ds4maze.renderers.renderer import Graphics
from ds4maze.storage.key_bindings import DEFAULT_KEYS, KeyBindings
from ds4maze.terminal.themes import Theme

FULL_TILT_DEG = 25  # at a sensitivity of 1
LEAST_SPAN_DEG = 10  # between the tolerance and full tilt, at a sensitivity of 1


class Range(NamedTuple):
    """The values that a number may have, with both ends included."""

    low: float
    high: float


RANGES = {"tolerance": Range(1.0, 45.0), "sensitivity": Range(0.25, 4.0), "volume": Range(0, 100)}


class Settings(NamedTuple):
    """The fields have the names that the settings file uses, so none may be renamed."""

    tolerance: float = 8.0  # degrees of tilt that move nothing
    sensitivity: float = 1.0  # higher reaches full tilt sooner
    invert_roll: bool = False
    invert_pitch: bool = False
    rumble: bool = True
    light_bar: bool = True
    theme: Theme = Theme.AUTO
    keys: KeyBindings = DEFAULT_KEYS
    tilt_steering: bool = True  # without it, only the d-pad, the stick and the keys steer
    dsu: str = ""  # the HOST[:PORT] of a DSU server to take pads from too; empty for none
    graphics: Graphics = Graphics.AUTO
    animation: bool = True
    sound: bool = True
    volume: int = 40  # of 100

    @property
    def tilt(self) -> TiltResponse:
        """The tolerance and the sensitivity in the form that games take."""
        span_deg = max(FULL_TILT_DEG - self.tolerance, LEAST_SPAN_DEG) / self.sensitivity
        return TiltResponse(round(self.tolerance * 10), round(span_deg * 10))
