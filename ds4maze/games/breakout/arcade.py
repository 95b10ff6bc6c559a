"""The rules that today's breakout adds to the plain ones: combos, power-ups, special blocks and bonuses.

All of it starts afresh with each stage, even the dice, so a stage's points owe nothing to the stages before it.
"""

from ds4maze.engine.controls import Controls
from ds4maze.engine.cues import Cue
from ds4maze.engine.dice import SEEDS, Dice
from ds4maze.engine.schema import JsonObject
from ds4maze.games.breakout.blocks import BOMB, BUBBLE, GIFT, HEIGHT, UNIT, WIDTH, Block
from ds4maze.games.breakout.power_ups import DURATIONS_MS, RACKET_PERCENTS, Capsule, Deck, Power, Shot
from ds4maze.games.breakout.racket import RACKET_Y
from ds4maze.games.breakout.rules import SERVE, UPWARD, Ball, Breakout
from ds4maze.games.breakout.setup import Arcade, BreakoutSetup
from ds4maze.graphics.geometry import Point

# Frozen: these are in no setup, so old recordings replay only while they keep their values.
CAPSULE_REACH = 5 * UNIT // 2  # from its middle to either end
SPLIT_PERCENTS = (-40, 40)  # the angles of new balls
MOST_IN_PLAY = 6
FEWEST_HITS_PER_DROP = 3
SLOW_PERCENT = 65
SHOT_SPEED = 3 * UNIT // 2  # less than a block's height, so that it cannot pass through one
RELOAD_MS = 700
FUSE_MS = 160  # from a bomb's breaking to its blast
LEAST_INTERVAL_MS = 700  # a serve that was meant for the ball must not skip the summary of a stage
STAGE_SEED_STEP = 1_000_003

# The subjects of cues, besides blocks' symbols and power-ups' letters.
BLAST = "blast"
LIGHTNING = "lightning"
COMBO = "x"  # with the new multiplier after it


def start(setup: BreakoutSetup) -> Breakout:
    return Breakout(setup) if setup.arcade is None else ArcadeBreakout(setup, setup.arcade)


