"""Decides whether a game's score counts, whether it is a new best and what medals it earns, and keeps what counts."""

from typing import NamedTuple

from ds4maze.engine.campaign import Medal, Stage
from ds4maze.engine.game import Game, Outcome
from ds4maze.engine.match import Match
from ds4maze.engine.scoring import Better, Scoring
from ds4maze.storage import kept_runs, progress, scores
from ds4maze.storage.recording_writer import RecordingWriter


class StageResult(NamedTuple):
    """How a run did in one stage of a campaign."""

    stage: Stage
    score: int | None  # None, as is the medal, unless the stage was finished
    medal: Medal | None
    medal_before: Medal | None  # the best that the player had already


class ScoreResult(NamedTuple):
    """What the result screen says about the score."""

    score: int | None
    best_before: int | None
    is_new_best: bool
    hinted: bool
    stages: tuple[StageResult, ...] = ()  # each that the run finished, and then any that it ended in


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
        """A board that has been hinted at sets no score and earns no medal, even after a restart."""
        self._hinted_boards.add(match.board_id)

    def keep_score(self, match: Match, game: Game, live_recording: RecordingWriter | None) -> ScoreResult:
        """Store the score, the run and the medals, if they count. Only a live game has a `live_recording`."""
        score, best = game.score(), scores.best_of(match)
        hinted = match.board_id in self._hinted_boards
        result = ScoreResult(score, best, False, hinted, _stage_results(match, game))
        if hinted or not live_recording:
            return result
        for played in result.stages:
            if played.score is not None:
                progress.add_finish(match.definition, played.stage, played.score)
        if score is None or not counts(game, match.scoring):
            return result
        scores.add(match, score)
        kept_runs.keep_if_best(match, score, live_recording)
        return result._replace(is_new_best=beats(score, best, match.scoring))


def _stage_results(match: Match, game: Game) -> tuple[StageResult, ...]:
    if not match.stage:
        return ()
    campaign = match.definition.campaign
    before = progress.load(match.definition)
    stage_scores: list[int | None] = [*game.stage_scores()]
    if game.outcome is not Outcome.WON:
        stage_scores.append(None)
    results = []
    for stage, score in zip(campaign.stages[match.stage.number - 1 :], stage_scores, strict=False):
        medal = None if score is None else campaign.medal_for(stage, score)
        results.append(StageResult(stage, score, medal, before.of(stage).medal))
    return tuple(results)
