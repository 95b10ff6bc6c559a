"""The boards that have scores, in the order that the menu lists them, and the ten best on each."""

import re
from pathlib import Path
from typing import NamedTuple

from ds4maze.engine.campaign import Campaign, Medal
from ds4maze.engine.definition import SomeDefinition
from ds4maze.play.menu_boards import board_name, labels_by_name, seed_makes_board
from ds4maze.storage import kept_runs, progress, scores
from ds4maze.storage.scores import Best, Score


class ScoredBoard(NamedTuple):
    name: str
    best: Best
    medal: Medal | None  # only a stage has one
    campaign: Campaign

    @property
    def is_seeded(self) -> bool:
        return seed_makes_board(self.campaign, self.best.options)

    @property
    def scores_have_medals(self) -> bool:
        """Points are kept after a loss too, so they alone do not say that a stage was finished."""
        return self.medal is not None and self.best.better == "lower"

    def medal_of(self, score: Score) -> Medal | None:
        stage = self.campaign.stage_labelled(self.best.options)
        return self.campaign.medal_for(stage, score.score) if stage and self.scores_have_medals else None


class Place(NamedTuple):
    """One of a board's ten best."""

    score: Score
    run: Path | None  # its recording, if that is kept


def scored_boards(definition: SomeDefinition) -> list[ScoredBoard]:
    """The stages in the campaign's order, and then every other label, whichever release gave it."""
    campaign = definition.campaign
    others = {best.options: best for best in scores.bests() if best.game == definition.name}
    boards = []
    for entry in progress.load(definition).stages:
        if best := others.pop(campaign.label_of(entry.stage), None):
            boards.append(ScoredBoard(board_name(campaign, best.options), best, entry.medal, campaign))
    by_name = labels_by_name(others)
    for label in sorted(others, key=_with_long_numbers):
        boards.append(ScoredBoard(board_name(campaign, label, by_name), others[label], None, campaign))
    return boards


def ten_best(best: Best) -> list[Place]:
    """Of equal scores on one board, the run that is kept is the first."""
    places: list[Place] = []
    for score in scores.top(best.game, best.options):
        run = kept_runs.path_of(score.board, score.score)
        is_taken = any(place.run == run for place in places)
        places.append(Place(score, None if is_taken else run))
    return places


def _with_long_numbers(label: str) -> str:
    """So that "difficulty 5" sorts before "difficulty 25"."""
    return re.sub(r"[0-9]+", lambda number: number[0].zfill(10), label)
