"""The boards of the campaign and of the endless maze, which are level files, and the pace of each."""

from typing import NamedTuple

from ds4maze.engine.grid import OPEN, START
from ds4maze.engine.levels import bundled
from ds4maze.engine.steering import TiltResponse
from ds4maze.games.maze.campaign import CAMPAIGN
from ds4maze.games.maze.rules import Endless, MazeSetup
from ds4maze.games.maze.tiles import LEGEND


class _Pace(NamedTuple):
    """Those numbers of a setup that differ from stage to stage."""

    fall_ms: int = 350
    crusher_ms: int = 1000
    leash_rows: int = 4  # this keeps its teeth in the smallest window


# A spring lifts the avatar toward the crusher, so stages that have both give it a longer leash.
_PACES = {
    "rude-awakening": _Pace(crusher_ms=1300),
    "closing-time": _Pace(crusher_ms=1050),
    "hot-pursuit": _Pace(fall_ms=320, crusher_ms=820),
    "skull": _Pace(fall_ms=320, crusher_ms=780),
    "fire-escape": _Pace(fall_ms=320, crusher_ms=850, leash_rows=7),
    "hourglass": _Pace(fall_ms=310, crusher_ms=680),
    "heart": _Pace(fall_ms=300, crusher_ms=650, leash_rows=7),
}
_ENDLESS_PACE = _Pace(crusher_ms=1300, leash_rows=5)
_ENDLESS_TOP_ROWS = 6
ROOM_ROWS = 8


def stage_setup(number: int, tilt: TiltResponse) -> MazeSetup:
    stage = CAMPAIGN.stage(number)
    rows = bundled(__file__)[f"{number:02}-{stage.id}"].rows(LEGEND)
    return _at_pace(MazeSetup(tuple(rows), tilt, stage=number), _PACES.get(stage.id, _Pace()))


def endless_setup(seed: int, tilt: TiltResponse) -> MazeSetup:
    levels = bundled(__file__)
    worlds = []
    for world in CAMPAIGN.worlds:
        rows = levels[f"endless-{world.name.lower()}"].rows(LEGEND)
        worlds.append(tuple(tuple(rows[y : y + ROOM_ROWS]) for y in range(0, len(rows), ROOM_ROWS)))
    cols = len(rows[0])
    top = START.center(cols), *[OPEN * cols] * (_ENDLESS_TOP_ROWS - 1)
    return _at_pace(MazeSetup(top, tilt, endless=Endless(seed, tuple(worlds))), _ENDLESS_PACE)


def _at_pace(setup: MazeSetup, pace: _Pace) -> MazeSetup:
    return setup._replace(fall_ms=pace.fall_ms, crusher_ms=pace.crusher_ms, leash_rows=pace.leash_rows)
