"""What the pad does in answer to the game: a rumble for each cue, and a colour for each state of play."""

from collections.abc import Iterable
from enum import Enum
from typing import NamedTuple

from ds4maze.engine.cues import Cue
from ds4maze.engine.game import Outcome
from ds4maze.input.pad import PlayerPad


class Rumble(NamedTuple):
    """The two motors' strengths are from 0 to 255."""

    weak: int
    strong: int
    duration_ms: int


# Of several cues at once, the one that is lowest here is felt. Steps and landings are too frequent to feel.
RUMBLES = {
    Cue.TICK: Rumble(70, 0, 30),
    Cue.BREAK: Rumble(70, 0, 30),
    Cue.BUMP: Rumble(130, 40, 50),
    Cue.BOUNCE: Rumble(150, 20, 70),
    Cue.PRIZE: Rumble(170, 0, 90),
    Cue.SPLASH: Rumble(60, 200, 200),
    Cue.HURT: Rumble(60, 200, 200),
    Cue.WON: Rumble(220, 60, 350),
    Cue.LOST: Rumble(40, 255, 400),
}


class Light(Enum):
    """The light bar's red, green and blue in each state."""

    WAITING = (96, 64, 0)
    PLAYING = (0, 48, 160)
    WON = (0, 160, 16)
    LOST = (160, 0, 0)


def play_cues(pad: PlayerPad, cues: Iterable[Cue]) -> None:
    felt = [cue for cue in cues if cue in RUMBLES]
    if felt:
        pad.rumble(*RUMBLES[max(felt, key=list(RUMBLES).index)])


def show_light(pad: PlayerPad, light: Light) -> None:
    pad.light(light.value)


def light_for(outcome: Outcome | None) -> Light:
    """The light of the result screen."""
    if outcome is Outcome.WON:
        return Light.WON
    return Light.LOST if outcome is Outcome.LOST else Light.WAITING
