"""Breakout's plain rules: how a ball moves, what scores, and when a stage or the game ends. `arcade.py` adds to them.

A ball is a point. Positions are in 256ths of a dot (see `blocks.py`), and speeds are in those for each step.
"""

from dataclasses import dataclass
from math import isqrt

from ds4maze.engine.actions import DIRECTIONS, Action
from ds4maze.engine.controls import Controls, Press
from ds4maze.engine.cues import Cue
from ds4maze.engine.dice import Dice
from ds4maze.engine.game import Game, Outcome
from ds4maze.engine.grid import OPEN, WALL
from ds4maze.engine.schema import JsonObject
from ds4maze.errors import BadInput
from ds4maze.games.breakout.blocks import BLOCK_WIDTH, COLS, HEIGHT, ROWS, UNIT, WIDTH, Block, Blocks
from ds4maze.games.breakout.racket import RACKET_Y, Racket
from ds4maze.games.breakout.setup import BreakoutSetup
from ds4maze.graphics.geometry import sign

# Frozen: these are in no setup, so old recordings replay only while they keep their values.
# A ball's angle is given as the percentage of its speed that goes sideways.
RACKET_DEPTH = UNIT  # how far below its top it still returns the ball
RACKET_MARGIN = UNIT  # how far past its ends it still returns the ball
SERVE_SIDES = (-1, 1)
SERVE_PERCENTS = (20, 45)  # the least and the most
LEAST_SIDEWAYS_PERCENT = 8
NUDGE_PERCENT = 25  # the most by which a ball that may be in a loop is turned
BALLS_PER_STAGE = 1  # earned by clearing it

UPWARD = -1
SIDEWAYS = (Action.LEFT, Action.RIGHT)
SERVE = Press(Action.ACT)


