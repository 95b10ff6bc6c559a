"""The labyrinth's twenty stages, in five worlds. Each stage's board is the file in `levels` that has its number.

Gold is about what a model player with a reaction time of 250 ms makes by keyboard, when it knows the board and takes
every gem. Silver allows nearly half as long again.
"""

from ds4maze.engine.campaign import Campaign, Stage, World

FIRST_RELEASE_STAGES = 9

WORKSHOP = World(
    "Workshop",
    "orange",
    (
        Stage(1, "roll", "First Roll", 14_000, 10_000, "Roll to the exit"),
        Stage(2, "holes", "Woodworm", 19_000, 13_000, "Holes send you back"),
        Stage(3, "key", "Lock and Key", 23_000, 16_000, "A key opens a door"),
        Stage(4, "grass", "Window Box", 18_000, 12_000, "Grass slows you"),  # its gold needs a full tilt
    ),
)
CASTLE = World(
    "Castle",
    "green",
    (
        Stage(5, "water", "The Moat", 21_000, 14_500, "Keep out of the water"),
        Stage(6, "ice", "Ice House", 30_000, 21_000, "Ice slides"),
        Stage(7, "guards", "Night Watch", 17_000, 11_000, "Guards roam"),
        Stage(8, "vault", "The Vault", 25_000, 17_000, "Two keys, two doors"),
        Stage(9, "keep", "The Keep", 68_000, 47_000, "All of it at once"),
    ),
)
ARCADE = World(
    "Arcade",
    "pink",
    (
        Stage(10, "gems", "Small Change", 40_000, 28_000, "Missed gems add time"),
        Stage(11, "bumpers", "Pinball", 42_000, 29_000, "Bumpers kick back"),
        Stage(12, "slopes", "Helter-Skelter", 43_000, 29_000, "Slopes carry you off"),
        Stage(13, "jackpot", "Jackpot", 68_000, 47_000, "Bumpers on a slope"),
    ),
)
FOUNDRY = World(
    "Foundry",
    "yellow",
    (
        Stage(14, "switches", "Switch Room", 54_000, 38_000, "Switches swap the gates"),
        Stage(15, "trapdoors", "Clockwork", 45_000, 31_000, "Trapdoors keep time"),
        Stage(16, "shunting", "Shunting Yard", 75_000, 53_000, "Gates among guards"),
        Stage(17, "engine", "The Engine", 78_000, 53_000, "The whole machine"),
    ),
)
ORBIT = World(
    "Orbit",
    "cyan",
    (
        Stage(18, "springs", "Lift-Off", 60_000, 42_000, "Springs jump the gaps"),
        Stage(19, "comet", "Comet's Tail", 52_000, 36_000, "Ice with no walls"),
        Stage(20, "supernova", "Supernova", 90_000, 60_000, "Everything you know"),
    ),
)


def _finished_in_first_release(label: str, score: int) -> dict[int, int]:
    """Those stages have kept their boards and rules, so their times still compare."""
    return {number: score for number in range(1, FIRST_RELEASE_STAGES + 1) if label == f"stage {number}"}


CAMPAIGN = Campaign((WORKSHOP, CASTLE, ARCADE, FOUNDRY, ORBIT), finished_in_first_release=_finished_in_first_release)
