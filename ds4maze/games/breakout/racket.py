"""The racket, and which of the tilt, the keys, the stick and the mouse has it: the one that was used last."""

from ds4maze.engine.controls import POINTER_SPAN, Controls
from ds4maze.games.breakout.blocks import BLOCK_HEIGHT, HEIGHT, UNIT, WIDTH
from ds4maze.games.breakout.setup import BreakoutSetup
from ds4maze.graphics.geometry import sign

# Frozen: these are in no setup, so old recordings replay only while they keep their values.
RACKET_Y = (HEIGHT - BLOCK_HEIGHT) * UNIT  # of its top
POINTER_SLACK = 30  # a mouse that is not steering may be jogged by this much without taking the racket

MIDDLE = WIDTH * UNIT // 2


class Racket:
    """Its place and its reach are in 256ths of a dot."""

    def __init__(self, setup: BreakoutSetup) -> None:
        self.x = MIDDLE  # of its middle
        self.reach = setup.racket_dots * UNIT // 2  # from its middle to either end
        self._setup = setup
        self._idle_roll: int | None = None  # the roll when something else last moved it; None while the tilt steers
        self._pointer: int | None = None  # where the pointer was when it, or a key, last moved it
        self._pointer_steers = False

    def follow(self, controls: Controls) -> None:
        """Take one step. The tilt takes over only once it has clearly moved, or it would pull the racket back."""
        roll, tilt = controls.roll, self._setup.tilt
        way = controls.held_way[0]
        if stick := controls.stick[0]:
            self.push(controls, sign(stick), abs(stick))
        elif way:
            self.push(controls, way)
        elif controls.pointer is not None and self._has_moved(controls.pointer):
            self._idle_roll = roll
            self._pointer = controls.pointer
            self._pointer_steers = True
            self._put(controls.pointer * WIDTH * UNIT // POINTER_SPAN)
        elif self._idle_roll is None or abs(roll - self._idle_roll) > tilt.tolerance:
            self._idle_roll = None
            self._pointer_steers = False
            self._put(MIDDLE + roll * (MIDDLE - self.reach) // tilt.full)

    def push(self, controls: Controls, way: int, percent: int = 100) -> None:
        """Move it as a key does in one step, or a share of that."""
        self._idle_roll = controls.roll
        self._pointer = controls.pointer
        self._pointer_steers = False
        self._put(self.x + way * (self._setup.key_speed * percent // 100))

    def resize(self, percent: int) -> None:
        """Make it this share of its usual width."""
        self.reach = self._setup.racket_dots * UNIT // 2 * percent // 100
        self._put(self.x)

    def _has_moved(self, pointer: int) -> bool:
        slack = 0 if self._pointer_steers else POINTER_SLACK
        return self._pointer is None or abs(pointer - self._pointer) > slack

    def _put(self, x: int) -> None:
        self.x = min(max(x, self.reach), WIDTH * UNIT - self.reach)
