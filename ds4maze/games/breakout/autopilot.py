"""Tilts the racket under the ball, a little to one side so as to aim at a block."""

from math import isqrt

from ds4maze.engine.controls import Controls
from ds4maze.engine.dice import Dice
from ds4maze.engine.script import Script
from ds4maze.games.breakout.blocks import BLOCK_HEIGHT, BLOCK_WIDTH, WIDTH
from ds4maze.games.breakout.rules import MIDDLE, RACKET_Y, UNIT, Breakout

WRIST = 16  # a step turns the pad by full tilt over this, which is twice as quick as the ball can go sideways
BANK_SHOT_PERCENT = 25  # a straight shot may be blocked by steel


def autopilot(game: Breakout) -> Script:
    dice = Dice(game.setup.seed)
    roll, offset, course = 0, 0, (0, 0)
    while True:
        if game.vy > 0 and course != (game.vx, game.vy):
            offset = _offset(game, dice)
        course = game.vx, game.vy
        target = MIDDLE if game.serving else game.x + game.vx - offset
        wanted = (target - MIDDLE) * game.setup.tilt.full // (MIDDLE - game.reach)
        most = game.setup.tilt.full // WRIST
        roll += min(max(wanted - roll, -most), most)
        yield Controls(roll=roll)
        yield game.now_ms + game.setup.step_ms


def _offset(game: Breakout, dice: Dice) -> int:
    """How far from the racket's middle the ball should land."""
    widest = game.setup.widest_percent
    percent = dice.between(-widest, widest)
    if not dice.chance(BANK_SHOT_PERCENT):
        unfolded = (game.x + game.vx * (RACKET_Y - game.y) // game.vy) % (2 * WIDTH * UNIT)
        landing = min(unfolded, 2 * WIDTH * UNIT - unfolded)
        block = dice.pick([block for block in game.blocks.all if block.hits])
        dx, dy = (
            (block.x + BLOCK_WIDTH // 2) * UNIT - landing,
            RACKET_Y - (block.row + 1) * BLOCK_HEIGHT * UNIT,
        )
        percent = min(max(dx * 100 // isqrt(dx * dx + dy * dy), -widest), widest)
    return percent * game.reach // widest * 9 // 10
