"""What a snake level can have: portals, stars and a length to reach. And the paces."""

import re
from itertools import islice

import pytest
from hypothesis import given

from ds4maze import games
from ds4maze.engine.controls import tap
from ds4maze.engine.cues import Cue
from ds4maze.engine.pace import Pace
from ds4maze.engine.run import Run
from ds4maze.engine.script import NotReady
from ds4maze.errors import BadInput
from ds4maze.games.snake.routes import Router
from ds4maze.graphics.geometry import Size
from tests.support.playing import any_play, any_seed, autopiloted, match, moments, start
from tests.support.slider_method import finished

FIELD = ("." * 30 + "\n") * 20
WARREN = "bonus 1\n.......\n.1.A.2.\n...*...\n.2...1.\n......."


def step(snake, way=None):
    if way:
        snake.apply(tap(way))
    snake.advance(snake.next_timer_ms)


def feed(snake):
    snake.food = snake.ahead(snake.body[0], snake.heading)
    step(snake)


def with_star(seed=1):
    snake = start("snake", seed, text="bonus 1\n" + FIELD, wrap=True)
    feed(snake)
    return snake


def take_star(snake):
    for way, _ in finished(Router(snake).to_cell(snake.star.cell)):
        step(snake, way)


def test_a_portal_leads_beyond_its_twin_in_the_same_direction():
    snake = start("snake", text=".........\n..A.1....\n.........\n......1..\n.........")
    step(snake)
    step(snake)
    assert (snake.body[0], snake.heading, snake.outcome) == ((7, 3), "right", None)
    assert (snake.cues.latest[-1].cue, snake.cues.latest[-1].place) == (Cue.LAND, (4, 1))


def test_food_appears_in_a_room_that_only_a_portal_reaches_and_never_in_a_portal():
    foods = {start("snake", seed, text="A..*...\n.1.*.1.\n...*...").food for seed in range(200)}
    assert {(6, 0), (4, 2)} <= foods and not foods & {(1, 1), (5, 1)}


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("...\nA1.\n...", "line 2, column 2: portal 1 has no twin"),
        (".......\nA2.2.2.\n.......", "line 2, column 6: a third portal 2"),
        (".....\nA.11.\n.....", "line 2, column 3: this portal touches another"),
        (
            "......\nA1.1*.\n......",
            "line 2, column 4: a snake that goes right into portal 1 comes out here into a wall",
        ),
        (".....\n1..1.\nA....", "line 2, column 1: a snake that goes left into portal 1"),
        (".......\n.1.2.1.\n.......\n", "portal 2 has no twin"),
        (".......\n.1.1...\n.......", "line 2, column 4: the middle is a portal"),
        ("length 3\nA....", "line 1: '3' is not a whole number from 4"),
        ("A....\nlength 6", "line 2: the board has room for a length of only 5"),
        ("bonus\nA....", "line 1: '' is not a whole number from 1 to 99: write bonus 3"),
        ("bonus 2\nbonus 3\nA....", "line 2: a second bonus"),
        ("length 5\n\nA...x", "line 3, column 5: 'x' is not in the legend"),
        ("length 5\n", "there is no board"),
    ],
)
def test_a_bad_level_is_refused_with_its_place(text, fault):
    with pytest.raises(BadInput, match=re.escape(fault)):
        start("snake", text=text)


@pytest.mark.parametrize("lines", ["length 5\nbonus 2\n{}", "Length: 5\r\n\r\n{}\r\n\r\n bonus = 2 ; often\r\n"])
def test_settings_and_the_empty_lines_beside_them_are_not_rows(lines):
    setup = match("snake", text=lines.format("..A....")).setup
    assert (setup.rows, setup.goal, setup.bonus.every) == (("  A    ",), 5, 2)


def test_a_comment_sets_nothing():
    plain, commented = (match("snake", text=text + "..A....") for text in ("", "; length 5\n;bonus 1\n"))
    assert (commented.setup, commented.label, commented.scoring.unit) == (plain.setup, plain.label, "eaten")


def test_the_length_wins_and_the_score_is_in_points():
    level = match("snake", text="length 5\n" + FIELD)
    snake = level.start()
    feed(snake)
    assert not snake.outcome
    feed(snake)
    assert (snake.outcome, snake.score(), level.scoring.unit) == ("won", 20, "points")


