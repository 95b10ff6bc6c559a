from types import SimpleNamespace

import pytest

from ds4maze.engine.controls import tap
from ds4maze.engine.game import Outcome
from ds4maze.engine.scoring import POINTS, TIME
from ds4maze.play.scoring import ScoreKeeper, ScoreResult, beats, counts
from ds4maze.storage import folders, kept_runs, scores
from tests.support.playing import HOUR_MS, match
from tests.support.runs import open_maze, record


@pytest.fixture(autouse=True)
def recordings_folder(home):
    folders.recent_runs().mkdir(parents=True)


@pytest.mark.parametrize(
    ("scoring", "score", "counted"),
    [
        (TIME, 5, [Outcome.WON, Outcome.LOST]),
        (POINTS, 5, [Outcome.WON, Outcome.LOST, Outcome.QUIT]),
        (POINTS, 0, [Outcome.WON, Outcome.LOST]),
    ],
)
def test_a_game_counts_if_it_was_played_to_its_end_or_quit_with_points(scoring, score, counted):
    games = [SimpleNamespace(outcome=outcome, score=lambda: score) for outcome in [*Outcome, None]]
    assert [game.outcome for game in games if counts(game, scoring)] == counted


@pytest.mark.parametrize(("scoring", "winners"), [(TIME, [4]), (POINTS, [6])])
def test_a_new_best_is_strictly_better_and_never_zero(scoring, winners):
    assert [score for score in (0, 4, 5, 6) if beats(score, 5, scoring)] == winners
    assert [score for score in (0, 5) if beats(score, None, scoring)] == [5]


def test_each_score_is_stored_and_compared_with_the_best_before_it():
    maze = open_maze()
    dropping = iter([tap("down"), HOUR_MS])
    results = [
        ScoreKeeper().keep_score(maze, *record(maze, "first")),
        ScoreKeeper().keep_score(maze, *record(maze, "faster", dropping)),
        ScoreKeeper().keep_score(maze, *record(maze, "slower")),
    ]
    assert [result[:3] for result in results] == [(500, None, True), (400, 500, True), (500, 400, False)]
    assert [(best.score, best.plays) for best in scores.bests()] == [(400, 3)]
    assert kept_runs.load_best(maze).result.score == 400


@pytest.mark.parametrize(("live", "hinted"), [(False, False), (True, True)], ids=["not live", "hinted"])
def test_a_score_that_does_not_count_is_shown_but_not_kept(live, hinted):
    maze = open_maze()
    game, writer = record(maze)
    keeper = ScoreKeeper()
    if hinted:
        keeper.note_hint(maze)
    assert keeper.keep_score(maze, game, writer if live else None) == ScoreResult(500, None, False, hinted)
    assert scores.bests() == [] and kept_runs.load_best(maze) is None


def test_a_lost_race_has_no_score_to_keep():
    maze = match("maze", text="A\n.\n*\n.")
    game, writer = record(maze)
    assert game.outcome is Outcome.LOST
    assert ScoreKeeper().keep_score(maze, game, writer) == ScoreResult(None, None, False, False)
    assert scores.bests() == []
