"""Decides whether a finished game's score counts and whether it is a new best, and keeps it if it counts."""

from typing import NamedTuple

from ds4maze.engine.definition import Better
from ds4maze.engine.game import Game, Outcome
from ds4maze.engine.match import Match
from ds4maze.storage import kept_runs, scores
from ds4maze.storage.recording_writer import RecordingWriter


class ScoreResult(NamedTuple):
    """What the result screen says about the score."""

    score: int | None
    best_before: int | None
    is_new_best: bool
    hinted: bool


def counts(outcome: Outcome | None, hinted: bool) -> bool:
    """A live game sets a score only if it was played to its end, without hints."""
    return outcome in (Outcome.WON, Outcome.LOST) and not hinted


def beats(score: int, best: int | None, better: Better) -> bool:
    """Whether a score is worth calling a new best. Zero never is."""
    if score == 0:
        return False
    if best is None:
        return True
    return score < best if better is Better.LOWER else score > best


def keep_score(match: Match, game: Game, live_recording: RecordingWriter | None, hinted: bool) -> ScoreResult:
    """Store the score and the run, if they count. Only a live game has a `live_recording`."""
    score, best = game.score(), scores.best_of(match)
    is_new_best = False
    if score is not None and live_recording and counts(game.outcome, hinted):
        scores.add(match, score)
        kept_runs.keep_if_best(match, score, live_recording)
        is_new_best = beats(score, best, match.definition.better)
    return ScoreResult(score, best, is_new_best, hinted)
