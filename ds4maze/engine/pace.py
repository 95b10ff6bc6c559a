"""How fast a game of reflexes runs. Each pace has scores of its own, and only the normal one earns medals."""

from enum import StrEnum, auto

from ds4maze.engine.options import Option


class Pace(StrEnum):
    """In the order of the menu, where the first is the default."""

    NORMAL = auto()
    SLOW = auto()
    FAST = auto()

    def labelled(self, label: str) -> str:
        """A match's label at this pace. Another label than a stage's own earns no medal."""
        return label if self is Pace.NORMAL else f"{label}, {self} pace"


def pace_option() -> Option:
    """`--pace`. The game is given a `Pace`."""
    return Option("--pace", "slow, normal or fast; only normal earns medals", "PACE", _parse, tuple(Pace))


def _parse(text: str) -> Pace:
    if text not in tuple(Pace):
        raise ValueError(f"{text!r} is not slow, normal or fast")
    return Pace(text)
