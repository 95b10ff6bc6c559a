from ds4maze.engine.controls import Controls, Press, tap
from ds4maze.engine.game import Outcome
from ds4maze.engine.run import Run
from ds4maze.engine.script import NotReady
from tests.support.runs import NotingGame

RIGHT = Controls(roll=200)


def test_a_scripts_controls_come_at_their_time_after_any_timer_of_that_moment():
    run = Run(NotingGame(tick_ms=100), iter([100, RIGHT, 900]))
    run.advance(250)
    assert run.game.given == [(100, RIGHT)]
    assert run.game.ticks == [(100, Controls()), (200, RIGHT)]
    assert run.game.now_ms == 250


def test_the_game_ends_unfinished_where_its_script_does():
    run = Run(NotingGame(), iter([300]))
    run.advance(1000)
    assert (run.game.outcome, run.game.now_ms) == (Outcome.UNFINISHED, 300)


def test_the_game_ends_unfinished_at_its_time_limit():
    run = Run(NotingGame(), max_ms=300)
    run.advance(299)
    assert run.game.outcome is None
    run.advance(1000)
    assert (run.game.outcome, run.game.now_ms) == (Outcome.UNFINISHED, 300)


def test_the_next_moment_is_the_earliest_of_the_script_the_timer_and_the_limit():
    run = Run(NotingGame(tick_ms=100), iter([40, 900]), max_ms=150)
    moments = []
    for t_ms in (0, 40, 100):
        run.advance(t_ms)
        moments.append(run.next_ms)
    assert moments == [40, 100, 150]
    assert Run(NotingGame()).next_ms is None


def test_the_player_and_the_script_add_up_and_each_press_happens_once():
    act, undo = (Press("act"),), (Press("undo"),)
    run = Run(NotingGame(), iter([Controls(roll=200, presses=act), 50, Controls(roll=100), 900]))
    run.advance(10)
    run.steer(Controls(roll=-30, presses=undo))
    run.advance(60)
    assert run.game.given == [(0, Controls(200, presses=act)), (10, Controls(170, presses=undo)), (50, Controls(70))]


def test_unchanged_controls_are_not_given_again_but_every_press_is():
    run = Run(NotingGame())
    for controls in (RIGHT, RIGHT, tap("act"), tap("act")):
        run.steer(controls)
    assert [controls for _, controls in run.game.given] == [RIGHT, tap("act"), tap("act")]


def test_a_game_that_has_ended_is_given_nothing():
    run = Run(NotingGame())
    run.game.end(Outcome.WON)
    run.steer(RIGHT)
    assert run.game.given == []


def test_a_script_may_think_as_long_as_it_likes_unless_it_is_given_a_limit():
    steps = [50, NotReady.THINKING, 900]
    patient, hurried = Run(NotingGame(), iter(steps)), Run(NotingGame(), iter(steps))
    assert (patient.advance(100), patient.game.now_ms) == (None, 100)
    assert (hurried.advance(100, lambda: True), hurried.game.now_ms) == (NotReady.THINKING, 50)


def test_an_empty_pipe_always_stops_it_short():
    run = Run(NotingGame(), iter([50, NotReady.AWAITING_INPUT, 900]))
    assert (run.advance(100), run.game.now_ms) == (NotReady.AWAITING_INPUT, 50)
    assert (run.advance(100), run.game.now_ms) == (None, 100)
