"""The maze's campaign. A target is a time in ms, which includes what each missed gem adds."""

from ds4maze.engine.campaign import Campaign, Stage, World

_GARDEN = (
    Stage(1, "first-drop", "First Drop", 29_000, 19_000, "steer, dive and recentre"),
    Stage(2, "sweet-tooth", "Sweet Tooth", 34_000, 22_000, "gems off the safe way"),
    Stage(3, "old-oak", "The Old Oak", 28_000, 18_000, "dead ends"),
    Stage(4, "toadstools", "Toadstools", 38_000, 26_000, "springs"),
    Stage(5, "wishing-well", "Wishing Well", 37_000, 24_000, "long dives"),
)
_RUINS = (
    Stage(6, "thin-floors", "Thin Floors", 39_000, 22_000, "cracked stone"),
    Stage(7, "teeth", "Teeth", 34_000, 22_000, "spikes"),
    Stage(8, "old-bridges", "Old Bridges", 39_000, 25_000, "cracked stone over spikes"),
    Stage(9, "pyramid", "The Pyramid", 44_000, 22_000, "digging for gems"),
    Stage(10, "rude-awakening", "Rude Awakening", 40_000, 26_000, "the crusher"),
)
_WORKS = (
    Stage(11, "assembly-line", "Assembly Line", 38_000, 24_000, "belts"),
    Stage(12, "rush-hour", "Rush Hour", 35_000, 23_000, "belts that end in spikes"),
    Stage(13, "pinball", "Pinball", 43_000, 28_000, "belts and springs"),
    Stage(14, "clockwork", "Clockwork", 43_000, 22_000, "every tile at once"),
    Stage(15, "closing-time", "Closing Time", 44_000, 28_000, "belts under the crusher"),
)
_CORE = (
    Stage(16, "hot-pursuit", "Hot Pursuit", 45_000, 29_000, "a faster fall"),
    Stage(17, "skull", "The Skull", 41_000, 23_000, "digging under the crusher"),
    Stage(18, "fire-escape", "Fire Escape", 43_000, 28_000, "springs under the crusher"),
    Stage(19, "hourglass", "Hourglass", 30_000, 19_000, "steering in mid-air"),
    Stage(20, "heart", "The Heart", 57_000, 37_000, "all that you have learnt"),
)

CAMPAIGN = Campaign(
    worlds=(
        World("Garden", "green", _GARDEN),
        World("Ruins", "orange", _RUINS),
        World("Works", "cyan", _WORKS),
        World("Core", "red", _CORE),
    )
)
