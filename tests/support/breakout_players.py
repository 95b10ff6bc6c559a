"""Model players of breakout, by which its medals are judged."""

import random
from collections import deque
from math import hypot

from ds4maze.engine.controls import POINTER_SPAN, Controls
from ds4maze.engine.run import Run
from ds4maze.games.breakout.arcade import start
from ds4maze.games.breakout.autopilot import arrival_of, capsule_arrival, next_ball
from ds4maze.games.breakout.blocks import UNIT, WIDTH
from ds4maze.games.breakout.power_ups import Power
from ds4maze.games.breakout.racket import MIDDLE, RACKET_Y
from tests.support.playing import HOUR_MS, match

REACTION_MS = 250
TILT_SPEED = 5 * UNIT // 2  # in a step: from wall to wall in half a second
AIM_ERROR = 1.5 * UNIT  # the standard deviation of where the good player thinks that a ball will land


def one_stage(number, seed, player):
    """A game of this stage alone, played to its end."""
    setup = match("breakout", seed, stage=number).setup
    game = start(setup._replace(stages=setup.stages[:1]))
    Run(game, player(game), HOUR_MS).advance(HOUR_MS)
    return game


def plain_player(game):
    """It keeps the racket's middle under the oldest ball. So it never loses its last, but aims at nothing."""
    while True:
        yield Controls(pointer=game.ball.x * POINTER_SPAN // (WIDTH * UNIT))
        yield game.now_ms + game.setup.step_ms


def tireless_player(game):
    """It is under every ball at once, and meets each anywhere on the racket. But it neither aims nor fetches."""
    dice = random.Random(game.setup.seed)
    watched, offset = None, 0
    while True:
        ball = next_ball(game)
        if ball is not watched:
            watched, offset = ball, dice.randint(-5 * UNIT, 5 * UNIT)
        yield Controls(pointer=((ball or game.ball).x + offset) * POINTER_SPAN // (WIDTH * UNIT))
        yield game.now_ms + game.setup.step_ms


def good_player_on_keys(game):
    for place in _late_wishes(game, game.setup.key_speed):
        gap = place - game.racket.x
        keys = ["right" if gap > 0 else "left"] if abs(gap) > game.setup.key_speed / 2 else []
        yield Controls(held=frozenset(keys))
        yield game.now_ms + game.setup.step_ms


def good_player_by_tilt(game):
    for place in _late_wishes(game, TILT_SPEED):
        x = min(max(place, game.racket.x - TILT_SPEED), game.racket.x + TILT_SPEED)
        yield Controls(roll=round((x - MIDDLE) * game.setup.tilt.full / (MIDDLE - game.racket.reach)))
        yield game.now_ms + game.setup.step_ms


def _late_wishes(game, speed):
    """Where a good player wants the racket at each step. It aims, and fetches capsules, but late and roughly."""
    dice = random.Random(game.setup.seed)
    wishes = deque([game.racket.x] * (REACTION_MS // game.setup.step_ms))
    watched, offset = None, 0
    while True:
        ball = next_ball(game)
        if ball and ball is not watched:
            offset = _offset_toward_blocks(game, ball, dice) + dice.gauss(0, AIM_ERROR)
        watched = ball
        wishes.append(_wish(game, ball, offset, speed))
        yield wishes.popleft()


def _offset_toward_blocks(game, ball, dice):
    x, y = dice.choice([block for block in game.blocks.all if block.hits]).middle
    across = x - arrival_of(game, ball).x
    share = across / hypot(across, RACKET_Y - y) * 100 / game.setup.widest_percent
    return min(max(share, -0.7), 0.7) * game.racket.reach


def _wish(game, ball, offset, speed):
    """Where it wants the racket, which it will act on only after its reaction time."""
    due = arrival_of(game, ball) if ball else None
    place = due.x - offset if due else (game.ball.x + WIDTH * UNIT / 2) / 2
    for capsule in sorted(game.capsules, key=lambda capsule: -capsule.y):
        steps, x = capsule_arrival(game, capsule)
        near = min(max(place, x - game.racket.reach), x + game.racket.reach)
        has_time = not due or steps + abs(near - place) / speed + 4 < due.steps
        takes_both = due and abs(near - due.x) < 0.7 * game.racket.reach
        is_still_ahead = steps * game.setup.step_ms > REACTION_MS - 40
        if capsule.power is not Power.TINY and is_still_ahead and (has_time or takes_both):
            return near
    return place
