"""Breakout's combos, power-ups, special blocks, time bonus and paces."""

import pytest

from ds4maze.engine.controls import Controls, tap
from ds4maze.engine.cues import Cue
from ds4maze.engine.pace import Pace
from ds4maze.engine.run import Run
from ds4maze.games.breakout.arcade import MOST_IN_PLAY
from ds4maze.games.breakout.autopilot import autopilot
from ds4maze.games.breakout.blocks import HEIGHT, UNIT
from ds4maze.games.breakout.power_ups import DURATIONS_MS, GOOD_DECK, Capsule, Power
from ds4maze.games.breakout.racket import MIDDLE, RACKET_Y
from tests.support.playing import match, start

WALL_OF_BLOCKS = "1111111111111\n" * 3


def served(text=WALL_OF_BLOCKS, **options):
    game = start("breakout", text=text, **options)
    game.apply(tap("act"))
    return game


def steps(game, count=1):
    game.advance(game.now_ms + count * game.setup.step_ms)


def put_ball(game, x, y, vy):
    game.ball.x, game.ball.y, game.ball.vx, game.ball.vy = x, y, 1, vy


def hover(game, ms):
    """Let time pass with the ball in flight, where it meets nothing."""
    for _ in range(ms // game.setup.step_ms):
        put_ball(game, MIDDLE, RACKET_Y - 4 * UNIT, -1)
        steps(game)


def hit(game, block=None):
    """Send the ball into a block from below, by default the last. Returns the points."""
    before = game.points
    x, y = (block or game.blocks.all[-1]).middle
    put_ball(game, x, y + UNIT + 10, -100)
    steps(game)
    return game.points - before


def catch(game, power):
    game.capsules.append(Capsule(power, game.racket.x, RACKET_Y, 0))
    steps(game)


def drop_ball(game):
    put_ball(game, UNIT, HEIGHT * UNIT - 1, 100)
    steps(game)


def test_a_combo_multiplies_hits_up_to_five_times_and_ends_after_three_idle_seconds():
    game = served()
    assert [hit(game) for _ in range(27)] == [10] * 5 + [20] * 5 + [30] * 5 + [40] * 5 + [50] * 7
    game.capsules.clear()
    hover(game, 2900)
    assert hit(game) == 50
    game.capsules.clear()
    hover(game, 3100)
    assert hit(game) == 10


def test_each_second_of_flight_costs_twenty_points_of_bonus():
    quick, slow = served("1"), served("1")
    hover(slow, 2000)
    assert hit(quick) - hit(slow) == 40


def test_waiting_to_serve_costs_nothing():
    game = start("breakout")
    bonus = game.time_bonus
    game.advance(1900)
    assert game.time_bonus == bonus


def test_a_capsule_counts_only_where_the_racket_is():
    game = served()
    game.capsules.append(Capsule(Power.WIDE, 3 * UNIT, RACKET_Y, 0))
    steps(game, 12)
    assert (game.capsules, game.powers_ms, game.points) == ([], {}, 0)
    catch(game, Power.WIDE)
    assert (list(game.powers_ms), game.points) == ([Power.WIDE], 100)


def test_the_catch_bonus_is_by_the_share_of_good_capsules_caught():
    game = served("1")
    game.capsules += [Capsule(power, 3 * UNIT, RACKET_Y, 0) for power in (Power.WIDE, Power.NET, Power.TINY)]
    catch(game, Power.NET)
    hover(game, 300)
    assert hit(game) == 10 + 250 + game.time_bonus + 6000 // 3


def test_with_several_balls_only_the_last_one_lost_counts():
    game = served()
    catch(game, Power.MULTI)
    counts = []
    for _ in range(3):
        drop_ball(game)
        counts.append((len(game.in_play), game.balls))
    assert counts == [(2, 3), (1, 3), (1, 2)]


def test_balls_in_play_have_a_limit():
    game = served()
    for _ in range(5):
        catch(game, Power.MULTI)
    assert len(game.in_play) == MOST_IN_PLAY


def test_wide_and_tiny_replace_each_other_and_wear_off():
    game = served()
    usual = game.racket.reach
    catch(game, Power.WIDE)
    assert game.racket.reach > usual
    catch(game, Power.TINY)
    assert game.racket.reach < usual
    assert (game.combo, game.points) == (0, 100)
    hover(game, DURATIONS_MS[Power.TINY])
    assert (game.racket.reach, game.powers_ms) == (usual, {})


def test_fire_smashes_a_hard_block_without_turning_but_not_steel():
    game = served("1.*.3")
    catch(game, Power.FIRE)
    assert (hit(game), game.ball.vy) == (30, -100)
    assert (hit(game), game.ball.vy) == (0, 100)


def test_the_laser_breaks_blocks_above_both_ends_of_the_racket():
    game = served("1....1.1....1")
    catch(game, Power.LASER)
    hover(game, 600)
    assert game.board() == ["1           1"]


def test_slow_slows_the_ball_and_the_clock_alike():
    game = served()
    catch(game, Power.SLOW)
    put_ball(game, MIDDLE, 30 * UNIT, -100)
    clock_ms = game.clock_ms
    steps(game, 5)
    assert (30 * UNIT - game.ball.y, game.clock_ms - clock_ms) == (325, 65)


def test_the_net_returns_the_ball_while_it_lasts():
    game = served()
    catch(game, Power.NET)
    drop_ball(game)
    assert (game.balls, game.ball.vy) == (3, -100)
    hover(game, DURATIONS_MS[Power.NET])
    drop_ball(game)
    assert game.balls == 2


def test_losing_the_ball_ends_the_combo_and_the_power_ups():
    game = served()
    catch(game, Power.LASER)
    drop_ball(game)
    assert (game.combo, game.powers_ms, game.shots) == (0, {}, [])


def test_a_bubble_pops_without_turning_the_ball():
    game = served("1.o")
    assert (hit(game), game.ball.vy, game.blocks.to_break) == (10, -100, 1)


def test_bombs_take_their_neighbours_and_each_other_but_not_steel():
    game = served("1.333\n1.3!*\n1.!..")
    hit(game)
    hover(game, 400)
    assert [row.strip() for row in game.board()] == ["1", "1   *", "1"]


def test_gifts_deal_every_good_capsule_and_never_the_hazard():
    setup = match("breakout", text="?" * 13 + "\n" + "?" * 13).setup
    game = match("breakout").definition.start(setup._replace(first_stage=4))
    game.apply(tap("act"))
    for _ in range(2 * len(GOOD_DECK)):
        hit(game)
    assert sorted(capsule.power for capsule in game.capsules) == sorted(2 * GOOD_DECK)


@pytest.mark.parametrize(("left", "patience_ms"), [(5, 2500), (6, 8000)])
def test_lightning_takes_a_block_for_no_points_and_sooner_among_the_last(left, patience_ms):
    game = served()
    while game.blocks.to_break > left:
        hit(game)
    game.capsules.clear()
    points = game.points
    hover(game, patience_ms - 20)
    assert game.blocks.to_break == left
    hover(game, 20)
    assert (game.blocks.to_break, game.points) == (left - 1, points)


def test_the_seed_changes_the_capsules_and_the_score():
    played = set()
    for seed in range(4):
        game = start("breakout", seed)
        Run(game, autopilot(game)).advance(12_000)
        played.add((game.points, *(event.subject for event in game.cues.latest if event.cue is Cue.PRIZE)))
    assert len(played) == 4


def test_a_serve_skips_the_summary_of_a_stage_but_not_at_once():
    game = start("breakout")
    game.apply(tap("act"))
    while game.blocks.to_break:
        hit(game)
    game.apply(tap("act"))
    assert game.stage == 1
    steps(game, 40)
    game.apply(tap("act"))
    game.apply(Controls())
    assert (game.stage, game.serving) == (2, True)
    steps(game, 250)
    assert game.stage == 2


def test_each_pace_has_its_own_speed_and_label_and_only_normal_is_a_stage():
    heights = {}
    for pace in Pace:
        game = served(pace=pace)
        game.advance(600)
        heights[pace] = RACKET_Y - game.ball.y
    assert heights[Pace.SLOW] * 1.25 < heights[Pace.NORMAL] < heights[Pace.FAST] / 1.25
    matches = [match("breakout", stage=2, pace=pace) for pace in Pace]
    assert len({each.label for each in matches}) == 3
    assert [bool(each.stage) for each in matches] == [True, False, False]
