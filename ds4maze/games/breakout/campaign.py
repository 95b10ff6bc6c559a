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
                Stage(1, "rainbow", "Rainbow", 5500, 7800, "power-ups and combos"),
                Stage(2, "pyramid", "Pyramid", 5600, 8000, "hard blocks"),
                Stage(3, "traffic", "Traffic", 5200, 7500, "moving blocks"),
            ),
        ),
        World(
            "Orbit",
            "violet",
            (
                Stage(4, "invader", "Invader", 4700, 7200, "steel, and a capsule to avoid"),
                Stage(5, "fortress", "Fortress", 5600, 8000, "narrow ways in"),
                Stage(6, "saturn", "Saturn", 7300, 9800, "gift blocks"),
            ),
        ),
        World(
            "Reef",
            "cyan",
            (
                Stage(7, "jellyfish", "Jellyfish", 7400, 9700, "bubbles"),
                Stage(8, "shoal", "Shoal", 8000, 10300, "bubbles and swimmers"),
                Stage(9, "anchor", "Anchor", 7300, 9600, "getting behind steel"),
            ),
        ),
        World(
            "Foundry",
            "orange",
            (
                Stage(10, "fuse", "Fuse", 10000, 12800, "bombs"),
                Stage(11, "gears", "Gears", 10200, 13000, "bombs under armour"),
                Stage(12, "furnace", "Furnace", 9500, 12300, "everything at once"),
            ),
        ),
    ),
    scoring=POINTS,
    label="stage {} onward",
    finished_in_first_release=_finished_in_first_release,
)
