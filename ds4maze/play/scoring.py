"""Decides whether a game's score counts, whether it is a new best and what medals it earns, and keeps what counts."""

from typing import NamedTuple

from ds4maze.engine.campaign import Medal, Stage
from ds4maze.engine.game import Game, Outcome
from ds4maze.engine.match import Match
from ds4maze.engine.scoring import Better, Scoring
from ds4maze.storage import database, kept_runs, progress, scores
from ds4maze.storage.recording_writer import RecordingWriter


class StageResult(NamedTuple):
    """How a run did in one stage of a campaign."""

    stage: Stage
    score: int | None  # None unless it was finished without a hint
    medal: Medal | None  # None unless it was finished
    medal_before: Medal | None  # the best that the player had already
    is_past_known: bool = True  # the earlier medals could be read


class ScoreResult(NamedTuple):
    """What the result screen says about the score."""

    score: int | None
    best_before: int | None
    is_new_best: bool
    hinted: bool
    stages: tuple[StageResult, ...] = ()  # each that the run finished, and then any that it ended in
    is_past_known: bool = True  # the earlier scores could be read. If not, nothing is called a best


def counts(game: Game, scoring: Scoring) -> bool:
    """A game sets a score if it was played to its end. Points that were made before quitting count too."""
    if game.outcome is Outcome.QUIT:
        return scoring.better is Better.HIGHER and bool(game.score())
    return game.outcome in (Outcome.WON, Outcome.LOST)


def beats(score: int, best: int | None, scoring: Scoring) -> bool:
    """Whether a score is worth calling a new best. Zero never is."""
    return score != 0 and (best is None or scoring.beats(score, best))


class ScoreKeeper:
    """Keeps the scores of the games that are played until the program ends."""

    def __init__(self) -> None:
        self._hinted_boards: set[str] = set()  # their ids

    def note_hint(self, match: Match) -> None:
        """A board that has been hinted at sets no score, even after a restart.

        A stage cannot be swapped for another board, so there a hint holds for the one run, which can earn bronze.
        """
        self._hinted_boards.add(match.board_id)

    def keep_score(self, match: Match, game: Game, live_recording: RecordingWriter | None) -> ScoreResult:
        """Store the score, the run and the medals, if they count. Only a live game has a `live_recording`."""
        doubts_before = database.doubtful_reads()
        score, best = game.score(), scores.best_of(match)
        is_past_known = database.doubtful_reads() == doubts_before
        hinted = match.board_id in self._hinted_boards
        if match.stage:
            self._hinted_boards.discard(match.board_id)
        stages = _stage_results(match, game, hinted)
        result = ScoreResult(score, best if is_past_known else None, False, hinted, stages, is_past_known)
        if not live_recording:
            return result
        kept_runs.note_ended(live_recording)
        for played in result.stages:
            if played.medal:
                progress.add_finish(match.definition, played.stage, played.score)
        if hinted or score is None or not counts(game, match.scoring):
            return result
        scores.add(match, score)
        if _is_worth_watching(match, game, score):
            kept_runs.keep_if_best(match, score, live_recording)
            kept_runs.remove_old_random(scores.listed_boards)
        return result._replace(is_new_best=is_past_known and beats(score, best, match.scoring))


def _is_worth_watching(match: Match, game: Game, score: int) -> bool:
    """Each seed is a board of its own, so a run that cannot be a ghost must be among the best of all seeds."""
    if not match.is_seeded or (game.progress() and game.outcome is not Outcome.QUIT):
        return True
    listed = scores.top(match.definition.name, match.label)
    return any(entry.score == score and entry.seed == match.seed for entry in listed)


def _stage_results(match: Match, game: Game, hinted: bool) -> tuple[StageResult, ...]:
    if not match.stage:
        return ()
    campaign = match.definition.campaign
    doubts_before = database.doubtful_reads()
    before = progress.load(match.definition)
    is_past_known = database.doubtful_reads() == doubts_before
    stages = campaign.stages[match.stage.number - 1 :]
    results = []
    for stage, score in zip(stages, game.stage_scores(), strict=False):
        counted = None if hinted else score
        results.append(StageResult(stage, counted, campaign.medal_for(stage, counted), before.of(stage).medal))
    if game.outcome is not Outcome.WON and len(results) < len(stages):
        unfinished = stages[len(results)]
        results.append(StageResult(unfinished, None, None, before.of(unfinished).medal))
    return tuple(result._replace(is_past_known=is_past_known) for result in results)
