"""A campaign is a game's designed stages, in worlds, with the scores that earn each stage's medals.

A game that has one takes the option `stage`, and gives that stage's match the label that `Campaign.label_of` says.
"""

from collections.abc import Callable, Mapping
from enum import StrEnum, auto
from typing import NamedTuple

from ds4maze.engine.scoring import TIME, Scoring


class Medal(StrEnum):
    """From the least to the best."""

    BRONZE = auto()
    SILVER = auto()
    GOLD = auto()


class Stage(NamedTuple):
    """Finishing it earns bronze, and a score at least as good as a target earns that medal."""

    number: int  # from 1, as `--stage` takes it
    id: str  # players' progress is kept under this, so it never changes
    title: str
    silver: int
    gold: int
    idea: str = ""  # what is new in it, in a few words

    def target(self, medal: Medal) -> int | None:
        """Bronze has none."""
        return {Medal.SILVER: self.silver, Medal.GOLD: self.gold}.get(medal)


class World(NamedTuple):
    """Some stages that share a look."""

    name: str
    colour: str  # a style's, for menus
    stages: tuple[Stage, ...]


class Campaign(NamedTuple):
    """One game's worlds, in the order that they are played."""

    worlds: tuple[World, ...]
    scoring: Scoring = TIME
    label: str = "stage {}"  # of a stage's match, with its number
    # The stages that a score of the first release proves finished, from its label and its value. Each is given by its
    # number, with its score if that still compares.
    finished_in_first_release: Callable[[str, int], Mapping[int, int | None]] = lambda _label, _score: {}

    @property
    def stages(self) -> tuple[Stage, ...]:
        return tuple(stage for world in self.worlds for stage in world.stages)

    def stage(self, number: int) -> Stage:
        return self.stages[number - 1]

    def world_of(self, stage: Stage) -> World:
        return next(world for world in self.worlds if stage in world.stages)

    def label_of(self, stage: Stage) -> str:
        return self.label.format(stage.number)

    def stage_labelled(self, label: str) -> Stage | None:
        return next((stage for stage in self.stages if self.label_of(stage) == label), None)

    def medal_for(self, stage: Stage, score: int | None) -> Medal:
        """What finishing with this score earns. A score that does not compare, such as a hinted one, is None."""
        if score is None or self.scoring.beats(stage.silver, score):
            return Medal.BRONZE
        return Medal.SILVER if self.scoring.beats(stage.gold, score) else Medal.GOLD


def medal_after(medal: Medal | None) -> Medal | None:
    """The one to try for next. There is none after gold."""
    return {None: Medal.BRONZE, Medal.BRONZE: Medal.SILVER, Medal.SILVER: Medal.GOLD}.get(medal)
