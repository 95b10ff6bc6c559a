"""The computer as a rival: its strengths, that it always plays alike, and that it never holds a race up."""

from functools import cache
from statistics import mean

import pytest

from ds4maze.engine.controls import Controls, tap
from ds4maze.engine.dice import Dice
from ds4maze.engine.game import Outcome
from ds4maze.engine.run import Run
from ds4maze.engine.script import NotReady
from ds4maze.games import GAMES
from ds4maze.graphics.geometry import Size
from ds4maze.play.race.computer import HABITS, computer
from ds4maze.play.race.contest import GRACE_MS
from ds4maze.play.race.entrants import Strength
from ds4maze.play.race.habits.rival import Rival
from ds4maze.play.race.ranking import is_for_points
from ds4maze.play.race.rehearsal import Rehearsal
from tests.support.playing import match
from tests.support.rivals import beats, computer_game, computer_run, first_time_breakout
from tests.support.runs import NotingGame

OPTIONS = {"maze": {}, "snake": {}, "slider": {"size": Size(3, 3)}, "breakout": {}, "labyrinth": {"stage": 4}}
each_game = pytest.mark.parametrize("name", OPTIONS)


def usual(name, seed=1):
    return match(name, seed, **OPTIONS[name])


@cache
def played(name, strength, seat=0, seed=1):
    return computer_game(usual(name, seed), strength, seat)


def controls_given(name, strength, seat, step_ms, until_ms=12_000):
    """Each change of the controls with its time, and how often the script was not ready."""
    run, given, waits = computer_run(usual(name), strength, seat), [], 0
    apply = run.game.apply
    run.game.apply = lambda controls: (given.append((run.game.now_ms, controls)), apply(controls))
    while not run.game.outcome and run.game.now_ms < until_ms:
        waits += run.advance(min(until_ms, run.game.now_ms + step_ms), lambda: True) is NotReady.THINKING
    return given, waits


def test_every_game_has_habits():
    assert set(HABITS) == set(GAMES)


@each_game
def test_each_strength_does_better_than_the_one_below(name):
    def merit(game):
        if is_for_points(usual(name).scoring):
            return game.score()
        assert game.outcome is Outcome.WON
        return -game.now_ms

    easy, fair, hard = (mean(merit(played(name, each, seed=seed)) for seed in (1, 2)) for each in Strength)
    assert easy < fair < hard


@each_game
def test_a_seat_always_plays_alike_without_stopping_the_clock_and_another_does_not(name):
    given, waits = controls_given(name, Strength.FAIR, 0, step_ms=7)
    assert given
    assert waits == 0
    assert controls_given(name, Strength.FAIR, 0, step_ms=5000)[0] == given
    assert controls_given(name, Strength.FAIR, 1, step_ms=5000)[0] != given


@pytest.mark.parametrize("name", ["maze", "slider", "labyrinth"])
def test_hard_seats_seldom_tie_and_all_finish_within_the_grace(name):
    ties = 0
    for seed in (1, 2, 3):
        games = [played(name, Strength.HARD, seat, seed=seed) for seat in range(3)]
        times_ms = {game.now_ms for game in games}
        assert all(game.outcome is Outcome.WON for game in games)
        assert max(times_ms) - min(times_ms) < GRACE_MS
        ties += len(times_ms) < len(games)
    assert ties <= 1


@pytest.mark.parametrize("name", ["snake", "breakout"])
def test_easy_lasts_the_first_seconds(name):
    assert all(played(name, Strength.EASY, seed=seed).now_ms > 20_000 for seed in (1, 2))


def test_a_first_time_player_mostly_beats_easy_at_breakout():
    wins = 0
    for seed in range(10):
        board = usual("breakout", seed)
        wins += beats(board, first_time_breakout(board, seed), played("breakout", Strength.EASY, seed=seed))
    assert wins > 5


@pytest.mark.parametrize(
    "name, options",
    [
        ("maze", {"lab": True, "difficulty": 10}),
        ("maze", {"difficulty": 80, "size": Size(15, 30)}),
        ("maze", {"stage": 12}),
        ("maze", {"stage": 15}),
        ("slider", {"size": Size(3, 2), "cursor": True}),
        ("labyrinth", {"stage": 12}),
    ],
)
@pytest.mark.parametrize("strength", [Strength.EASY, Strength.HARD])
def test_it_finishes_other_kinds_of_board(name, options, strength):
    assert computer_game(match(name, **options), strength).outcome is Outcome.WON


@pytest.mark.parametrize("name, options", [("snake", {}), ("labyrinth", {"stage": 7}), ("maze", {"endless": True})])
def test_looking_ahead_leaves_the_game_as_it_was(name, options):
    board = match(name, **options)
    looked_at, untouched = board.start(), board.start()
    for game in (looked_at, untouched):
        run = Run(game, board.definition.autopilot(game))
        for t_ms in range(200, 6001, 200):
            run.advance(t_ms)
            if game is looked_at:
                Rival(board, game, Strength.EASY, Dice(0)).if_idle_for(1500)
    assert looked_at.state() == untouched.state()
    assert looked_at.board() == untouched.board()


def test_it_leaves_the_gems_that_count_for_nothing_in_a_race():
    board = match("labyrinth", stage=10)
    game = board.start()
    Run(game, computer(board, game, Strength.HARD, 0)).advance(60_000)
    assert game.outcome is Outcome.WON
    assert game.gems < game.all_gems


def test_a_search_that_the_race_catches_up_with_holds_the_clock_and_changes_nothing():
    def script():
        yield 40
        yield from [NotReady.THINKING] * 1000
        yield tap("left")
        yield 90
        yield Controls(roll=5)

    game = NotingGame()
    run = Run(game, Rehearsal(NotingGame(), script(), thought_us=1000).perform(game))
    assert run.advance(1000, lambda: True) is NotReady.THINKING
    assert game.now_ms == 40
    run.advance(1000)
    assert game.given == [(40, tap("left")), (90, Controls(roll=5))]
    assert (game.outcome, game.now_ms) == (Outcome.UNFINISHED, 90)
