"""Breakout's rules. The ball is a point. Positions and speeds are in 256ths of a dot."""

from math import isqrt
from typing import Annotated, NamedTuple

from ds4maze.engine.controls import Controls, Press
from ds4maze.engine.dice import Dice, Seed
from ds4maze.engine.game import Cue, Game, Ms, Outcome
from ds4maze.engine.grid import OPEN
from ds4maze.engine.schema import JsonObject
from ds4maze.engine.steering import TiltResponse
from ds4maze.errors import BadInput
from ds4maze.games.breakout.blocks import BLOCK_HEIGHT, BLOCK_WIDTH, COLS, HEIGHT, ROWS, WIDTH, Blocks
from ds4maze.graphics.geometry import sign

UNIT = 256
RACKET_Y = (HEIGHT - BLOCK_HEIGHT) * UNIT
MIDDLE = WIDTH * UNIT // 2

# Under a dot a step, the ball visits every dot on its way, so it cannot tunnel.
Speed = Annotated[int, range(32, UNIT)]
Count = Annotated[int, range(1, 10_000)]


class BreakoutSetup(NamedTuple):
    stages: tuple[tuple[str, ...], ...]
    first_stage: Count = 1
    tilt: TiltResponse = TiltResponse()  # full tilt puts the racket against the wall
    seed: Seed = 0
    balls: Count = 3
    step_ms: Ms = 20
    drift_ms: Ms = 140
    serve_ms: Ms = 2000  # then the ball serves itself
    interval_ms: Ms = 1500  # between stages
    racket_dots: Annotated[int, range(2, 40)] = 14
    key_speed: Count = 300
    serve_speed: Speed = 135
    top_speed: Speed = 225
    quicken: Annotated[int, range(100)] = 3  # for each hit
    widest_percent: Annotated[int, range(20, 91)] = 82  # of the speed goes sideways, off the racket's end
    idle_bounces: Count = 8  # without a hit, before the ball is nudged
    hit_points: Count = 10
    stage_points: Count = 250


