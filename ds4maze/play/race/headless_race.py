"""Plays a race with no terminal, for `--headless --players N`."""

from contextlib import closing

from ds4maze.engine.match import Match
from ds4maze.input.event_queue import EventQueue
from ds4maze.input.events import Change
from ds4maze.input.options import InputMode, InputOptions
from ds4maze.input.party_pads import PartyPads
from ds4maze.play.headless import DEFAULT_MAX_MS
from ds4maze.play.race.contest import Race
from ds4maze.play.race.entrants import Entrant, Strength
from ds4maze.play.race.live_race import LiveRace
from ds4maze.play.race.ranking import is_for_points
from ds4maze.storage.record_target import RecordTarget
from ds4maze.storage.settings import Settings


def race_headless(
    match: Match, seats: int, inputs: InputOptions, settings: Settings, target: RecordTarget, max_ms: int | None
) -> Race:
    """Returns the race once it has ended. Either pads or the computer have every seat."""
    if max_ms is None and not is_for_points(match.scoring):
        max_ms = DEFAULT_MAX_MS
    if inputs.mode is InputMode.AUTOPILOT:
        race = Race(match, [Entrant(strength=Strength.HARD)] * seats, max_ms)
        with race.recorded_to([[writer] for writer in target.next_race_writers(seats)]):
            race.play_on()
        return race

    events = EventQueue()
    with closing(PartyPads(events, settings, inputs)) as pads:
        players = pads.wait_for(seats, events.wait)
        race = Race(match, [Entrant(player) for player in players], max_ms)
        for player, racer in zip(players, race.racers, strict=True):
            player.pad.grip.use = match.definition.tilt_use
            player.pad.light(racer.style.light)
        with race.recorded_to([[writer] for writer in target.next_race_writers(seats)]):
            _play_with_pads(race, events)
    return race


def _play_with_pads(race: Race, events: EventQueue) -> None:
    """With no screen to pause on, the others go on without a pad that is lost."""
    live_race = LiveRace(race)
    while race.playing:
        event = live_race.step(events.wait)
        if event.kind is Change.PAD_LOST:
            for racer in race.playing:
                if racer.entrant.player and racer.entrant.player.number == event.player:
                    race.withdraw(racer)
