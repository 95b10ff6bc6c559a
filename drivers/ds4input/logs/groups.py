"""The groups of columns that ds4rd's flags select: what values each can hold, and how a sample is printed in them.

Beware of two of the flags' names: `-a` is the gyro, and `-g` is the accelerometer ("gravity").
"""

from collections.abc import Collection, Iterable
from typing import NamedTuple

from ds4input.sample import Sample

# The -a columns are the gyro's raw counts divided by 2048, and the gyro gives 16.4 counts for a degree a second.
DPS_PER_UNIT = 2048 / 16.4
LINE_MS = 16  # the usual time between two lines
MAX_G = 8  # twice the accelerometer's range
MAX_GYRO_UNITS = 17  # a little over the gyro's range
MAX_STAMP = 1e15
MAX_PHONE_READING = 100  # in either sensor's units; a phone's accelerometer can have many times a pad's range
STANDARD_GRAVITY = 9.80665  # m/s^2 in 1 g


class Group(NamedTuple):
    """The columns that one flag prints."""

    width: int  # how many columns
    low: float  # a value outside low to high marks a bad row
    high: float
    whole: bool = True  # whether the values are whole numbers
    buttons: tuple[str, ...] = ()  # the button in each column, if it is a group of buttons


def _button_group(*names: str) -> Group:
    return Group(len(names), 0, 1, buttons=names)


# By flag, in the order that ds4rd prints them.
GROUPS = {
    "t": Group(1, 0, MAX_STAMP, whole=False),
    "a": Group(3, -MAX_GYRO_UNITS, MAX_GYRO_UNITS, whole=False),
    "g": Group(3, -MAX_G, MAX_G, whole=False),
    "b": _button_group("triangle", "circle", "cross", "square"),
    "bt": _button_group("r3", "l3", "options", "share", "r2", "l2", "r1", "l1"),
    "bd": _button_group("up", "left", "down", "right"),
    "T": Group(6, 0, 255),  # the touchpad
    "jl": Group(2, -128, 128),  # the left stick
    "jr": Group(2, -128, 128),
}
SHORTHANDS = {"j": ("jl", "jr"), "bbt": ("b", "bt"), "bdt": ("bt", "bd")}


def expand_shorthands(words: Iterable[str]) -> list[str]:
    """Replace each flag that stands for two groups with the flags of those groups."""
    return [flag for word in words for flag in SHORTHANDS.get(word, [word])]


def format_line(sample: Sample, flags: Collection[str]) -> str:
    """Print a sample as ds4rd does with these flags, line end included."""
    return ", ".join(_format_group(sample, flag) for flag in GROUPS if flag in flags) + "\n"


def _format_group(sample: Sample, flag: str) -> str:
    match flag:
        case "t":
            return f"{round(sample.t_ms):8d}"
        case "a":
            return ", ".join(f"{rate / DPS_PER_UNIT:10f}" for rate in sample.gyro)
        case "g":
            return ", ".join(f"{force:10f}" for force in sample.accel)
        case "T":
            return "{},{},{} {},{},{}".format(*sample.touch)
        case "jl":
            return "{:4d}, {:4d}".format(*sample.sticks[:2])
        case "jr":
            return "{:4d}, {:4d}".format(*sample.sticks[2:])
        case _:
            return ",".join("1" if name in sample.buttons else "0" for name in GROUPS[flag].buttons)
