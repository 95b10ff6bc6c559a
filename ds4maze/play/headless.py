"""Plays a game with no terminal, for `--headless`. A script plays as fast as it can, and a pad in real time."""

from contextlib import closing

from ds4maze.engine.game import Game, Outcome
from ds4maze.engine.match import Match
from ds4maze.engine.run import Run
from ds4maze.input.event_queue import EventQueue
from ds4maze.input.events import Change, Event
from ds4maze.input.sources.source import Source
from ds4maze.play import feedback
from ds4maze.play.clock import Clock
from ds4maze.play.feedback import Light
from ds4maze.play.real_time import RealTime
from ds4maze.play.seats import PlayerSeat
from ds4maze.storage.record_target import RecordTarget
from ds4maze.storage.recording_writer import recorded
from ds4maze.storage.settings import Settings

DEFAULT_MAX_MS = 3_600_000


class _PadOnlySeat(PlayerSeat):
    """With no keyboard to carry on with, losing the pad ends the game as unfinished."""

    def handle_event(self, event: Event) -> None:
        if event.kind is Change.PAD_LOST:
            self.run.game.end(Outcome.UNFINISHED)
        super().handle_event(event)


def play_headless(match: Match, source: Source, settings: Settings, target: RecordTarget, max_ms: int | None) -> Game:
    """Returns the game once it has ended."""
    if max_ms is None:
        max_ms = DEFAULT_MAX_MS
    game = match.start()
    run = Run(game, source.script(match.definition, game), max_ms)
    events = EventQueue()
    player = events.add_player(settings)
    with closing(player.pad):
        source.attach(player, events.wait)
        with recorded(match, run, [target.next_writer()]):
            if source.live:
                feedback.show_light(player.pad, Light.PLAYING)
                _play_live(_PadOnlySeat(run, source, player), events)
            else:
                run.advance(max_ms)
    return game


def _play_live(seat: PlayerSeat, events: EventQueue) -> None:
    real_time = RealTime([seat], Clock())
    while not seat.run.game.outcome:
        real_time.step(events.wait)
