"""How taps and holds steer each game where the terminal reports no releases."""

import random
from itertools import pairwise

import pytest

from ds4maze.games.breakout import blocks
from ds4maze.games.breakout.blocks import UNIT
from ds4maze.games.breakout.racket import MIDDLE, RACKET_Y
from ds4maze.games.labyrinth import physics
from tests.support.keyboards import PRESS, RELEASE, REPEAT, SYSTEMS, X11, Typist, encode
from tests.support.playing import match

KITTY = 31
OPEN_FLOOR = "A" + "." * 30 + ("\n" + "." * 31) * 29 + "E"
BOARD = (2, 3, 1, *range(4, 16), 0)


def times_of_change(games, value):
    """The game times at which a value of the game changed."""
    seen = [(game.now_ms, value(game)) for game in games]
    return [t_ms for (_, before), (t_ms, after) in pairwise([(0, None), *seen]) if before != after]


def maze_steps(typist, for_ms):
    typist.hold("left", 0).hold("right", 2000, for_ms)
    games = typist.play(match("maze", difficulty=0, fall_ms=60_000), 9000)
    return [t_ms - 2000 for t_ms in times_of_change(games, lambda maze: maze.x) if t_ms >= 2000]


@pytest.mark.parametrize("repeat", SYSTEMS)
def test_in_the_maze_a_held_key_has_the_same_pace_with_releases_and_without(repeat):
    with_releases = maze_steps(Typist(KITTY, repeat), 1500)
    without = maze_steps(Typist(None, repeat), 1500)
    assert with_releases == [0, *range(240, 1501, 120)]
    assert without == [0, *range(repeat.delay_ms, without[-1] + 1, 120)]
    assert 1500 - 120 <= without[-1] <= 1500 + 140


@pytest.mark.parametrize("repeat", SYSTEMS)
def test_in_the_maze_holding_down_dives_at_the_games_pace(repeat):
    games = Typist(None, repeat).hold("down", 0, 2000).play(match("maze", difficulty=0), 2000)
    falls = [t_ms for t_ms in times_of_change(games, lambda maze: maze.y) if t_ms > 1000]
    assert {later - earlier for earlier, later in pairwise(falls)} == {70}


def test_in_the_lab_a_held_key_steps_once_a_tick_and_stops_when_it_is_let_go():
    maze = Typist().hold("right", 100, 2100).played(match("maze", difficulty=0, lab=True), 5000)
    assert (maze.x, maze.y) == (54, 10)


def racket_dots(game):
    return (game.racket.x - MIDDLE) / UNIT


@pytest.mark.parametrize("taps", [1, 2, 3])
def test_in_breakout_each_tap_nudges_the_racket_by_three_quarters_of_its_width(taps):
    typist = Typist()
    for tap in range(taps):
        typist.hold("right", 170 * tap)
    assert racket_dots(typist.played(match("breakout"), 1900)) == pytest.approx(10.5 * taps, abs=0.2)


@pytest.mark.parametrize("name", ["down", "5"])
def test_in_breakout_another_direction_or_the_stop_key_ends_the_glide(name):
    assert 4 < racket_dots(Typist().hold("right", 0).hold(name, 100).played(match("breakout"), 1900)) < 6


@pytest.mark.parametrize("repeat", SYSTEMS)
def test_in_breakout_a_hold_carries_the_racket_to_the_wall_without_a_stall(repeat):
    games = list(Typist(None, repeat).hold("right", 0, 1500).play(match("breakout"), 1500))
    assert games[-1].racket.x == blocks.WIDTH * UNIT - games[-1].racket.reach
    games = Typist(None, repeat).hold("right", 0, 1500).play(match("breakout"), 1500)
    moves = times_of_change(games, lambda game: game.racket.x)
    assert max(later - earlier for earlier, later in pairwise(moves)) <= 140
    assert moves[-1] <= repeat.delay_ms + 550


def test_in_breakout_the_racket_stops_soon_after_a_hold_ends():
    games = Typist().hold("left", 0, 1500).hold("right", 2000, 1000).play(match("breakout"), 4000)
    assert 2950 < times_of_change(games, lambda game: game.racket.x)[-1] < 3100


def with_one_ball(stage):
    """Power-ups would blur the count of returns."""
    breakout = match("breakout", stage=stage)
    return breakout._replace(setup=breakout.setup._replace(arcade=None))


