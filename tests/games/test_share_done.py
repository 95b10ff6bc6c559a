"""How far along a player is, in the games that are raced to a finish."""

from itertools import pairwise

import pytest
from hypothesis import given, settings

from ds4maze.engine.actions import Action
from ds4maze.engine.controls import Controls, tap
from ds4maze.engine.game import Outcome
from ds4maze.engine.run import Run
from ds4maze.games.labyrinth.boards import STAGES
from ds4maze.games.labyrinth.journey import journey_of
from ds4maze.graphics.geometry import Size
from tests.support.playing import any_play, match, moments, start

RIGHT = Controls(held=frozenset([Action.RIGHT]))


def shares_under_autopilot(played):
    game = played.start()
    run = Run(game, played.definition.autopilot(game))
    shares = [game.share_done()]
    while not game.outcome:
        run.advance(game.now_ms + 20)
        shares.append(game.share_done())
    assert game.outcome is Outcome.WON
    return shares


def corridor(row):
    wall = "*" * (len(row) + 2)
    return f"{wall}\n*{row}*\n{wall}\n"


@pytest.mark.parametrize(
    "name, options",
    [
        ("maze", {}),
        ("maze", {"lab": True, "difficulty": 5}),
        ("maze", {"stage": 12}),
        ("slider", {"size": Size(3, 3)}),
        ("slider", {"size": Size(5, 3)}),
        ("labyrinth", {"text": corridor("A  k  +  k +  J:    E")}),
    ],
)
def test_a_good_route_goes_from_nothing_to_all_in_small_steps_and_never_back(name, options):
    shares = shares_under_autopilot(match(name, **options))
    assert shares[0] == 0
    assert shares[-1] == 1
    assert shares[-2] < 1
    assert all(0 <= after - before <= 0.25 for before, after in pairwise(shares))


@pytest.mark.parametrize("name, options", [("maze", {"stage": 12}), ("labyrinth", {"stage": 14}), ("slider", {})])
@settings(max_examples=10)
@given(play=any_play)
def test_any_play_stays_in_range_and_asking_changes_nothing(name, options, play):
    asked, unasked = start(name, **options), start(name, **options)
    assert all(0 <= game.share_done() <= 1 for game in moments(asked, play))
    list(moments(unasked, play))
    assert (asked.state(), asked.share_done()) == (unasked.state(), unasked.share_done())


def test_every_labyrinth_stage_is_measured_along_its_way():
    assert all(journey_of(match("labyrinth", stage=stage).setup).legs for stage in range(1, STAGES + 1))


def test_going_away_from_the_exit_for_its_key_is_progress():
    shares = shares_under_autopilot(match("labyrinth", text=corridor("k     A+E")))
    assert shares == sorted(shares)
    assert journey_of(match("labyrinth", text=corridor("k     A+E")).setup).legs == (6, 7, 1)


def test_a_fall_loses_the_ground_but_not_the_key():
    game = start("labyrinth", text="***********\n*E+A   k O*\n***********\n")
    game.apply(RIGHT)
    while not game.falls:
        game.advance(game.now_ms + 20)
    assert game.share_done() == pytest.approx(1 - 2 / 10)


def test_a_huge_labyrinth_is_measured_as_the_crow_flies():
    rows = ["A" + " " * 99 + "E" + " " * 19] + [" " * 120] * 100
    game = start("labyrinth", text="\n".join(["*" * 122, *(f"*{row}*" for row in rows), "*" * 122]))
    game.apply(RIGHT)
    game.advance(2000)
    assert game.share_done() == pytest.approx((game.marble.cell[0] - 1) / 100)
    assert game.share_done() > 0


def test_a_slide_the_wrong_way_gains_nothing():
    game = start("slider", board=(1, 2, 3, 4, 5, 6, 0, 7, 8))
    game.apply(tap(Action.DOWN))
    assert game.share_done() == 0
    game.apply(tap(Action.UP))
    game.apply(tap(Action.LEFT))
    assert game.share_done() == 0.5