@dataclass(eq=False)
class Ball:
    """One ball on the field."""

    x: int = 0
    y: int = 0
    vx: int = 0
    vy: int = 0
    idle_bounces: int = 0  # since its last hit or nudge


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
        self.serve_due_ms = 0  # when a resting ball serves itself
        self.blocks = self._stages[0]
        self.balls = setup.balls  # that the player may lose. All that are in play count as one
        self.in_play = [Ball()]
        self.racket = Racket(setup)
        self.points = 0
        self.speed = 0  # a ball catches up with this when it is next aimed
        self.speed_percent = 100  # of their speed, at which the balls fly
        self._stage_scores: list[int] = []
        self._dice = Dice(setup.seed)
        self._begin_stage()
        self.after(setup.step_ms, self._step)

    @property
    def ball(self) -> Ball:
        """The one that has been in play the longest."""
        return self.in_play[0]

    @property
    def serving(self) -> bool:
        """Whether the ball is resting on the racket."""
        return not self.ball.vy

    def on_controls(self, controls: Controls) -> None:
        for press in controls.presses:
            if press.name in SIDEWAYS and press.name not in controls.held:  # a tap, which no step would see
                self.racket.push(controls, DIRECTIONS[press.name][0])
        if SERVE in controls.presses and self.serving and self.blocks.to_break:
            self._serve()

    def state(self) -> JsonObject:
        ball = [self.ball.x // UNIT, self.ball.y // UNIT]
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

    def stage_scores(self) -> list[int]:
        return list(self._stage_scores)

    def _begin_stage(self) -> None:
        self.stage_began_ms = self.now_ms
        self.after(self.setup.drift_ms, self._drift)
        self._hold_ball()
        self._serve_later()

    def _serve_later(self) -> None:
        self.serve_due_ms = self.now_ms + self.setup.serve_ms
        self.after(self.setup.serve_ms, self._serve)

    def _next_stage(self) -> None:
        self.stage += 1
        self.blocks = self._stages[self.stage - self.setup.first_stage]
        self.balls += BALLS_PER_STAGE
        self._begin_stage()

    def _hold_ball(self) -> None:
        """Rest one ball on the middle of the racket."""
        del self.in_play[1:]
        ball = self.ball
        ball.x, ball.y = self.racket.x, RACKET_Y - 1
        ball.vx, ball.vy = 0, 0

    def _serve(self) -> None:
        self.cancel(self._serve)
        self.speed = self.setup.serve_speed
        side = self._dice.pick(SERVE_SIDES)
        self.aim(self.ball, side * self._dice.between(*SERVE_PERCENTS), UPWARD)

    def aim(self, ball: Ball, sideways_percent: int, vertical_sign: int) -> None:
        """Send a ball off at an angle. It is never upright or nearly flat, where it could bounce for ever."""
        percent = min(max(abs(sideways_percent), LEAST_SIDEWAYS_PERCENT), self.setup.widest_percent)
        side = sign(sideways_percent) or sign(ball.vx) or 1
        ball.vx = side * (self.speed * percent // 100)
        ball.vy = vertical_sign * isqrt(self.speed**2 - ball.vx**2)

    def _drift(self) -> None:
        self.blocks.drift([(ball.x // UNIT, ball.y // UNIT) for ball in self.in_play])
        self.after(self.setup.drift_ms, self._drift)

    def _step(self) -> None:
        self.after(self.setup.step_ms, self._step)
        self.racket.follow(self.controls)
        if self.serving:
            self._hold_ball()
        else:
            self._play_on()

    def _play_on(self) -> None:
        """One step of all that moves while a ball is in flight."""
        for ball in list(self.in_play):
            self._move_ball(ball)
            if not self.blocks.to_break:
                self._clear_stage()
                return
            if ball.vy > 0 and self._is_on_racket(ball):
                self._return_ball(ball)
            elif ball.y >= HEIGHT * UNIT:
                self._reach_floor(ball)
            if ball.idle_bounces >= self.setup.idle_bounces and not self.serving:
                self._nudge_ball(ball)

    def _move_ball(self, ball: Ball) -> None:
        """Moving along one axis at a time shows which face of a block was met."""
        x = ball.x + ball.vx * self.speed_percent // 100
        if self._bounces_at(ball, x, ball.y):
            ball.vx = -ball.vx
        else:
            ball.x = x
        y = ball.y + ball.vy * self.speed_percent // 100
        if self._bounces_at(ball, ball.x, y):
            ball.vy = -ball.vy
        else:
            ball.y = y

    def _bounces_at(self, ball: Ball, x: int, y: int) -> bool:
        """Hit the wall or the block at a place, if there is one."""
        if not 0 <= x < WIDTH * UNIT or y < 0:
            ball.idle_bounces += 1
            return True
        block = self.blocks.at(x // UNIT, y // UNIT)
        if block is None:
            return False
        if not block.hits:
            self.cue(Cue.LAND, block.corner, WALL)
            ball.idle_bounces += 1
            return True
        self.speed = min(self.speed + self.setup.quicken, self.setup.top_speed)
        ball.idle_bounces = 0
        return self._bounces_off(block)

    def _bounces_off(self, block: Block) -> bool:
        """A ball has met a block that can break."""
        self._hit(block)
        return True

    def _hit(self, block: Block) -> None:
        self.cue(Cue.BREAK if block.hits == 1 else Cue.TICK, block.corner, block.symbol)
        self.blocks.hit(block)
        self._score_hit(block)

    def _score_hit(self, block: Block) -> None:
        self.points += self.setup.hit_points

    def _is_on_racket(self, ball: Ball) -> bool:
        is_level = RACKET_Y <= ball.y < RACKET_Y + RACKET_DEPTH
        return is_level and abs(ball.x - self.racket.x) <= self.racket.reach + RACKET_MARGIN

    def _return_ball(self, ball: Ball) -> None:
        """The farther from the racket's middle the ball lands, the wider it leaves."""
        ball.idle_bounces += 1
        self.aim(ball, (ball.x - self.racket.x) * self.setup.widest_percent // self.racket.reach, UPWARD)
        self.cue(Cue.BUMP, (ball.x, ball.y))

    def _nudge_ball(self, ball: Ball) -> None:
        """Turn a ball a little at random, because one that hits nothing for long may be in a loop."""
        ball.idle_bounces = 0
        percent = ball.vx * 100 // self.speed
        self.aim(ball, percent + self._dice.between(-NUDGE_PERCENT, NUDGE_PERCENT), sign(ball.vy))

    def _clear_stage(self) -> None:
        self.points += self.setup.stage_points
        self._stage_scores.append(self.points - sum(self._stage_scores))
        self._hold_ball()
        if self.blocks is self._stages[-1]:
            self.end(Outcome.WON)
        else:
            self.cue(Cue.PRIZE)
            self.after(self.setup.interval_ms, self._next_stage)

    def _reach_floor(self, ball: Ball) -> None:
        self.balls -= 1
        self.cue(Cue.HURT, (ball.x, ball.y))
        self._hold_ball()
        if self.balls:
            self._serve_later()
        else:
            self.end(Outcome.LOST)