def share_of_balls_returned(supported, seeds=range(12)):
    """A model player sees the game 200 ms late, and holds a key until it expects the racket to be under the ball."""
    returned = lost = 0
    for seed in seeds:
        typist, dice = Typist(supported), random.Random(seed)
        seen, key, pressed_ms, next_key_ms, error = [], None, 0, 0, 0
        for game in typist.play(with_one_ball(stage=1 + seed % 3), 60_000):
            if len(seen) > game.now_ms // 20:
                continue
            if seen and seen[-1].vy > 0 and game.ball.vy <= 0:
                error = dice.gauss(0, 2.5 * UNIT)
                if game.balls < seen[-1].balls:
                    lost += 1
                elif game.ball.y > RACKET_Y - 2 * UNIT:
                    returned += 1
            game.balls = 9
            seen.append(Glimpse(game))
            gap = gap_to_ball(seen, error)
            held_ms = game.now_ms - pressed_ms
            if key and held_ms >= 80 and gap * {"left": -1, "right": 1}[key] < UNIT:
                typist.send(game.now_ms, encode(key, RELEASE, typist.flags))
                key, next_key_ms = None, game.now_ms + 100
            elif key and held_ms >= X11.delay_ms and (held_ms - X11.delay_ms) % X11.interval_ms == 0:
                typist.send(game.now_ms, encode(key, REPEAT, typist.flags))
            elif not key and abs(gap) > 5 * UNIT and game.now_ms >= next_key_ms:
                key, pressed_ms = "right" if gap > 0 else "left", game.now_ms
                typist.send(game.now_ms, encode(key, PRESS, typist.flags))
    return returned / (returned + lost)


class Glimpse:
    def __init__(self, game):
        self.x, self.y, self.vx, self.vy = game.ball.x, game.ball.y, game.ball.vx, game.ball.vy
        self.racket, self.balls = game.racket.x, game.balls


def gap_to_ball(seen, error):
    """How far the ball will land from where the racket must be by now, judged from what was seen ten steps ago."""
    if len(seen) < 14 or seen[-11].vy <= 0:
        return 0
    then, earlier = seen[-11], seen[-14]
    width = blocks.WIDTH * UNIT
    unfolded = (then.x + then.vx * (RACKET_Y - then.y) // then.vy) % (2 * width)
    racket = then.racket + (then.racket - earlier.racket) * 10 / 3
    return min(unfolded, 2 * width - unfolded) + error - racket


def test_in_breakout_a_late_player_returns_about_as_many_balls_without_releases_as_with_them():
    with_releases, without = share_of_balls_returned(KITTY), share_of_balls_returned(None)
    print(f"Returned with releases: {with_releases:.0%}. Without: {without:.0%}.")
    assert with_releases > 0.8 and without > with_releases - 0.05


def cells_rolled(game):
    start = physics.resting(game.start)
    return (game.marble.x - start.x) / physics.UNIT, (game.marble.y - start.y) / physics.UNIT


def test_in_the_labyrinth_a_tap_rolls_the_marble_one_cell():
    game = Typist().hold("right", 5).played(match("labyrinth", text=OPEN_FLOOR), 4000)
    assert cells_rolled(game) == pytest.approx((1, 0), abs=0.2)


@pytest.mark.parametrize("repeat", SYSTEMS)
def test_in_the_labyrinth_a_hold_keeps_the_marble_rolling_and_letting_go_stops_it(repeat):
    games = Typist(None, repeat).hold("right", 5, 3000).play(match("labyrinth", text=OPEN_FLOOR), 6000)
    speeds = {game.now_ms: game.marble.vx for game in games}
    assert min(speed for t_ms, speed in speeds.items() if 100 <= t_ms <= 3000) > 80
    assert (speeds[3000] > 300, speeds[6000]) == (True, 0)


@pytest.mark.parametrize("repeat", SYSTEMS)
@pytest.mark.parametrize("for_ms", [900, 1200, 2000])
def test_in_the_labyrinth_a_hold_makes_up_for_the_wait_for_its_repeats(repeat, for_ms):
    def cells(typist):
        typist.hold("up", 0).hold("right", 1500, for_ms)  # the first key shows whether there are releases
        return cells_rolled(typist.played(match("labyrinth", text=OPEN_FLOOR), 7000))[0]

    assert cells(Typist(None, repeat)) == pytest.approx(cells(Typist(KITTY, repeat)), abs=0.9)


def test_in_the_labyrinth_two_keys_pressed_together_hold_a_diagonal_though_only_one_repeats():
    typist = Typist().hold("right", 5, 2000, repeats=False).hold("down", 25, 2000).hold("down", 2600, 1500)
    positions = {game.now_ms: cells_rolled(game) for game in typist.play(match("labyrinth", text=OPEN_FLOOR), 6000)}
    (x, y), (last_x, last_y) = positions[2600], positions[6000]
    assert x == pytest.approx(y, abs=0.3) and x > 4
    assert last_x - x < 0.5 and last_y - y > 4


@pytest.mark.parametrize("supported", [None, KITTY])
@pytest.mark.parametrize("repeat", SYSTEMS)
def test_in_the_slider_a_hold_is_one_move_and_three_taps_are_three(supported, repeat):
    held = Typist(supported, repeat).hold("right", 0, 2000)
    tapped = Typist(supported, repeat).hold("right", 0).hold("right", 300).hold("right", 600)
    assert [typist.played(match("slider", board=BOARD), 3000).moves for typist in (held, tapped)] == [1, 3]
