"""ds4rd's column groups, and a sample written as one of its lines."""

from collections.abc import Collection
from typing import NamedTuple

from ds4input.pads.calibration import COUNTS_PER_DPS
from ds4input.sample import Sample

DPS_PER_UNIT = 2048 / COUNTS_PER_DPS  # the -a columns are the gyro's counts over 2048
LINE_MS = 16
MAX_G = 8  # twice the accelerometer's range


class Group(NamedTuple):
    width: int
    low: float
    high: float
    whole: bool = True
    buttons: tuple[str, ...] = ()


def _buttons(*names: str) -> Group:
    return Group(len(names), 0, 1, buttons=names)


# By flag, in the order that ds4rd prints them.
GROUPS = {
    "t": Group(1, 0, 1e15, whole=False),
    "a": Group(3, -17, 17, whole=False),
    "g": Group(3, -MAX_G, MAX_G, whole=False),
    "b": _buttons("triangle", "circle", "cross", "square"),
    "bt": _buttons("r3", "l3", "options", "share", "r2", "l2", "r1", "l1"),
    "bd": _buttons("up", "left", "down", "right"),
    "T": Group(6, 0, 255),
    "jl": Group(2, -128, 128),
    "jr": Group(2, -128, 128),
}
SHORTHANDS = {"j": ("jl", "jr"), "bbt": ("b", "bt"), "bdt": ("bt", "bd")}


def format_line(sample: Sample, flags: Collection[str]) -> str:
    return ", ".join(_format(sample, flag) for flag in GROUPS if flag in flags) + "\n"


def _format(sample: Sample, flag: str) -> str:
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
            return ",".join("01"[name in sample.buttons] for name in GROUPS[flag].buttons)
