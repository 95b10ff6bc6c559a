"""Breakout's rules: how the racket and the ball move, what scores, and when a stage or the game ends.

The ball is a point. Positions are in 256ths of a dot (see `blocks.py`), and speeds are in those for each step.
"""

from math import isqrt
from typing import Annotated, NamedTuple

from ds4maze.engine.actions import DIRECTIONS, Action
from ds4maze.engine.controls import Controls, Press
from ds4maze.engine.cues import Cue
from ds4maze.engine.dice import Dice, Seed
from ds4maze.engine.game import Game, Ms, Outcome
from ds4maze.engine.grid import OPEN
from ds4maze.engine.schema import JsonObject
from ds4maze.engine.steering import TiltResponse
from ds4maze.errors import BadInput
from ds4maze.games.breakout.blocks import BLOCK_HEIGHT, BLOCK_WIDTH, COLS, HEIGHT, ROWS, WIDTH, Blocks
from ds4maze.graphics.geometry import sign

# Frozen: these are in no setup, so old recordings replay only while they keep their values.
# The ball's angle is given as the percentage of its speed that goes sideways.
UNIT = 256  # to a dot
RACKET_Y = (HEIGHT - BLOCK_HEIGHT) * UNIT  # of its top
RACKET_DEPTH = UNIT  # how far below its top it still returns the ball
RACKET_MARGIN = UNIT  # how far past its ends it still returns the ball
SERVE_SIDES = (-1, 1)
SERVE_PERCENTS = (20, 45)  # the least and the most
LEAST_SIDEWAYS_PERCENT = 8
NUDGE_PERCENT = 25  # the most by which a ball that may be in a loop is turned
BALLS_PER_STAGE = 1  # earned by clearing it

MIDDLE = WIDTH * UNIT // 2
UPWARD = -1
SIDEWAYS = (Action.LEFT, Action.RIGHT)
SERVE = Press(Action.ACT)

# At less than a dot a step, the ball visits every dot on its way, so it cannot pass through a block.
Speed = Annotated[int, range(32, UNIT)]
Count = Annotated[int, range(1, 10_000)]


class BreakoutSetup(NamedTuple):
    """The stages to play, and every number that tunes the game."""

    stages: tuple[tuple[str, ...], ...]  # the rows of blocks of each
    first_stage: Count = 1  # the number by which the first of them is known
    tilt: TiltResponse = TiltResponse()  # full tilt puts the racket against the wall
    seed: Seed = 0  # for the angles of serves and nudges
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