class Breakout(Game):
    def __init__(self, setup: BreakoutSetup) -> None:
        super().__init__()
        self.setup = setup
        self._stages = [Blocks(rows) for rows in setup.stages]
        if not self._stages or not all(blocks.left for blocks in self._stages):
            raise BadInput("a stage has nothing to break")
        self.stage = setup.first_stage
        self.balls = setup.balls  # the one in play included
        self.points = 0
        self.racket = MIDDLE
        self.reach = setup.racket_dots * UNIT // 2
        self.x = self.y = self.vx = self.vy = self.speed = self._idle = 0
        self._dice = Dice(setup.seed)
        self._keyed_at: int | None = None  # the roll when a key last moved the racket
        self._begin_stage()
        self.after(setup.step_ms, self._step)

    @property
    def serving(self) -> bool:
        return not self.vy

    def on_controls(self, controls: Controls) -> None:
        for press in controls.presses:
            if press.name in ("left", "right") and press.name not in controls.held:  # too quick to be held
                self._push_racket(1 if press.name == "right" else -1)
        if Press("act") in controls.presses and self.serving and self.blocks.left:
            self._serve()

    def state(self) -> JsonObject:
        ball = [self.x // UNIT, self.y // UNIT]
        return {"stage": self.stage, "balls": self.balls, "blocks": self.blocks.left, "ball": ball}

    def board(self) -> list[str]:
        rows = [[OPEN] * COLS for _ in range(ROWS)]
        for block in self.blocks.all:
            rows[block.row][(block.x + BLOCK_WIDTH // 2) // BLOCK_WIDTH] = block.symbol
        return ["".join(row) for row in rows[: len(self.setup.stages[self.stage - self.setup.first_stage])]]

    def score(self) -> int:
        return self.points

    def _begin_stage(self) -> None:
        self.blocks = self._stages[self.stage - self.setup.first_stage]
        self.after(self.setup.drift_ms, self._drift)
        self._hold_ball()
        self.after(self.setup.serve_ms, self._serve)

    def _next_stage(self) -> None:
        self.stage += 1
        self.balls += 1
        self._begin_stage()

    def _hold_ball(self) -> None:
        self.x, self.y, self.vx, self.vy = self.racket, RACKET_Y - 1, 0, 0

    def _serve(self) -> None:
        self.cancel(self._serve)
        self.speed = self.setup.serve_speed
        self._aim(self._dice.pick((-1, 1)) * self._dice.between(20, 45), -1)

    def _aim(self, sideways_percent: int, vertical: int) -> None:
        """Never straight up or down, and never near flat."""
        percent = min(max(abs(sideways_percent), 8), self.setup.widest_percent)
        self.vx = (sign(sideways_percent) or sign(self.vx) or 1) * (self.speed * percent // 100)
        self.vy = vertical * isqrt(self.speed**2 - self.vx**2)

    def _drift(self) -> None:
        self.blocks.drift(self.x // UNIT, self.y // UNIT)
        self.after(self.setup.drift_ms, self._drift)

    def _step(self) -> None:
        self.after(self.setup.step_ms, self._step)
        self._move_racket()
        if self.serving:
            self._hold_ball()
            return
        if self._bounces(self.x + self.vx, self.y):
            self.vx = -self.vx
        else:
            self.x += self.vx
        if self._bounces(self.x, self.y + self.vy):
            self.vy = -self.vy
        else:
            self.y += self.vy

        if not self.blocks.left:
            self._clear_stage()
        elif self.vy > 0 and RACKET_Y <= self.y < RACKET_Y + UNIT and abs(self.x - self.racket) <= self.reach + UNIT:
            self._idle += 1
            self._aim((self.x - self.racket) * self.setup.widest_percent // self.reach, -1)
            self.cues.add(Cue.BUMP)
        elif self.y >= HEIGHT * UNIT:
            self._lose_ball()
        if self._idle >= self.setup.idle_bounces and not self.serving:  # it may be in a loop
            self._idle = 0
            self._aim(self.vx * 100 // self.speed + self._dice.between(-25, 25), sign(self.vy))

    def _move_racket(self) -> None:
        roll = self.controls.roll
        if way := self.controls.held_way[0]:
            self._push_racket(way)
        elif self._keyed_at is None or abs(roll - self._keyed_at) > self.setup.tilt.tolerance:  # the pad takes over
            self._keyed_at = None
            self._put_racket(MIDDLE + roll * (MIDDLE - self.reach) // self.setup.tilt.full)

    def _push_racket(self, way: int) -> None:
        self._keyed_at = self.controls.roll
        self._put_racket(self.racket + way * self.setup.key_speed)

    def _put_racket(self, x: int) -> None:
        self.racket = min(max(x, self.reach), WIDTH * UNIT - self.reach)

    def _bounces(self, x: int, y: int) -> bool:
        """Whether something solid is there. It takes the hit."""
        inside = 0 <= x < WIDTH * UNIT and y >= 0
        block = self.blocks.at(x // UNIT, y // UNIT) if inside else None
        if block and block.hits:
            self.blocks.hit(block)
            self.points += self.setup.hit_points
            self.speed = min(self.speed + self.setup.quicken, self.setup.top_speed)
            self._idle = 0
            self.cues.add(Cue.TICK)
        elif block or not inside:
            self._idle += 1
        return bool(block) or not inside

    def _clear_stage(self) -> None:
        self.points += self.setup.stage_points
        self._hold_ball()
        if self.blocks is self._stages[-1]:
            self.end(Outcome.WON)
        else:
            self.cues.add(Cue.PRIZE)
            self.after(self.setup.interval_ms, self._next_stage)

    def _lose_ball(self) -> None:
        self.balls -= 1
        self._hold_ball()
        if self.balls:
            self.cues.add(Cue.HURT)
            self.after(self.setup.serve_ms, self._serve)
        else:
            self.end(Outcome.LOST)
