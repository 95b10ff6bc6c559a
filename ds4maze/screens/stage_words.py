"""What the screens say of a campaign's stage: its name, its targets, and the medals that a run has earned."""

from collections.abc import Sequence

from ds4maze.engine.campaign import Campaign, Medal, Stage, medal_after
from ds4maze.engine.match import Match
from ds4maze.play.scoring import StageResult
from ds4maze.widgets.box import Line
from ds4maze.widgets.medals import MEDAL_COLOURS, Badge
from ds4maze.widgets.wording import format_gap, format_score

_MOST_NAMED_STAGES = 3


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
    return played.is_past_known and _rank(played.medal) > _rank(played.medal_before)


def medal_lines(campaign: Campaign, played: StageResult, is_kept: bool) -> list[Line]:
    """The medal of a stage that was finished, and what the next one needs."""
    assert played.medal
    words = f"{played.medal.capitalize()} medal"
    if is_kept and is_new(played):
        words = f"A new {words.lower()}!"
    elif is_kept and played.medal_before:
        words += " again" if played.medal_before is played.medal else f". You have {played.medal_before}"
    lines = [Line(words, f"bold {MEDAL_COLOURS[played.medal]}")]
    aim = _next_aim(played, is_kept)
    if aim and played.score is not None:
        wanted, target = aim
        gap = format_gap(played.score, target, campaign.scoring.unit)
        lines.append(Line(f"{wanted.capitalize()} needs {format_score(target, campaign.scoring.unit)}: {gap}"))
    return lines


def short_medal_lines(played: StageResult, is_kept: bool) -> list[Line]:
    """As `medal_lines`, for a narrow card, where the score is a count."""
    assert played.medal
    words = f"New {played.medal}!" if is_kept and is_new(played) else f"{played.medal.capitalize()} medal"
    lines = [Line(words, f"bold {MEDAL_COLOURS[played.medal]}")]
    if aim := _next_aim(played, is_kept):
        wanted, target = aim
        lines.append(Line(f"{wanted.capitalize()} at {target}"))
    return lines


def lines_of_run(stages: Sequence[StageResult], is_kept: bool) -> list[Line]:
    """For a run of points through several stages. The last few have a line each, and the others share one."""
    finished = [played for played in stages if played.medal]
    named_count = len(finished) if len(finished) <= _MOST_NAMED_STAGES else _MOST_NAMED_STAGES - 1
    earlier = finished[: len(finished) - named_count]
    lines = []
    if earlier:
        medals = [played.medal for played in earlier]
        counts = ", ".join(f"{medals.count(medal)} {medal}" for medal in reversed(Medal) if medal in medals)
        lines.append(Line(f"Stages {earlier[0].stage.number} to {earlier[-1].stage.number}: {counts}"))
    return lines + [_stage_line(played, is_kept) for played in stages[len(earlier) :]]


def _stage_line(played: StageResult, is_kept: bool) -> Line:
    name = f"Stage {played.stage.number}"
    if not played.medal:
        return Line(f"{name}: not finished")
    medal = f"a new {played.medal}!" if is_kept and is_new(played) else f"{played.medal}."
    words = f"{name}: {played.score}, {medal}"
    if aim := _next_aim(played, is_kept):
        wanted, target = aim
        words += f" {wanted.capitalize()} needs {target}"
    return Line(words, f"bold {MEDAL_COLOURS[played.medal]}")


def _next_aim(played: StageResult, is_kept: bool) -> tuple[Medal, int] | None:
    """The first medal that the player does not have in this stage, and its target."""
    best = max(played.medal, played.medal_before if is_kept else None, key=_rank)
    wanted = medal_after(best)
    target = played.stage.target(wanted) if wanted else None
    return None if wanted is None or target is None else (wanted, target)


def best_of_run(finished: Sequence[StageResult], is_kept: bool) -> StageResult:
    """The one to celebrate: a new medal before an old one, then the better, and then the later."""
    return max(finished, key=lambda each: (is_kept and is_new(each), _rank(each.medal), each.stage.number))


def _rank(medal: Medal | None) -> int:
    return [None, *Medal].index(medal)
