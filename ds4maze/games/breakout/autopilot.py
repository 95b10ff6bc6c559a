"""The script that plays breakout. It tilts the racket under the ball, a little to one side so as to aim at a block."""

from math import isqrt

from ds4maze.engine.controls import Controls
from ds4maze.engine.dice import Dice
from ds4maze.engine.script import Script
from ds4maze.games.breakout.blocks import BLOCK_HEIGHT, BLOCK_WIDTH, WIDTH
from ds4maze.games.breakout.rules import MIDDLE, RACKET_Y, UNIT, Breakout

STEPS_TO_FULL_TILT = 16  # this moves the racket twice as fast as the ball can go sideways
RANDOM_SHOT_PERCENT = 25  # some shots are not aimed, because steel may block every straight one
USED_REACH_PERCENT = 90  # the racket's very ends are too easy to miss with


def autopilot(game: Breakout) -> Script:
    dice = Dice(game.setup.seed)
    full_tilt = game.setup.tilt.full
    most_turn = full_tilt // STEPS_TO_FULL_TILT
    roll = 0
    offset = 0
    last_velocity = (0, 0)
    while True:
        velocity = game.vx, game.vy
        if game.vy > 0 and velocity != last_velocity:
            offset = _choose_offset(game, dice)
        last_velocity = velocity
        target = MIDDLE if game.serving else game.x + game.vx - offset
        wanted_roll = (target - MIDDLE) * full_tilt // (MIDDLE - game.reach)
        roll += min(max(wanted_roll - roll, -most_turn), most_turn)
        yield Controls(roll=roll)
        yield game.now_ms + game.setup.step_ms


def _choose_offset(game: Breakout, dice: Dice) -> int:
    """How far to the right of the racket's middle the falling ball should land."""
    widest = game.setup.widest_percent
    sideways_percent = dice.between(-widest, widest)
    if not dice.chance(RANDOM_SHOT_PERCENT):
        block = dice.pick([block for block in game.blocks.all if block.hits])
        dx = (block.x + BLOCK_WIDTH // 2) * UNIT - _landing_x(game)
        dy = RACKET_Y - (block.row + 1) * BLOCK_HEIGHT * UNIT
        sideways_percent = min(max(dx * 100 // isqrt(dx * dx + dy * dy), -widest), widest)
    return sideways_percent * game.reach // widest * USED_REACH_PERCENT // 100


def _landing_x(game: Breakout) -> int:
    """Where the ball will come down. Each wall mirrors its path, so the path repeats every two widths."""
    period = 2 * WIDTH * UNIT
    x = (game.x + game.vx * (RACKET_Y - game.y) // game.vy) % period
    return min(x, period - x)
