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
                Stage(1, "rainbow", "Rainbow", 4500, 6400, "power-ups and combos"),
                Stage(2, "pyramid", "Pyramid", 4200, 6200, "hard blocks"),
                Stage(3, "traffic", "Traffic", 3400, 5000, "moving blocks"),
            ),
        ),
        World(
            "Orbit",
            "violet",
            (
                Stage(4, "invader", "Invader", 2900, 4600, "steel"),
                Stage(5, "fortress", "Fortress", 3600, 6200, "narrow ways in"),
                Stage(6, "saturn", "Saturn", 5400, 7800, "gift blocks"),
            ),
        ),
        World(
            "Reef",
            "cyan",
            (
                Stage(7, "jellyfish", "Jellyfish", 6000, 8200, "bubbles"),
                Stage(8, "shoal", "Shoal", 6400, 8900, "bubbles and swimmers"),
                Stage(9, "anchor", "Anchor", 5500, 8200, "getting behind steel"),
            ),
        ),
        World(
            "Foundry",
            "orange",
            (
                Stage(10, "fuse", "Fuse", 8600, 11200, "bombs"),
                Stage(11, "gears", "Gears", 9000, 11700, "bombs under armour"),
                Stage(12, "furnace", "Furnace", 8200, 11500, "everything at once"),
            ),
        ),
    ),
    scoring=POINTS,
    label="stage {} onward",
    finished_in_first_release=_finished_in_first_release,
)
