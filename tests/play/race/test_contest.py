"""When a race ends, and who comes where. The test steers each seat itself, in small synthetic games."""

from unittest.mock import Mock

import pytest

from ds4maze.engine.controls import Controls, tap
from ds4maze.engine.game import Game, Outcome
from ds4maze.engine.scoring import POINTS, TIME
from ds4maze.games import GAMES
from ds4maze.input.events import NO_EVENT
from ds4maze.play.race.contest import GRACE_MS, POINTS_LIMIT_MS, Race
from ds4maze.play.race.entrants import Entrant, Strength
from ds4maze.play.race.live_race import LiveRace
from ds4maze.play.race.ranking import ranking
from ds4maze.play.race.tally import Tally
from tests.support.playing import match


class PlannedGame(Game):
    """It scores a point, or gets a hundredth farther, every `step_ms`, and ends as planned."""

    def __init__(self, step_ms, ends_ms=None, outcome=Outcome.WON):
        super().__init__()
        self._step_ms = step_ms
        if ends_ms:
            self.after(ends_ms, lambda: self.end(outcome))

    def on_controls(self, controls):
        pass

    def state(self):
        return {}

    def score(self):
        return self.now_ms // self._step_ms

    def share_done(self):
        return self.score() / 100


def raced(scoring, *games, max_ms=None):
    planned = Mock(scoring=scoring, start=iter(games).__next__)
    race = Race(planned, [Entrant(Mock()) for _ in games], max_ms)
    race.play_on()
    return race


def test_the_first_to_finish_wins_and_the_others_get_a_few_seconds_more():
    just_in_time, too_slow = PlannedGame(900, 20_300 + GRACE_MS), PlannedGame(500, 20_301 + GRACE_MS)
    race = raced(TIME, too_slow, just_in_time, PlannedGame(1000, 20_300))
    assert race.places == [3, 2, 1]
    assert (too_slow.outcome, too_slow.now_ms) == (Outcome.UNFINISHED, 20_300 + GRACE_MS)
    assert ranking(race.games, TIME) == [3, 2, 1]


def test_those_who_do_not_finish_are_ranked_by_how_far_they_came_whether_or_not_they_lost():
    race = raced(TIME, PlannedGame(1000), PlannedGame(100, 5000, Outcome.LOST), PlannedGame(200, 10_000))
    assert race.places == [3, 2, 1]


def test_a_loss_starts_no_last_seconds_in_a_race_to_the_finish():
    slow = PlannedGame(1000, 200_000)
    assert raced(TIME, PlannedGame(100, 500, Outcome.LOST), slow).places == [2, 1]
    assert slow.outcome is Outcome.WON


@pytest.mark.parametrize(("max_ms", "limit_ms"), [(None, POINTS_LIMIT_MS), (3500, 3500), (300_000, 300_000)])
def test_a_race_for_points_goes_by_the_score_at_the_time_limit(max_ms, limit_ms):
    race = raced(POINTS, PlannedGame(300), PlannedGame(200), max_ms=max_ms)
    assert race.places == [2, 1]
    assert [game.now_ms for game in race.games] == [limit_ms] * 2


def test_the_last_player_left_plays_for_points_until_a_few_seconds_after_passing_the_others():
    survivor = PlannedGame(1000)
    race = raced(POINTS, PlannedGame(100, 3000, Outcome.LOST), survivor)
    assert race.places == [2, 1]
    assert survivor.now_ms == 31_000 + GRACE_MS


def test_a_score_stands_after_its_game_is_lost():
    assert raced(POINTS, PlannedGame(10, 3000, Outcome.LOST), PlannedGame(1000)).places == [1, 2]


@pytest.mark.parametrize("scoring", [TIME, POINTS])
def test_whoever_leaves_keeps_what_they_had_done_but_loses_a_tie(scoring):
    ahead, level = PlannedGame(10, 900, Outcome.QUIT), PlannedGame(100, 200, Outcome.QUIT)
    assert raced(scoring, ahead, level, PlannedGame(1000, 2000, Outcome.LOST)).places == [1, 3, 2]


def test_the_last_player_left_goes_on_to_the_limit_without_one_who_has_dropped_out():
    assert raced(POINTS, PlannedGame(1000, 900, Outcome.QUIT), PlannedGame(100)).now_ms == POINTS_LIMIT_MS


def test_a_tie_shares_its_place():
    race = raced(TIME, PlannedGame(100, 4000), PlannedGame(100, 3000), PlannedGame(100, 3000))
    assert race.places == [3, 1, 1]
    assert ranking(race.games, TIME) == [2, 3, 1]


def test_the_slider_is_won_by_time_and_not_by_moves():
    race = Race(match("slider", board=(1, 2, 3, 4, 5, 6, 7, 0, 8)), [Entrant(Mock()), Entrant(Mock())])
    careful, hasty = (racer.run for racer in race.racers)
    for run, t_ms, ways in ((hasty, 500, ("right", "left", "left")), (careful, 900, ("left",))):
        run.advance(t_ms)
        for way in ways:
            run.steer(tap(way))
            run.steer(Controls())
    assert [game.score() for game in race.games] == [1, 3]
    assert race.places == [2, 1]


@pytest.mark.parametrize("game", GAMES)
def test_a_race_ends_alike_with_no_clock_and_on_a_very_fast_one(game):
    entrants = [Entrant(strength=Strength.HARD), Entrant(strength=Strength.EASY)]
    unclocked, clocked = (Race(match(game), entrants, max_ms=30_000) for _ in range(2))
    unclocked.play_on()
    live_race = LiveRace(clocked, speed=1e6)
    while clocked.playing:
        live_race.step(lambda _: NO_EVENT)
    assert [clocked.match.result(each) for each in clocked.games] == [
        unclocked.match.result(each) for each in unclocked.games
    ]


def test_wins_follow_a_person_to_another_seat_and_a_newcomer_has_none():
    tally, person, computer = Tally(), Entrant(Mock()), Entrant(strength=Strength.EASY)
    for places in ([1, 2], [1, 2], [2, 1], [1, 1]):
        tally.note_race([person, computer], places)
    assert tally.wins([person, computer]) == [2, 1]
    assert tally.wins([Entrant(Mock()), Entrant(strength=Strength.HARD), person]) == [0, 0, 2]
