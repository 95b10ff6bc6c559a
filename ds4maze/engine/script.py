"""A script plays a game in place of a person. The autopilots, logs and recordings are all scripts.

A script is a generator. Each thing that it yields is one of:

- `Controls`, to apply now;
- a whole number, which is the game time to wait for;
- a `NotReady`, if it cannot say yet.

When a script ends, so does the game, as unfinished.
"""

from collections.abc import Iterator
from enum import Enum, auto

from ds4maze.engine.controls import Controls


class NotReady(Enum):
    """Why a script has nothing to give yet. Game time stands still meanwhile."""

    THINKING = auto()  # it is searching, and has paused only to let input in: ask again at once
    AWAITING_INPUT = auto()  # its pipe is empty: ask again when something arrives


Script = Iterator[Controls | int | NotReady]

# Each time that it is asked, this thinks for as long as it needs and then yields the press that shows the next hint.
Hints = Iterator[Controls | NotReady]