class Breakout(Game):
    """A game of breakout. The player wins by clearing the last stage, and loses with the last ball."""

    def __init__(self, setup: BreakoutSetup) -> None:
        super().__init__()
        self.setup = setup
        self._stages = [Blocks(rows) for rows in setup.stages]
        if not self._stages or not all(blocks.to_break for blocks in self._stages):
            raise BadInput("a stage has nothing to break")
        self.stage = setup.first_stage
        self.stage_began_ms = 0
        self.blocks = self._stages[0]
        self.balls = setup.balls  # including the one in play
        self.points = 0
        self.racket = MIDDLE  # the x of its middle
        self.reach = setup.racket_dots * UNIT // 2  # from the racket's middle to either end
        self.x = 0  # this and the next four are the ball's
        self.y = 0
        self.vx = 0
        self.vy = 0
        self.speed = 0  # vx and vy catch up with this when the ball is next aimed
        self._idle_bounces = 0  # since the last hit or nudge
        self._dice = Dice(setup.seed)
        self._roll_at_key: int | None = None  # when a key last moved the racket; None while the pad steers
        self._begin_stage()
        self.after(setup.step_ms, self._step)

    @property
    def serving(self) -> bool:
        """Whether the ball is resting on the racket."""
        return not self.vy

    def on_controls(self, controls: Controls) -> None:
        for press in controls.presses:
            if press.name in SIDEWAYS and press.name not in controls.held:  # a tap, which no step would see
                self._push_racket(DIRECTIONS[press.name][0])
        if SERVE in controls.presses and self.serving and self.blocks.to_break:
            self._serve()

    def state(self) -> JsonObject:
        ball = [self.x // UNIT, self.y // UNIT]
        return {"stage": self.stage, "balls": self.balls, "blocks": self.blocks.to_break, "ball": ball}

    def board(self) -> list[str]:
        height = len(self.setup.stages[self.stage - self.setup.first_stage])
        rows = [[OPEN] * COLS for _ in range(ROWS)]
        for block in self.blocks.all:
            nearest_column = (block.x + BLOCK_WIDTH // 2) // BLOCK_WIDTH
            rows[block.row][nearest_column] = block.symbol
        return ["".join(row) for row in rows[:height]]

    def score(self) -> int:
        return self.points

    def _begin_stage(self) -> None:
        self.stage_began_ms = self.now_ms
        self.after(self.setup.drift_ms, self._drift)
        self._hold_ball()
        self.after(self.setup.serve_ms, self._serve)

    def _next_stage(self) -> None:
        self.stage += 1
        self.blocks = self._stages[self.stage - self.setup.first_stage]
        self.balls += BALLS_PER_STAGE
        self._begin_stage()

    def _hold_ball(self) -> None:
        """Rest the ball on the middle of the racket."""
        self.x, self.y = self.racket, RACKET_Y - 1
        self.vx, self.vy = 0, 0

    def _serve(self) -> None:
        self.cancel(self._serve)
        self.speed = self.setup.serve_speed
        side = self._dice.pick(SERVE_SIDES)
        self._aim(side * self._dice.between(*SERVE_PERCENTS), UPWARD)

    def _aim(self, sideways_percent: int, vertical_sign: int) -> None:
        """Send the ball off at an angle. It is never upright or nearly flat, where it could bounce for ever."""
        percent = min(max(abs(sideways_percent), LEAST_SIDEWAYS_PERCENT), self.setup.widest_percent)
        side = sign(sideways_percent) or sign(self.vx) or 1
        self.vx = side * (self.speed * percent // 100)
        self.vy = vertical_sign * isqrt(self.speed**2 - self.vx**2)

    def _drift(self) -> None:
        self.blocks.drift(self.x // UNIT, self.y // UNIT)
        self.after(self.setup.drift_ms, self._drift)

    def _step(self) -> None:
        self.after(self.setup.step_ms, self._step)
        self._move_racket()
        if self.serving:
            self._hold_ball()
            return
        self._move_ball()
        if not self.blocks.to_break:
            self._clear_stage()
        elif self.vy > 0 and self._ball_is_on_racket():
            self._return_ball()
        elif self.y >= HEIGHT * UNIT:
            self._lose_ball()
        if self._idle_bounces >= self.setup.idle_bounces and not self.serving:
            self._nudge_ball()

    def _move_racket(self) -> None:
        """After a key, the pad takes over only once it has clearly moved, or it would pull the racket straight back."""
        roll = self.controls.roll
        way = self.controls.held_way[0]
        if stick := self.controls.stick[0]:
            self._push_racket(sign(stick), abs(stick))
        elif way:
            self._push_racket(way)
        elif self._roll_at_key is None or abs(roll - self._roll_at_key) > self.setup.tilt.tolerance:
            self._roll_at_key = None
            self._put_racket(MIDDLE + roll * (MIDDLE - self.reach) // self.setup.tilt.full)

    def _push_racket(self, way: int, percent: int = 100) -> None:
        self._roll_at_key = self.controls.roll
        self._put_racket(self.racket + way * (self.setup.key_speed * percent // 100))

    def _put_racket(self, x: int) -> None:
        self.racket = min(max(x, self.reach), WIDTH * UNIT - self.reach)

    def _move_ball(self) -> None:
        """Moving along one axis at a time shows which face of a block was met."""
        if self._strike(self.x + self.vx, self.y):
            self.vx = -self.vx
        else:
            self.x += self.vx
        if self._strike(self.x, self.y + self.vy):
            self.vy = -self.vy
        else:
            self.y += self.vy

    def _strike(self, x: int, y: int) -> bool:
        """Hit the wall or the block at a place. Returns whether there was one."""
        if not 0 <= x < WIDTH * UNIT or y < 0:
            self._idle_bounces += 1
            return True
        block = self.blocks.at(x // UNIT, y // UNIT)
        if block is None:
            return False
        corner = block.x * UNIT, block.row * BLOCK_HEIGHT * UNIT
        self.cue(Cue.BREAK if block.hits == 1 else Cue.TICK, corner)
        if block.hits:
            self.blocks.hit(block)
            self.points += self.setup.hit_points
            self.speed = min(self.speed + self.setup.quicken, self.setup.top_speed)
            self._idle_bounces = 0
        else:
            self._idle_bounces += 1
        return True

    def _ball_is_on_racket(self) -> bool:
        return RACKET_Y <= self.y < RACKET_Y + RACKET_DEPTH and abs(self.x - self.racket) <= self.reach + RACKET_MARGIN

    def _return_ball(self) -> None:
        """The farther from the racket's middle the ball lands, the wider it leaves."""
        self._idle_bounces += 1
        self._aim((self.x - self.racket) * self.setup.widest_percent // self.reach, UPWARD)
        self.cue(Cue.BUMP, (self.x, self.y))

    def _nudge_ball(self) -> None:
        """Turn the ball a little at random, because one that hits nothing for long may be in a loop."""
        self._idle_bounces = 0
        percent = self.vx * 100 // self.speed
        self._aim(percent + self._dice.between(-NUDGE_PERCENT, NUDGE_PERCENT), sign(self.vy))

    def _clear_stage(self) -> None:
        self.points += self.setup.stage_points
        self._hold_ball()
        if self.blocks is self._stages[-1]:
            self.end(Outcome.WON)
        else:
            self.cue(Cue.PRIZE)
            self.after(self.setup.interval_ms, self._next_stage)

    def _lose_ball(self) -> None:
        self.balls -= 1
        self.cue(Cue.HURT, (self.x, self.y))
        self._hold_ball()
        if self.balls:
            self.after(self.setup.serve_ms, self._serve)
        else:
            self.end(Outcome.LOST)
