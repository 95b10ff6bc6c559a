"""Plays a game in real time with a pad and no terminal, for `--headless --input pad`."""

from contextlib import closing

from ds4maze.engine.game import Outcome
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


class _PadOnlySeat(PlayerSeat):
    """With no keyboard to carry on with, losing the pad ends the game as unfinished."""

    def handle_event(self, event: Event) -> None:
        if event.kind is Change.PAD_LOST:
            self.run.game.end(Outcome.UNFINISHED)
        super().handle_event(event)


def play_with_pad(match: Match, run: Run, source: Source, settings: Settings, target: RecordTarget) -> None:
    """Returns once the game has ended. Raises InputError if there is no pad."""
    events = EventQueue()
    player = events.add_player(settings)
    player.pad.grip.use = match.definition.tilt_use
    with closing(player.pad):
        source.attach(player, events.wait)
        with recorded(match, run, [target.next_writer()]):
            feedback.show_light(player.pad, Light.PLAYING)
            real_time = RealTime([_PadOnlySeat(run, source, player)], Clock())
            while not run.game.outcome:
                real_time.step(events.wait)