class ArcadeBreakout(Breakout):
    """Its clock runs only while a ball flies, and slows down with the balls."""

    def __init__(self, setup: BreakoutSetup, arcade: Arcade) -> None:
        self.arcade = arcade
        self.capsules: list[Capsule] = []
        self.shots: list[Shot] = []
        self.powers_ms: dict[Power, int] = {}  # the game time that each active one has left
        self.combo = 0  # hits and catches in a row
        self.cleared_ms = 0  # the game time at which the latest stage was cleared
        super().__init__(setup)

    @property
    def multiplier(self) -> int:
        return min(1 + self.combo // self.arcade.combo_step, self.arcade.top_multiplier)

    @property
    def time_bonus(self) -> int:
        """What clearing the stage now would add."""
        return max(0, self._bonus_ends_ms - self.clock_ms) // self.arcade.bonus_point_ms

    @property
    def catch_bonus(self) -> int:
        return self.arcade.catch_bonus * self.caught // max(1, self.caught + self.missed)

    def on_controls(self, controls: Controls) -> None:
        super().on_controls(controls)
        has_seen_summary = not self.blocks.to_break and self.now_ms - self.cleared_ms >= LEAST_INTERVAL_MS
        if SERVE in controls.presses and has_seen_summary:
            self.cancel(self._next_stage)
            self._next_stage()

    def state(self) -> JsonObject:
        return super().state() | {
            "in_play": len(self.in_play),
            "combo": self.combo,
            "powers": "".join(self.powers_ms),
            "points": self.points,
            "racket": self.racket.x // UNIT,
        }

    def _begin_stage(self) -> None:
        arcade = self.arcade
        hits = sum(block.hits for block in self.blocks.all)
        self.caught = 0  # of the good capsules
        self.missed = 0
        self.clock_ms = 0
        self.combo_ends_ms = 0  # this and the next five are by that clock
        self._bonus_ends_ms = arcade.bonus_ms + arcade.bonus_ms_per_hit * hits
        self._next_drop_ms = 0
        self._last_hit_ms = 0
        self._reloaded_ms = 0
        self._fuses: list[tuple[int, Block]] = []  # each broken bomb, with the time of its blast
        self._last_blocks = self.blocks.to_break * arcade.last_blocks_percent // 100
        self._dice = Dice((self.setup.seed + STAGE_SEED_STEP * self.stage) % SEEDS)
        self._deck = Deck(self._dice, has_hazard=self.stage >= arcade.first_hazard_stage)
        self._hits_per_drop = max(FEWEST_HITS_PER_DROP, hits // arcade.capsules)
        self._hits_to_drop = self._dice.between(1, self._hits_per_drop)
        self.in_play = [Ball()]
        super()._begin_stage()

    def _play_on(self) -> None:
        self.clock_ms += self.setup.step_ms * self.speed_percent // 100
        if self.clock_ms > self.combo_ends_ms:
            self.combo = 0
        self._wear_off_powers()
        self._move_capsules()
        self._move_shots()
        self._burn_fuses()
        self._strike_if_stuck()
        super()._play_on()

    # Blocks.

    def _bounces_off(self, block: Block) -> bool:
        if Power.FIRE in self.powers_ms or block.special == BUBBLE:
            self._smash(block)
            return False
        return super()._bounces_off(block)

    def _smash(self, block: Block) -> None:
        while block.hits:
            self._hit(block)

    def _score_hit(self, block: Block) -> None:
        self._last_hit_ms = self.clock_ms
        self.points += self.setup.hit_points * self.multiplier
        self._add_to_combo(block.middle)
        self._hits_to_drop -= 1
        if block.hits:
            return
        if block.special == BOMB:
            self._fuses.append((self.clock_ms + FUSE_MS, block))
        if block.special == GIFT:
            self._drop(self._deck.deal_good(), block)
        elif self._hits_to_drop <= 0 and self.clock_ms >= self._next_drop_ms:
            self._hits_to_drop += self._hits_per_drop
            self._drop(self._deck.deal(), block)

    def _add_to_combo(self, place: Point) -> None:
        multiplier = self.multiplier
        self.combo += 1
        self.combo_ends_ms = self.clock_ms + self.arcade.combo_ms
        if self.multiplier > multiplier:
            self.cue(Cue.STEP, place, f"{COMBO}{self.multiplier}")

    def _burn_fuses(self) -> None:
        while self._fuses and self._fuses[0][0] <= self.clock_ms:
            _, bomb = self._fuses.pop(0)
            self.cue(Cue.BUMP, bomb.corner, BLAST)
            for block in self.blocks.around(bomb):
                self._smash(block)

    def _strike_if_stuck(self) -> None:
        """Lightning takes a block, for no points, so that no stage ends in a long hunt."""
        is_nearly_clear = self.blocks.to_break <= self._last_blocks
        patience_ms = self.arcade.last_blocks_ms if is_nearly_clear else self.arcade.drought_ms
        if self.clock_ms - self._last_hit_ms < patience_ms:
            return
        self._last_hit_ms = self.clock_ms
        block = next(block for block in self.blocks.all if block.hits)
        self.cue(Cue.BUMP, block.corner, LIGHTNING)
        self.cue(Cue.BREAK, block.corner, block.symbol)
        self.blocks.remove(block)

    # Power-ups.

    def _drop(self, power: Power, block: Block) -> None:
        """A capsule strays the other way from the ball, so that it has to be fetched."""
        self._next_drop_ms = self.clock_ms + self.arcade.drop_ms
        way = -1 if self.ball.vx > 0 else 1
        self.capsules.append(Capsule(power, *block.middle, way * self.arcade.stray_speed))

    def _move_capsules(self) -> None:
        for capsule in list(self.capsules):
            capsule.x = min(max(capsule.x + capsule.vx, CAPSULE_REACH), WIDTH * UNIT - CAPSULE_REACH)
            capsule.y += self.arcade.fall_speed
            if capsule.y >= HEIGHT * UNIT:
                self.missed += capsule.power is not Power.TINY
                self.capsules.remove(capsule)
            elif capsule.y >= RACKET_Y - UNIT and abs(capsule.x - self.racket.x) <= self.racket.reach + CAPSULE_REACH:
                self.capsules.remove(capsule)
                self._catch(capsule)

    def _catch(self, capsule: Capsule) -> None:
        power = capsule.power
        if power is Power.TINY:
            self.cue(Cue.SPLASH, (capsule.x, RACKET_Y), power)
            self.combo = 0
        else:
            self.cue(Cue.PRIZE, (capsule.x, RACKET_Y), power)
            self.caught += 1
            self.points += self.arcade.catch_points
            self._add_to_combo((capsule.x, RACKET_Y))
        if power is Power.MULTI:
            self._add_balls()
            return
        if power in RACKET_PERCENTS:
            self.powers_ms = {other: ms for other, ms in self.powers_ms.items() if other not in RACKET_PERCENTS}
        self.powers_ms[power] = DURATIONS_MS[power]
        self._apply_powers()

    def _add_balls(self) -> None:
        """They leave from the racket, so that the player sees them start and none is lost at once."""
        for percent in SPLIT_PERCENTS[: MOST_IN_PLAY - len(self.in_play)]:
            ball = Ball(self.racket.x, RACKET_Y - 1)
            self.aim(ball, percent, UPWARD)
            self.in_play.append(ball)

    def _wear_off_powers(self) -> None:
        if self.powers_ms:
            step_ms = self.setup.step_ms
            self.powers_ms = {power: ms - step_ms for power, ms in self.powers_ms.items() if ms > step_ms}
            self._apply_powers()

    def _apply_powers(self) -> None:
        self.speed_percent = SLOW_PERCENT if Power.SLOW in self.powers_ms else 100
        widths = [percent for power, percent in RACKET_PERCENTS.items() if power in self.powers_ms]
        self.racket.resize(widths[0] if widths else 100)

    def _move_shots(self) -> None:
        if Power.LASER in self.powers_ms and self.clock_ms >= self._reloaded_ms:
            self._reloaded_ms = self.clock_ms + RELOAD_MS
            self.cue(Cue.STEP)
            aside = self.racket.reach * 5 // 6
            self.shots += [Shot(self.racket.x - aside, RACKET_Y), Shot(self.racket.x + aside, RACKET_Y)]
        for shot in list(self.shots):
            shot.y -= SHOT_SPEED
            block = self.blocks.at(shot.x // UNIT, max(shot.y, 0) // UNIT)
            if block or shot.y < 0:
                self.shots.remove(shot)
            if block and block.hits:
                self._hit(block)

    def _drop_everything(self) -> None:
        self.combo = 0
        self.capsules = []
        self.shots = []
        self.powers_ms = {}
        self._apply_powers()

    # Endings.

    def _reach_floor(self, ball: Ball) -> None:
        if Power.NET in self.powers_ms:
            self.cue(Cue.BUMP, (ball.x, ball.y), Power.NET)
            ball.y = HEIGHT * UNIT - 1
            ball.vy = -ball.vy
        elif len(self.in_play) > 1:
            self.cue(Cue.LAND, (ball.x, ball.y))
            self.in_play.remove(ball)
        else:
            self._drop_everything()
            super()._reach_floor(ball)

    def _clear_stage(self) -> None:
        self.cleared_ms = self.now_ms
        self.points += self.time_bonus + self.catch_bonus
        self._drop_everything()
        super()._clear_stage()