def test_a_star_by_the_shortest_way_is_worth_50_and_adds_speed_but_no_length():
    snake = with_star()
    step_ms = snake.step_ms
    take_star(snake)
    assert (snake.star, snake.score(), len(snake.body), snake.step_ms) == (None, 60, 4, step_ms - 4)


def test_a_star_is_worth_less_with_each_step_and_then_runs_out():
    snake = with_star()
    worths = []
    while snake.star:
        worths.append(snake.star.worth(snake.setup.bonus))
        step(snake)
    assert worths == list(range(worths[0], 10, -2))
    assert (snake.score(), snake.cues.latest[-1].cue) == (10, Cue.BREAK)


@pytest.mark.parametrize("seed", range(10))
def test_a_star_lies_away_from_the_head_and_the_food(seed):
    snake = with_star(seed)
    x, y = snake.star.cell
    assert all(abs(x - other_x) + abs(y - other_y) >= 8 for other_x, other_y in (snake.food, snake.body[0]))


@pytest.mark.parametrize("seed", range(4))
def test_every_star_can_be_reached_with_time_to_spare_however_long_the_snake(seed):
    rows = "...1....*...\n............\n" + "....**......\n" * 8 + "..........1."
    snake = start("snake", seed, text="bonus 1\nlength 45\n" + rows, wrap=True)
    run, checked = Run(snake, games.load("snake").autopilot(snake)), 0
    while not snake.outcome:
        run.advance(snake.next_timer_ms)
        if snake.stars_shown > checked:
            checked += 1
            route = finished(Router(snake).to_cell(snake.star.cell))
            assert 0 < len(route) <= snake.star.steps_left - snake.setup.bonus.spare_steps
    assert checked > 20


def test_a_star_waits_until_there_is_somewhere_for_it():
    snake = start("snake", text="bonus 1\n" + "*" * 25 + ".....\n..A" + "." * 27 + "\n" + "*" * 25 + ".....", seed=5)
    feed(snake)
    assert not snake.star
    snake.food = 29, 0
    for _ in range(6):
        step(snake)
    assert snake.star.cell[0] >= 25


@given(any_seed, any_play)
def test_nothing_overlaps_among_portals_and_stars(seed, play):
    snake = start("snake", seed, text=WARREN, wrap=True)
    for _ in moments(snake, play):
        things = [*snake.body, snake.food, *snake.field.twins, (3, 2), snake.star and snake.star.cell]
        things = list(filter(None, things))
        assert len(set(things)) == len(things)


def test_free_play_has_no_new_keys_in_its_state():
    assert start("snake", level="rooms").state().keys() == {"length", "x", "y", "food"}


@pytest.mark.parametrize("options", [{}, {"stage": 2}])
def test_each_pace_has_its_own_speed_label_and_board(options):
    slow, normal, fast = (match("snake", pace=pace, **options) for pace in (Pace.SLOW, Pace.NORMAL, Pace.FAST))
    assert slow.start().step_ms > normal.start().step_ms > fast.start().step_ms
    assert slow.setup.fastest_ms > normal.setup.fastest_ms > fast.setup.fastest_ms
    assert len({slow.label, normal.label, fast.label}) == len({slow.board_id, normal.board_id, fast.board_id}) == 3
    assert normal.board_id == match("snake", **options).board_id
    assert not slow.stage and not fast.stage


def test_the_autopilot_fills_most_of_the_rooms_with_little_thought():
    snake = start("snake", level="rooms")
    slices = 0

    def counted(script):
        nonlocal slices
        for item in script:
            slices += item is NotReady.THINKING
            yield item

    Run(snake, counted(games.load("snake").autopilot(snake))).advance(10**8)
    assert snake.eaten > 400 and slices < 2 * snake.moves_made


def test_the_autopilot_searches_a_large_field_in_slices():
    snake = start("snake", size=Size(301, 301))
    assert set(islice(games.load("snake").autopilot(snake), 50)) == {NotReady.THINKING}


@pytest.mark.parametrize("text", ["bonus 1\nA.", "bonus 1\nA.\n..", WARREN, "bonus 1\nlength 9\n...\n.A.\n..."])
@pytest.mark.parametrize("wrap", [False, True])
def test_the_autopilot_comes_to_an_end_in_cramped_levels(text, wrap):
    assert autopiloted("snake", text=text, wrap=wrap).outcome in ("won", "lost")
