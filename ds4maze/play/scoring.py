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


def counts(outcome: Outcome | None, live: bool, hinted: bool) -> bool:
    """A game sets a score only if it was played live, to its end, and without hints."""
    return outcome in (Outcome.WON, Outcome.LOST) and live and not hinted


def beats(score: int, best: int | None, better: Better) -> bool:
    """Whether a score is worth calling a new best. Zero never is."""
    if score == 0:
        return False
    if best is None:
        return True
    return score < best if better is Better.LOWER else score > best


class ScoreKeeper:
    """Keeps the scores of the games that are played until the program ends."""

    def __init__(self) -> None:
        self._hinted_boards: set[str] = set()  # their ids

    def note_hint(self, match: Match) -> None:
        """A board that has been hinted at sets no score, even after a restart."""
        self._hinted_boards.add(match.board_id)

    def keep_score(self, match: Match, game: Game, live_recording: RecordingWriter | None) -> ScoreResult:
        """Store the score and the run, if they count. Only a game that was played live has a `live_recording`."""
        score, best = game.score(), scores.best_of(match)
        hinted = match.board_id in self._hinted_boards
        if score is None or not counts(game.outcome, live_recording is not None, hinted):
            return ScoreResult(score, best, is_new_best=False, hinted=hinted)
        assert live_recording
        scores.add(match, score)
        kept_runs.keep_if_best(match, score, live_recording)
        return ScoreResult(score, best, beats(score, best, match.definition.better), hinted)
