"""Which look each world has. The scenery and the blocks' materials follow from it."""

from enum import Enum

from ds4maze.engine.pace import Pace
from ds4maze.games.breakout.campaign import CAMPAIGN
from ds4maze.games.breakout.setup import BreakoutSetup
from ds4maze.graphics.styles import RAINBOW


class Setting(Enum):
    """In the order of the campaign's worlds. Its value is the colours of the rows of blocks, from the top."""

    FOOTHILLS = RAINBOW
    ORBIT = ("cyan", "blue", "violet", "pink", "violet", "blue")
    REEF = ("yellow", "orange", "pink", "violet", "teal", "green")
    FOUNDRY = ("red", "orange", "yellow", "orange")

    def row_colour(self, row: int) -> str:
        colours: tuple[str, ...] = self.value
        return colours[row % len(colours)]


def is_in_campaign(setup: BreakoutSetup, stage: int) -> bool:
    """A recording from a later release may have stages that this one does not know."""
    return setup.in_campaign and stage <= len(CAMPAIGN.stages)


def earns_medals(setup: BreakoutSetup, stage: int) -> bool:
    return is_in_campaign(setup, stage) and setup.pace is Pace.NORMAL


def setting_of(setup: BreakoutSetup, stage: int) -> Setting:
    if not is_in_campaign(setup, stage):
        return Setting.FOOTHILLS
    world = CAMPAIGN.world_of(CAMPAIGN.stage(stage))
    return list(Setting)[CAMPAIGN.worlds.index(world)]
