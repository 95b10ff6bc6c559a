"""The options that every game has and that say how it is played, and the seed that they choose."""

import os
import time
from typing import NamedTuple


class PlayOptions(NamedTuple):
    """The values of `--seed`, `--daily`, `--speed`, `--max-ms`, `--countdown` and `--players`."""

    seed: int | None = None
    daily: bool = False
    speed: float = 1.0  # of a log, a recording or the autopilot
    max_ms: int | None = None
    countdown_s: float = 3.0
    players: int | None = None  # the seats of a race

    @property
    def names_a_seed(self) -> bool:
        return self.daily or self.seed is not None

    def first_seed(self) -> int:
        """The seed of the first board: today's, the one given, or a random one."""
        if self.daily:
            return daily_seed(time.time())
        return int.from_bytes(os.urandom(4)) if self.seed is None else self.seed


def daily_seed(now_s: float) -> int:
    """The UTC date as a number, such as 20260131, so that friends everywhere get the same board."""
    return int(time.strftime("%Y%m%d", time.gmtime(now_s)))
