import pytest
from hypothesis import given

from ds4maze import games
from ds4maze.engine.controls import Controls, Press, tap
from ds4maze.engine.run import Run
from ds4maze.graphics.geometry import Size
from tests.support.playing import any_play, any_seed, autopiloted, moments, start


def step(snake, *ways):
    snake.apply(Controls(presses=tuple(map(Press, ways))))
    snake.advance(snake.next_timer_ms)
    return snake.heading


def feed(snake):
    snake.food = snake.ahead(snake.body[0], snake.heading)
    step(snake)


def test_quick_turns_are_queued_and_never_reverse_it():
    snake = start("snake")
    assert step(snake, "left") == "right"
    assert step(snake, "up", "left") == "up"
    assert step(snake) == "left"
    assert snake.outcome is None


def test_a_diagonal_tilt_does_not_jitter():
    snake = start("snake")
    headings = set()
    for roll, pitch in [(200, 0)] + [(200, 215), (215, 200)] * 4:
        snake.apply(Controls(roll, pitch))
        snake.advance(snake.next_timer_ms)
        headings.add(snake.heading)
    snake.apply(Controls(50, 200))
    assert (headings, step(snake)) == ({"right"}, "up")


def test_eating_grows_it_and_quickens_it():
    snake = start("snake")
    feed(snake)
    assert (len(snake.body), snake.score(), snake.next_timer_ms - snake.now_ms) == (4, 1, 168)


@pytest.mark.parametrize(("bites", "outcome"), [(1, None), (2, "lost")])
def test_only_the_cell_that_the_tail_is_leaving_is_safe(bites, outcome):
    snake = start("snake")
    for _ in range(bites):
        feed(snake)
    for way in ("up", "left", "down"):
        step(snake, way)
    assert snake.outcome == outcome


@pytest.mark.parametrize(("wrap", "outcome"), [(False, "lost"), (True, None)])
def test_the_edge_ends_the_game_unless_it_wraps(wrap, outcome):
    snake = start("snake", wrap=wrap)
    snake.advance(6000)
    assert snake.outcome == outcome


def test_food_is_never_placed_out_of_reach():
    assert {start("snake", seed, text="A..*...\n...*...").food[0] for seed in range(40)} == {0, 1, 2}


@pytest.mark.parametrize("size", [Size(10, 10), Size(6, 5), Size(2, 2)])
def test_the_autopilot_fills_an_open_board(size):
    for seed in range(10):
        snake = autopiloted("snake", seed, size=size)
        assert (snake.outcome, len(snake.body)) == ("won", size.cols * size.rows)


@pytest.mark.parametrize("level", ["garden", "pillars", "rooms"])
def test_the_autopilot_eats_among_obstacles(level):
    snake = start("snake", level=level)
    Run(snake, games.load("snake").autopilot(snake)).advance(90_000)
    assert snake.outcome is None and snake.eaten > 10


@given(any_seed, any_play)
def test_it_never_overlaps_itself_a_wall_or_its_food(seed, play):
    snake = start("snake", seed, text="....\n.A..\n...*\n....", wrap=True)
    snake.apply(tap("up"))
    for _ in moments(snake, play):
        assert len(set(snake.body)) == len(snake.body) and snake.food not in snake.body and (3, 2) not in snake.body
        assert set(snake.grid.find("o")) == set(snake.body)
