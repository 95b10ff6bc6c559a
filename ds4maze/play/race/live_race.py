"""Plays a race in real time, on screen or headless."""

from ds4maze.input.events import Event, Wait
from ds4maze.input.options import InputOptions
from ds4maze.input.sources.live import LiveSource
from ds4maze.play.clock import Clock
from ds4maze.play.race.contest import Race, Racer
from ds4maze.play.real_time import RealTime
from ds4maze.play.seats import PlayerSeat, Seat


class LiveRace:
    """The race's clock starts now. `speed` applies only where the computer has every seat."""

    def __init__(self, race: Race, speed: float = 1) -> None:
        has_people = any(racer.entrant.player for racer in race.racers)
        self.speed = 1 if has_people else speed
        self._race = race
        self._real_time = RealTime([_seat_of(racer) for racer in race.racers], Clock(self.speed))

    @property
    def thinking_s(self) -> float:
        """For how long the race has stood still while the computer thinks."""
        return self._real_time.thinking_s

    def resume(self) -> None:
        """Call this after the race has stood still, so that the wait does not count."""
        self._real_time.resume()

    def step(self, wait: Wait) -> Event:
        """As `RealTime.step`."""
        event = self._real_time.step(wait, self._race.next_check_ms, may_run_past=False)
        self._race.judge()
        return event


def _seat_of(racer: Racer) -> Seat:
    player = racer.entrant.player
    return PlayerSeat(racer.run, LiveSource(InputOptions()), player) if player else Seat(racer.run)
