"""Breakout's campaign. A stage's score is the points made within it, so it is the same from any starting stage."""

import re

from ds4maze.engine.campaign import Campaign, Stage, World
from ds4maze.engine.scoring import POINTS

# What each stage gave in the first release: 10 points a hit, and 250 for clearing it.
_FIRST_RELEASE_POINTS = (690, 710, 600, 630, 870)


def _finished_in_first_release(label: str, score: int) -> dict[int, int | None]:
    """A run went through the stages in order, so its score tells how far it came. Its points no longer compare."""
    start = re.fullmatch(r"from stage ([1-5])", label)
    if not start:
        return {}
    finished: dict[int, int | None] = {}
    for number in range(int(start[1]), len(_FIRST_RELEASE_POINTS) + 1):
        score -= _FIRST_RELEASE_POINTS[number - 1]
        if score >= 0:
            finished[number] = None
    return finished


CAMPAIGN = Campaign(
    worlds=(
        World(
            "Foothills",
            "green",
            (
                Stage(1, "rainbow", "Rainbow", 500, 600, "power-ups and combos"),
                Stage(2, "pyramid", "Pyramid", 500, 600, "hard blocks"),
                Stage(3, "traffic", "Traffic", 500, 600, "moving blocks"),
            ),
        ),
        World(
            "Orbit",
            "magenta",
            (
                Stage(4, "invader", "Invader", 500, 600, "steel"),
                Stage(5, "fortress", "Fortress", 500, 600, "narrow ways in"),
                Stage(6, "saturn", "Saturn", 500, 600, "gift blocks"),
            ),
        ),
        World(
            "Reef",
            "cyan",
            (
                Stage(7, "jellyfish", "Jellyfish", 500, 600, "bubbles"),
                Stage(8, "shoal", "Shoal", 500, 600, "bubbles and swimmers"),
                Stage(9, "anchor", "Anchor", 500, 600, "getting behind steel"),
            ),
        ),
        World(
            "Foundry",
            "orange",
            (
                Stage(10, "fuse", "Fuse", 500, 600, "bombs"),
                Stage(11, "gears", "Gears", 500, 600, "bombs under armour"),
                Stage(12, "furnace", "Furnace", 500, 600, "everything at once"),
            ),
        ),
    ),
    scoring=POINTS,
    label="stage {} onward",
    finished_in_first_release=_finished_in_first_release,
)
