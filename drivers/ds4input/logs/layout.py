"""The layout of a log, which says which of its columns belong to each of ds4rd's groups.

A log made with `ds4rd -t -g` has the layout {"t": [0], "g": [1, 2, 3]}, which users write as "t,g".
"""

from collections.abc import Sequence

from ds4input.logs.groups import GROUPS, MAX_PHONE_READING, expand_shorthands
from ds4input.shared.errors import BadFile

Layout = dict[str, Sequence[int]]  # the columns of each group, by flag, counting from 0
Rows = Sequence[Sequence[float]]  # some of a log's lines, as numbers


def layout_of(flags: Sequence[str]) -> Layout:
    """Return the layout in which these groups follow one another from the first column."""
    layout: Layout = {}
    start = 0
    for flag in flags:
        end = start + GROUPS[flag].width
        layout[flag] = range(start, end)
        start = end
    return layout


def parse_layout(text: str, needs_gravity: bool = True) -> Layout:
    """Read the value of `--columns`, such as "t,g,b". Raises BadFile if it is not a usable layout."""
    flags = expand_shorthands(word.strip().lstrip("-") for word in text.split(","))
    all_known = all(flag in GROUPS for flag in flags)
    none_repeated = len(set(flags)) == len(flags)
    if not all_known or not none_repeated or (needs_gravity and "g" not in flags):
        choices = ", ".join([*GROUPS, "j"])
        which = "g and any others" if needs_gravity else "any"
        raise BadFile(f"--columns {text}: name {which} of {choices}, once each, as in t,g,b")
    return layout_of(flags)


def describe_layout(layout: Layout) -> str:
    """Write a layout as `--columns` takes it."""
    flags = sorted(layout, key=lambda flag: layout[flag][0])
    return ",".join(flags).replace("jl,jr", "j")


def layout_width(layout: Layout) -> int:
    """Return how many columns a row needs in order to hold every group."""
    return max((max(columns) + 1 for columns in layout.values()), default=0)


def column_limits(layout: Layout, from_phone: bool) -> list[tuple[int, float, float]]:
    """Return each column of the layout with the lowest and the highest value that a good row has there."""
    limits = []
    for flag, columns in layout.items():
        low, high = GROUPS[flag].low, GROUPS[flag].high
        if from_phone and flag != "t":
            low, high = -MAX_PHONE_READING, MAX_PHONE_READING
        limits += [(column, low, high) for column in columns]
    return limits


def shift_right(layout: Layout) -> Layout:
    """Return the layout with every group one column further on."""
    return {flag: [column + 1 for column in columns] for flag, columns in layout.items()}
