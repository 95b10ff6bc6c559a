"""The script that plays breakout by tilt. It fetches the capsules that it has time for, and aims each return."""

from collections.abc import Generator
from typing import NamedTuple

from ds4maze.engine.controls import Controls
from ds4maze.engine.script import NotReady, Script
from ds4maze.games.breakout.arcade import CAPSULE_REACH, ArcadeBreakout
from ds4maze.games.breakout.blocks import BOMB, BUBBLE, GIFT, UNIT, WIDTH, Block
from ds4maze.games.breakout.power_ups import Capsule, Power
from ds4maze.games.breakout.racket import MIDDLE, RACKET_Y
from ds4maze.games.breakout.rules import SERVE, UPWARD, Ball, Breakout

RACKET_SPEED = 3 * UNIT  # in a step, at most
SERVE_AFTER_MS = 1000
SPARE_STEPS = 3  # left over after a dash, in case the ball is not quite where it was expected
AIM_STEPS = 16  # before a ball lands, the return is chosen
OFFSET_PERCENTS = (12, -12, 25, -25, 38, -38, 50, -50, 62, -62, 75, -75, 88, -88)  # of the racket's reach
LOOK_AHEAD_STEPS = 170
WORTH = {BOMB: 6, GIFT: 3}  # of a hit on a special block, where any other is worth 1


class Arrival(NamedTuple):
    """When and where something will come down to the racket."""

    steps: int
    x: int


def autopilot(game: Breakout) -> Script:
    offsets: dict[Ball, int] = {}  # how far right of the racket's middle each ball that is about to land should do so
    while True:
        ball = next_ball(game)
        offsets = {each: offset for each, offset in offsets.items() if each is ball}
        if ball and ball not in offsets and arrival_of(game, ball).steps <= AIM_STEPS:
            offsets[ball] = yield from _choose_offset(game, ball)
        target = _target(game, ball, offsets.get(ball, 0) if ball else 0)
        x = min(max(target, game.racket.x - RACKET_SPEED), game.racket.x + RACKET_SPEED)
        roll = (x - MIDDLE) * game.setup.tilt.full // (MIDDLE - game.racket.reach)
        serves = game.serving and game.blocks.to_break and game.now_ms - game.stage_began_ms >= SERVE_AFTER_MS
        yield Controls(roll=roll, presses=(SERVE,) if serves else ())
        yield game.now_ms + game.setup.step_ms


def arrival_of(game: Breakout, ball: Ball) -> Arrival:
    """For a falling ball that meets no block. Each wall mirrors its path, so the path repeats every two widths."""
    period = 2 * WIDTH * UNIT
    x = (ball.x + ball.vx * (RACKET_Y - ball.y) // ball.vy) % period
    return Arrival((RACKET_Y - ball.y) * 100 // (ball.vy * game.speed_percent), min(x, period - x))


def capsule_arrival(game: ArcadeBreakout, capsule: Capsule) -> Arrival:
    steps = max(0, (RACKET_Y - UNIT - capsule.y) // game.arcade.fall_speed)
    return Arrival(steps, min(max(capsule.x + steps * capsule.vx, CAPSULE_REACH), WIDTH * UNIT - CAPSULE_REACH))


def next_ball(game: Breakout) -> Ball | None:
    """The falling ball that will land first."""
    falling = [ball for ball in game.in_play if ball.vy > 0 and ball.y < RACKET_Y]
    return min(falling, key=lambda ball: (RACKET_Y - ball.y) // ball.vy, default=None)


def _target(game: Breakout, ball: Ball | None, offset: int) -> int:
    """Where the racket should head for now."""
    due = arrival_of(game, ball) if ball else None
    target = MIDDLE if game.serving else game.ball.x
    if due:
        target = due.x - offset
    if not isinstance(game, ArcadeBreakout):
        return target
    reach = game.racket.reach + CAPSULE_REACH
    for capsule in sorted(game.capsules, key=lambda capsule: -capsule.y):
        steps, x = capsule_arrival(game, capsule)
        if capsule.power is not Power.TINY:
            place = min(max(target, x - reach + UNIT), x + reach - UNIT)
        elif steps < AIM_STEPS and abs(x - target) <= reach + UNIT:
            place = _clear_of(x, reach + 2 * UNIT, target, game.racket.reach)
        else:
            continue
        if not due or steps + abs(place - target) // RACKET_SPEED + SPARE_STEPS < due.steps:
            return place
        if len(game.in_play) > 1 and steps < AIM_STEPS:  # a spare ball is worth less than a capsule
            return place
        if abs(place - due.x) < game.racket.reach - UNIT and steps < due.steps + SPARE_STEPS:
            return place
    return target


def _clear_of(x: int, gap: int, target: int, reach: int) -> int:
    """The place nearest the target that leaves a gap to x, and is within the walls."""
    places = [place for place in (x - gap, x + gap) if reach <= place <= WIDTH * UNIT - reach]
    return min(places, key=lambda place: abs(place - target), default=target)


def _choose_offset(game: Breakout, ball: Ball) -> Generator[NotReady, None, int]:
    """Try each return in thought, and take the one that hits the most for its time."""
    x, reach = arrival_of(game, ball).x, game.racket.reach
    best_worth, best_offset = 0.0, 0
    for percent in OFFSET_PERCENTS:
        offset = reach * percent // 100
        if reach <= x - offset <= WIDTH * UNIT - reach:
            trial = Ball(x, RACKET_Y)
            game.aim(trial, percent * game.setup.widest_percent // 100, UPWARD)
            worth = _worth_of_flight(game, trial)
            if worth > best_worth:
                best_worth, best_offset = worth, offset
            yield NotReady.THINKING
    return best_offset


def _worth_of_flight(game: Breakout, ball: Ball) -> float:
    """The hits that a ball would make in each step until it is back, if no block moved."""
    block_at = game.blocks.at
    burns = isinstance(game, ArcadeBreakout) and Power.FIRE in game.powers_ms
    taken: dict[Block, int] = {}

    def bounces_at(x: int, y: int) -> bool:
        if not 0 <= x < WIDTH * UNIT or y < 0:
            return True
        block = block_at(x // UNIT, y // UNIT)
        if not block or not block.hits:
            return bool(block)
        if taken.get(block) == block.hits:
            return False
        taken[block] = block.hits if burns else taken.get(block, 0) + 1
        return not burns and block.special != BUBBLE

    x, y, vx, vy = ball.x, ball.y, ball.vx, ball.vy
    steps = 0
    while steps < LOOK_AHEAD_STEPS and y <= RACKET_Y:
        steps += 1
        if bounces_at(x + vx, y):
            vx = -vx
        else:
            x += vx
        if bounces_at(x, y + vy):
            vy = -vy
        else:
            y += vy
    return sum(hits * WORTH.get(block.special, 1) for block, hits in taken.items()) / steps
