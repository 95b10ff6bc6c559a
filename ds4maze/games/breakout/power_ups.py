"""The power-ups: what kinds there are, the order in which they drop, and the things that they set moving."""

from dataclasses import dataclass
from enum import StrEnum

from ds4maze.engine.dice import Dice


class Power(StrEnum):
    """Each is known by the letter on its capsule."""

    MULTI = "M"  # two more balls
    WIDE = "W"  # a wider racket
    LASER = "L"  # the racket's ends shoot
    FIRE = "F"  # balls go straight through the blocks that they break
    SLOW = "S"  # balls and the stage's clock slow down
    NET = "N"  # the floor returns balls
    TINY = "T"  # the hazard: a narrower racket, and the end of the combo


# Frozen: these are in no setup, so old recordings replay only while they keep their values.
DURATIONS_MS = {
    Power.WIDE: 14_000,
    Power.LASER: 4000,
    Power.FIRE: 3000,
    Power.SLOW: 8000,
    Power.NET: 10_000,
    Power.TINY: 7000,
}
RACKET_PERCENTS = {Power.WIDE: 150, Power.TINY: 70}
GOOD_DECK = (Power.MULTI, Power.MULTI, Power.WIDE, Power.LASER, Power.FIRE, Power.SLOW, Power.NET)


@dataclass(eq=False)
class Capsule:
    """A power-up that is falling."""

    power: Power
    x: int
    y: int
    vx: int


@dataclass(eq=False)
class Shot:
    """A bolt of the laser, on its way up."""

    x: int
    y: int


class Deck:
    """Deals every capsule once before any comes again, so that a seed changes their order but is never mean."""

    def __init__(self, dice: Dice, has_hazard: bool) -> None:
        self._dice = dice
        self._whole = (*GOOD_DECK, Power.TINY) if has_hazard else GOOD_DECK
        self._left: list[Power] = []

    def deal(self) -> Power:
        if not self._left:
            self._left = list(self._whole)
        return self._left.pop(self._dice.between(0, len(self._left) - 1))

    def deal_good(self) -> Power:
        """The next one that is not the hazard."""
        power = self.deal()
        return self.deal_good() if power is Power.TINY else power
