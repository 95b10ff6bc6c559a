"""All that a game of breakout starts from. Speeds are in 256ths of a dot (see `blocks.py`) for each step."""

from typing import Annotated, NamedTuple

from ds4maze.engine.dice import Seed
from ds4maze.engine.game import Ms
from ds4maze.engine.pace import Pace
from ds4maze.engine.steering import TiltResponse
from ds4maze.games.breakout.blocks import UNIT

# At less than a dot a step, the ball visits every dot on its way, so it cannot pass through a block.
Speed = Annotated[int, range(32, UNIT)]
Count = Annotated[int, range(1, 10_000)]


class Arcade(NamedTuple):
    """The numbers of the rules in `arcade.py`. Times are on the stage's clock, which runs while a ball flies."""

    combo_ms: Ms = 3000  # without a hit or a catch, before the combo ends
    combo_step: Count = 5  # the hits and catches that raise the multiplier of a hit's points by one
    top_multiplier: Count = 5
    catch_points: Count = 100  # for a good capsule
    catch_bonus: Count = 6000  # for catching all the good capsules that came down, and its share for fewer
    bonus_ms: Annotated[int, range(600_001)] = 80_000  # until the time bonus has run out
    bonus_ms_per_hit: Ms = 800  # more of that, for each hit that the stage needs
    bonus_point_ms: Ms = 50  # each of these that is left earns a point
    capsules: Count = 14  # about so many drop in a stage, besides those of gifts
    drop_ms: Ms = 1000  # the least time between two of those
    fall_speed: Speed = 56  # of a capsule
    stray_speed: Count = 30  # at which it goes sideways
    first_hazard_stage: Count = 4
    last_blocks_percent: Count = 15  # of a stage's blocks. Lightning hurries these
    last_blocks_ms: Ms = 2500  # without a hit on one of those, before lightning strikes
    drought_ms: Ms = 8000  # the same for any other block


class BreakoutSetup(NamedTuple):
    """The stages to play, and every number that tunes the game."""

    stages: tuple[tuple[str, ...], ...]  # the rows of blocks of each
    first_stage: Count = 1  # the number by which the first of them is known
    tilt: TiltResponse = TiltResponse()  # full tilt puts the racket against the wall
    seed: Seed = 0  # for the angles of serves and nudges, and for the capsules
    balls: Count = 3  # at the start
    step_ms: Ms = 20  # between moves of the ball and the racket
    drift_ms: Ms = 140  # between moves of the moving blocks
    serve_ms: Ms = 2000  # until the ball is served, if the player does not serve it
    interval_ms: Ms = 1500  # between stages
    racket_dots: Annotated[int, range(2, 40)] = 14  # its width
    key_speed: Count = 300  # of the racket, under a key or the stick's full push
    serve_speed: Speed = 135  # of the ball, when it is served
    top_speed: Speed = 225  # of the ball
    quicken: Annotated[int, range(100)] = 3  # the speed that the ball gains with each hit
    widest_percent: Annotated[int, range(20, 91)] = 82  # of the speed goes sideways, off the racket's end
    idle_bounces: Count = 8  # without a hit, before the ball is nudged
    hit_points: Count = 10  # for each hit on a block that can break
    stage_points: Count = 250  # for clearing a stage
    arcade: Arcade | None = None  # the first release had no power-ups, combos or time bonus
    # Only the view reads these two, to name the stages and their medals.
    in_campaign: bool = False
    pace: Pace = Pace.NORMAL
