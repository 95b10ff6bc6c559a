"""What a race's display is given, and what it makes of that: each seat's standing."""

from collections.abc import Sequence
from typing import NamedTuple

from ds4maze.engine.game import Game, Outcome
from ds4maze.engine.scoring import Scoring
from ds4maze.input.player import Player
from ds4maze.play.race.entrants import SeatStyle
from ds4maze.play.race.ranking import is_for_points, places

WARNING_MS = 5000  # the players are warned for so long before a time limit


class Lane(NamedTuple):
    """What one pane shows."""

    style: SeatStyle
    name: str  # what steers, such as "WASD", "DualSense" or "computer, easy"; or a recording's name
    game: Game
    player: Player | None = None  # the person who steers

    def mark(self, ascii_only: bool) -> str:
        return str(self.style.number) if ascii_only else self.style.mark


class RaceClock(NamedTuple):
    """The race's time."""

    now_ms: int
    ends_ms: int | None = None  # when those who are still playing are stopped
    is_decided: bool = False  # the winner is known, and the last few seconds are running
    label: str = ""  # for the right end of the status line, such as a replay's speed

    @property
    def left_s(self) -> int | None:
        """Rounded up, so that it is 0 only at the end."""
        return None if self.ends_ms is None else max(0, -((self.now_ms - self.ends_ms) // 1000))

    @property
    def last_seconds(self) -> int:
        """The seconds that are left, once they are the last few. Until then it is 0."""
        is_near_end = self.ends_ms is not None and (self.is_decided or self.ends_ms - self.now_ms <= WARNING_MS)
        return (self.left_s or 0) if is_near_end else 0


class Standing(NamedTuple):
    """How one seat is doing."""

    place: int  # from 1. It is 0 while all are tied, and for one who `is_out`
    share: float  # of the way to the finish, or of the best score
    has_won: bool
    is_out: bool = False  # it can no longer finish, while the others can still be the first to


def standings(games: Sequence[Game], scoring: Scoring) -> list[Standing]:
    """Nobody has won while they could still be beaten, nor if all are tied."""
    is_over = all(game.outcome for game in games)
    is_open = not is_for_points(scoring) and not is_over and all(game.outcome is not Outcome.WON for game in games)
    contenders = [seat for seat, game in enumerate(games) if not (is_open and game.outcome)]
    place_of = dict(zip(contenders, places([games[seat] for seat in contenders], scoring), strict=True))
    if len(contenders) > 1 and max(place_of.values()) == 1:
        place_of = dict.fromkeys(contenders, 0)
    if is_for_points(scoring):
        scores = [game.score() or 0 for game in games]
        shares = [score / max(1, *scores) for score in scores]
        are_safe = [is_over and game.outcome is not Outcome.QUIT for game in games]
    else:
        shares = [1 if game.outcome is Outcome.WON else game.share_done() for game in games]
        are_safe = [game.outcome is Outcome.WON or (is_over and game.outcome is not Outcome.QUIT) for game in games]
    return [
        Standing(place_of.get(seat, 0), share, has_won=place_of.get(seat) == 1 and is_safe, is_out=seat not in place_of)
        for seat, (share, is_safe) in enumerate(zip(shares, are_safe, strict=True))
    ]
