"""What the screens say of a campaign's stage: its name, its targets, and the medals that a run has earned."""

from collections.abc import Sequence

from ds4maze.engine.campaign import Campaign, Medal, Stage, medal_after
from ds4maze.engine.match import Match
from ds4maze.play.scoring import StageResult
from ds4maze.widgets.box import Line
from ds4maze.widgets.medals import MEDAL_COLOURS, Badge
from ds4maze.widgets.wording import format_gap, format_score

_MOST_NAMED_STAGES = 4


def stage_name(campaign: Campaign, stage: Stage) -> str:
    return f"{campaign.world_of(stage).name}, stage {stage.number}: {stage.title}"


def stage_idea(stage: Stage) -> str:
    return stage.idea[:1].upper() + stage.idea[1:]


def targets(campaign: Campaign, stage: Stage) -> list[Badge]:
    unit = campaign.scoring.unit
    return [
        Badge(Medal.SILVER, f"Silver {format_score(stage.silver, unit)}"),
        Badge(Medal.GOLD, f"Gold {format_score(stage.gold, unit)}"),
    ]


def stage_in_play(match: Match, finished_count: int) -> Stage | None:
    """The stage that a game is in, if it has finished so many. Some games play on from one into the next."""
    if not match.stage:
        return None
    stages = match.definition.campaign.stages
    return stages[min(match.stage.number + finished_count, len(stages)) - 1]


def is_new(played: StageResult) -> bool:
    """Whether its medal is better than any that the player had there."""
    return _rank(played.medal) > _rank(played.medal_before)


def medal_lines(campaign: Campaign, played: StageResult, is_kept: bool, names_stage: bool) -> list[Line]:
    """The medal of a stage that was finished, and what the next one needs."""
    assert played.medal
    words = f"{played.medal.capitalize()} medal"
    if names_stage:
        words += f" in stage {played.stage.number}"
    best = played.medal
    if is_kept and is_new(played):
        words = f"A new {words.lower()}!"
    elif is_kept and played.medal_before:
        best = played.medal_before
        words += " again" if best is played.medal else f". You have {best}"
    lines = [Line(words, f"bold {MEDAL_COLOURS[played.medal]}")]
    wanted = medal_after(best)
    target = played.stage.target(wanted) if wanted else None
    if wanted and target is not None and played.score is not None:
        gap = format_gap(played.score, target, campaign.scoring.unit)
        lines.append(Line(f"{wanted.capitalize()} needs {format_score(target, campaign.scoring.unit)}: {gap}"))
    return lines


def medals_of_run(finished: Sequence[StageResult], is_kept: bool) -> list[Badge]:
    """Each stage's medal beside its number. There is room to say which are new only if they are few."""
    if len(finished) > _MOST_NAMED_STAGES:
        return [Badge(each.medal, str(each.stage.number)) for each in finished]
    badges = []
    for played in finished:
        words = f"Stage {played.stage.number}"
        badges.append(Badge(played.medal, f"{words}, new" if is_kept and is_new(played) else words))
    return badges


def best_of_run(finished: Sequence[StageResult], is_kept: bool) -> StageResult:
    """The one to celebrate: a new medal before an old one, then the better, and then the later."""
    return max(finished, key=lambda each: (is_kept and is_new(each), _rank(each.medal), each.stage.number))


def _rank(medal: Medal | None) -> int:
    return [None, *Medal].index(medal)
