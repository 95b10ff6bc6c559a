"""How far the player has come in each game's campaign."""

from typing import NamedTuple

from ds4maze.engine.campaign import Medal, Stage
from ds4maze.engine.definition import SomeDefinition
from ds4maze.storage import database
from ds4maze.storage.tables import sound_rows_of

_SELECT = f"SELECT stage, score FROM {sound_rows_of('finishes')} WHERE game = ? ORDER BY rowid"


class StageProgress(NamedTuple):
    """What the player has done in one stage."""

    stage: Stage
    best: int | None
    medal: Medal | None  # None until it is finished
    is_open: bool  # it is the first, or it or the one before it is finished


class CampaignProgress(NamedTuple):
    """What the player has done in one game."""

    stages: list[StageProgress]
    last_finished: Stage | None

    def of(self, stage: Stage) -> StageProgress:
        return self.stages[stage.number - 1]

    @property
    def stage_to_play(self) -> Stage:
        """Where the player left off: the next unfinished stage, or else the next that lacks gold, or else the next."""
        done = self.last_finished.number if self.last_finished else 0
        in_turn = self.stages[done:] + self.stages[:done]
        unfinished = [entry for entry in in_turn if entry.medal is None]
        lacking_gold = [entry for entry in in_turn if entry.medal is not Medal.GOLD]
        return (unfinished or lacking_gold or in_turn)[0].stage


def load(definition: SomeDefinition) -> CampaignProgress:
    campaign = definition.campaign
    by_id = {stage.id: stage for stage in campaign.stages}
    bests: dict[Stage, int | None] = {}  # of the finished stages
    last_finished = None
    for stage_id, score in database.read(_SELECT, (definition.name,)):
        if stage_id not in by_id:  # a newer release has more stages
            continue
        last_finished = by_id[stage_id]
        best = bests.get(last_finished)
        if best is None or (score is not None and campaign.scoring.beats(score, best)):
            bests[last_finished] = score

    entries: list[StageProgress] = []
    for stage in campaign.stages:
        medal = campaign.medal_for(stage, bests[stage]) if stage in bests else None
        is_open = not entries or medal is not None or entries[-1].medal is not None
        entries.append(StageProgress(stage, bests.get(stage), medal, is_open))
    return CampaignProgress(entries, last_finished)


def add_finish(definition: SomeDefinition, stage: Stage, score: int | None) -> None:
    """A finish with no score is bronze."""
    database.add("finishes", (definition.name, stage.id, score, database.now_in_utc()))
