"""Snake's campaign: ten stages in three worlds."""

from ds4maze.engine.campaign import Campaign, Stage, World
from ds4maze.engine.scoring import POINTS

ORCHARD = (
    Stage(1, "first-bite", "First Bite", 100, 150, "grow to a length"),
    Stage(2, "windfall", "Windfall", 100, 150, "bonus food among trees"),
    Stage(3, "hedgerows", "Hedgerows", 100, 150, "lanes to choose from"),
)
RUINS = (
    Stage(4, "two-doors", "Two Doors", 100, 150, "a pair of portals"),
    Stage(5, "pyramid", "The Pyramid", 100, 150, "portals as short cuts"),
    Stage(6, "crypts", "Three Crypts", 100, 150, "a pair for each room"),
    Stage(7, "coil", "The Coil", 100, 150, "one way in, another out"),
)
ORBIT = (
    Stage(8, "far-side", "The Far Side", 100, 150, "edges that wrap"),
    Stage(9, "station", "The Station", 100, 150, "portals and open edges"),
    Stage(10, "wormhole", "Wormhole", 100, 150, "everything at once"),
)
CAMPAIGN = Campaign(
    (World("Orchard", "green", ORCHARD), World("Ruins", "orange", RUINS), World("Orbit", "cyan", ORBIT)), POINTS
)
