"""Snake's campaign: ten stages in three worlds. Each one's board is in `stages`, in a file that is named by its id.

A stage's apples are always worth the same, so its medals are won with stars. Each of those is worth about 50 by the
shortest way: silver takes about 20 for each that appears, and gold about 35.
"""

from typing import NamedTuple

from ds4maze.engine.campaign import Campaign, Stage, World
from ds4maze.engine.scoring import POINTS
from ds4maze.games.snake.rules import Scenery, SnakeSetup

QUICKEN_MS = 1  # for each bite. It is less than in free play, so that most of the speed is the player's choice


class Course(NamedTuple):
    """A stage, with what its level file does not say."""

    stage: Stage
    scenery: Scenery
    seed: int  # for its food, which is the same for everybody
    step_ms: int  # at the start

    @property
    def wrap(self) -> bool:
        """There are no edges in space."""
        return self.scenery is Scenery.ORBIT


COURSES = (
    Course(Stage(1, "first-bite", "First Bite", 120, 160, "apples and stars"), Scenery.ORCHARD, 83, 210),
    Course(Stage(2, "windfall", "Windfall", 170, 220, "trees to steer round"), Scenery.ORCHARD, 220, 200),
    Course(Stage(3, "hedgerows", "Hedgerows", 210, 280, "lanes to choose from"), Scenery.ORCHARD, 85, 200),
    Course(Stage(4, "two-doors", "Two Doors", 210, 280, "a pair of portals"), Scenery.RUINS, 805, 190),
    Course(Stage(5, "pyramid", "The Pyramid", 250, 330, "portals as short cuts"), Scenery.RUINS, 28, 190),
    Course(Stage(6, "crypts", "Three Crypts", 290, 390, "three pairs of portals"), Scenery.RUINS, 250, 185),
    Course(Stage(7, "coil", "The Coil", 330, 440, "one way in, another out"), Scenery.RUINS, 184, 185),
    Course(Stage(8, "far-side", "The Far Side", 330, 450, "edges that wrap"), Scenery.ORBIT, 154, 180),
    Course(Stage(9, "station", "The Station", 370, 500, "portals and open edges"), Scenery.ORBIT, 205, 180),
    Course(Stage(10, "wormhole", "Wormhole", 450, 610, "everything at once"), Scenery.ORBIT, 884, 175),
)


def opens_a_world(setup: SnakeSetup) -> bool:
    """Whether this is the first stage of its world, at any pace."""
    seeds = [course.seed for course in COURSES if course.scenery is setup.scenery]
    return seeds[:1] == [setup.seed]


def _world(name: str, colour: str, scenery: Scenery) -> World:
    return World(name, colour, tuple(course.stage for course in COURSES if course.scenery is scenery))


CAMPAIGN = Campaign(
    (
        _world("Orchard", "green", Scenery.ORCHARD),
        _world("Ruins", "orange", Scenery.RUINS),
        _world("Orbit", "cyan", Scenery.ORBIT),
    ),
    POINTS,
)
