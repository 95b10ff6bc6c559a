"""The rules of a race, which lie outside those of any game: when it ends, and for whom.

- A race to the finish ends a few seconds after the first player has finished.
- A race for points ends at a time limit, or a few seconds after the only player left has taken the lead.
- Either ends once nobody is playing.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from typing import NamedTuple

from ds4maze.engine.game import Game, Outcome
from ds4maze.engine.match import Match
from ds4maze.engine.run import Run
from ds4maze.engine.script import NotReady
from ds4maze.play.race.computer import computer
from ds4maze.play.race.entrants import SEAT_STYLES, Entrant, SeatStyle
from ds4maze.play.race.ranking import is_for_points, places
from ds4maze.storage.recording_writer import RecordingWriter, recorded

GRACE_MS = 5000
POINTS_LIMIT_MS = 120_000
CHECK_MS = 1000  # the scores are compared at multiples of this, so that a race ends alike at any speed


class Racer(NamedTuple):
    """One seat of a race, with its run."""

    style: SeatStyle
    entrant: Entrant
    run: Run

    @property
    def game(self) -> Game:
        return self.run.game


class Race:
    """A run of the match for each entrant. `max_ms` is a time limit, which replaces that of a race for points.

    Whoever moves the runs on must stop at `next_check_ms`, and call `judge` after each step.
    """

    def __init__(self, match: Match, entrants: Sequence[Entrant], max_ms: int | None = None) -> None:
        self.match = match
        self.racers = [_racer(match, seat, entrant) for seat, entrant in enumerate(entrants)]
        self.ends_ms: int | None = None  # when those who are still playing are stopped
        self.is_decided = False  # the winner is known, and the last few seconds are running
        if max_ms is not None:
            self._end_by(max_ms)
        elif is_for_points(match.scoring):
            self._end_by(POINTS_LIMIT_MS)

    @property
    def games(self) -> list[Game]:
        return [racer.game for racer in self.racers]

    @property
    def playing(self) -> list[Racer]:
        return [racer for racer in self.racers if not racer.game.outcome]

    @property
    def now_ms(self) -> int:
        """The time of the game in play that is farthest behind, or else when the last one ended."""
        return min((racer.game.now_ms for racer in self.playing), default=max(game.now_ms for game in self.games))

    @property
    def next_check_ms(self) -> int:
        return (self.now_ms // CHECK_MS + 1) * CHECK_MS

    @property
    def places(self) -> list[int]:
        return places(self.games, self.match.scoring)

    def judge(self) -> None:
        """Start the last few seconds, if the winner has become known."""
        decided_ms = self._lead_taken_ms() if is_for_points(self.match.scoring) else self._first_finish_ms()
        if decided_ms is not None:
            self.is_decided = True
            self._end_by(decided_ms + GRACE_MS)

    def withdraw(self, racer: Racer) -> None:
        """The others go on without this one."""
        racer.game.end(Outcome.QUIT)

    def play_on(self, out_of_time: Callable[[], bool] | None = None) -> None:
        """Play to the end with no clock and no person, or until `out_of_time` returns true."""
        while self.playing:
            check_ms = self.next_check_ms
            for racer in self.playing:
                if racer.run.advance(check_ms, out_of_time) is NotReady.THINKING:
                    return
            self.judge()
            if out_of_time and out_of_time():
                return

    @contextmanager
    def recorded_to(self, writers: Sequence[Sequence[RecordingWriter | None]]) -> Iterator[None]:
        """Record each seat's run to its own files for as long as the block lasts."""
        with ExitStack() as stack:
            for racer, files in zip(self.racers, writers, strict=True):
                stack.enter_context(recorded(self.match, racer.run, files))
            yield

    def _first_finish_ms(self) -> int | None:
        return min((game.now_ms for game in self.games if game.outcome is Outcome.WON), default=None)

    def _lead_taken_ms(self) -> int | None:
        """Scores never fall, so the last player cannot lose a lead. One whose rivals have all left may play on."""
        now_ms, playing = self.now_ms, self.playing
        stayed = [game for game in self.games if game.outcome is not Outcome.QUIT]
        if len(playing) != 1 or len(stayed) == 1 or now_ms % CHECK_MS:
            return None
        place_of_last = self.places[playing[0].style.number - 1]
        return now_ms if place_of_last == 1 and self.places.count(1) == 1 else None

    def _end_by(self, t_ms: int) -> None:
        if self.ends_ms is None or t_ms < self.ends_ms:
            self.ends_ms = t_ms
            for racer in self.racers:
                racer.run.max_ms = t_ms


def _racer(match: Match, seat: int, entrant: Entrant) -> Racer:
    game = match.start()
    script = None if entrant.player else computer(match, game, entrant.strength, seat)
    return Racer(SEAT_STYLES[seat], entrant, Run(game, script))
