"""The way through the screens of racing: from the lobby to a race, to its podium, and on, until the players leave."""

import time
from collections.abc import Sequence
from functools import partial
from itertools import zip_longest

from ds4input import InputError
from ds4maze import notices
from ds4maze.engine.definition import SetupRequest
from ds4maze.engine.match import Match, next_seed
from ds4maze.engine.options import GameOptions
from ds4maze.errors import BadInput
from ds4maze.input.options import InputMode, InputOptions
from ds4maze.input.party import Party
from ds4maze.play.options import PlayOptions
from ds4maze.play.race.contest import Race
from ds4maze.play.race.entrants import FEWEST_SEATS, Entrant, Strength
from ds4maze.play.race.lobby_boards import usual_race
from ds4maze.play.race.opener import Opener, opener_of
from ds4maze.play.race.seating import has_dropped_out
from ds4maze.play.race.tally import Tally
from ds4maze.screens.race.display import pane_room
from ds4maze.screens.race.lanes import Lane
from ds4maze.screens.race.lobby import Lineup, LobbyScreen
from ds4maze.screens.race.podium import AfterRace, show_podium
from ds4maze.screens.race.race_screen import RaceEnd, RaceScreen
from ds4maze.screens.race.replay import watch_race
from ds4maze.storage import kept_races
from ds4maze.storage.record_target import RecordTarget
from ds4maze.storage.recording_files import open_recording
from ds4maze.storage.recording_writer import RecordingWriter
from ds4maze.widgets.console import Console, Quit
from ds4maze.widgets.waiting import SETTING_UP, wait_for, wait_for_board


def run_races(
    console: Console, match: Match, seats: int, inputs: InputOptions, options: PlayOptions, target: RecordTarget
) -> None:
    """Returns when the players want the menu. Raises InputError if `--input pad` finds too few pads."""
    with console.party(inputs) as party:
        flow = RaceFlow(console, party, options, target, inputs.mode)
        if inputs.mode is InputMode.AUTOPILOT:
            flow.run(Lineup(match, [Entrant(strength=Strength.HARD)] * seats), is_agreed=True)
        elif inputs.mode is InputMode.PAD and options.players:
            players = party.pads.wait_for(seats, console.wait)
            flow.run(Lineup(match, [Entrant(player) for player in players]), is_agreed=True)
        else:
            flow.run(Lineup(match, [Entrant()] * seats), is_agreed=False)


def run_races_from_menu(
    console: Console, game: str, seed: int, inputs: InputOptions, options: PlayOptions, target: RecordTarget
) -> None:
    """The lobby opens on the game's usual race. Returns when the players want the menu again."""
    opener = opener_of(console.player)
    match = usual_race(game, SetupRequest(seed, console.settings.tilt))
    with console.party(inputs) as party:
        flow = RaceFlow(console, party, options, target, inputs.mode)
        flow.run(Lineup(match, [Entrant()] * FEWEST_SEATS), is_agreed=False, opener=opener)


class RaceFlow:
    """Shows one screen after another, and keeps the tally."""

    def __init__(
        self, console: Console, party: Party, options: PlayOptions, target: RecordTarget, mode: InputMode
    ) -> None:
        self._has_menu = mode is not InputMode.AUTOPILOT
        self._has_pads = mode in (InputMode.AUTO, InputMode.PAD)
        self._console = console
        self._party = party
        self._options = options
        self._target = target
        self._tally = Tally()

    def run(self, lineup: Lineup, is_agreed: bool, opener: Opener = Opener.UNKNOWN) -> None:
        """A lineup that is not yet agreed is only what the lobby offers."""
        lobby = LobbyScreen(self._console, self._party, self._tally, lineup.match, self._has_pads, opener)
        while True:
            if not is_agreed:
                agreed = lobby.run(lineup)
                if not agreed:
                    return
                lineup = agreed
            after = self._race(lineup)
            if after is AfterRace.QUIT:
                raise Quit
            if after is AfterRace.MENU:
                return
            if after is AfterRace.REMATCH and not lineup.match.is_seeded:
                lineup = lineup._replace(match=self._new_board(lineup, lineup.match.next_options))
                lobby.start_from(lineup.match)
            elif after is not RaceEnd.RESTART:
                lineup = lineup._replace(match=self._new_board(lineup))
            lacks_pad = any(entrant.player and has_dropped_out(entrant.player) for entrant in lineup.entrants)
            is_agreed = after in (RaceEnd.RESTART, AfterRace.REMATCH) and not lacks_pad

    def _race(self, lineup: Lineup) -> RaceEnd | AfterRace:
        race = wait_for(self._console, SETTING_UP, partial(Race, lineup.match, lineup.entrants, self._options.max_ms))
        screen = RaceScreen(self._console, self._party, race, self._options)
        self._share_keyboard(lineup.entrants)
        try:
            if end := screen.count_down():
                return end
            seats = len(lineup.entrants)
            has_people = any(entrant.player for entrant in lineup.entrants)
            kept = kept_races.new_race([lane.name for lane in screen.lanes]) if has_people else []
            end = screen.play(list(zip_longest(self._target.next_race_writers(seats), kept)))
            kept_races.note_ended(kept)
        finally:
            self._take_keyboard_back()
        if end is not RaceEnd.FINISHED:
            return end
        self._tally.note_race(lineup.entrants, race.places)
        kept_races.note_places(kept, race.places)
        return self._podium(lineup, screen.lanes, kept)

    def _share_keyboard(self, entrants: Sequence[Entrant]) -> None:
        halves = (self._party.letters, self._party.arrows)
        seated = [entrant.player for entrant in entrants if entrant.player and entrant.player in halves]
        self._party.keyboard.give_all_to(seated[0].keyboard if len(seated) == 1 else None)

    def _take_keyboard_back(self) -> None:
        """The release of a key that is still down may now go to the other half, so both let go of everything."""
        self._party.keyboard.give_all_to(None)
        for half in (self._party.letters, self._party.arrows):
            half.keyboard.release_all(time.monotonic())

    def _podium(self, lineup: Lineup, lanes: Sequence[Lane], kept: Sequence[RecordingWriter]) -> AfterRace:
        choices = list(AfterRace)
        if not self._has_menu:
            choices.remove(AfterRace.MENU)
        if not kept or not all(writer.complete for writer in kept):
            choices.remove(AfterRace.WATCH)
        wins = self._tally.wins(lineup.entrants)
        after = show_podium(self._console, lineup.match, lanes, wins, choices, arrives=True)
        while after is AfterRace.WATCH:
            try:
                recordings = [open_recording(writer.path) for writer in kept]
                watch_race(self._console, recordings, [lane.name for lane in lanes])
            except (BadInput, InputError, OSError) as error:
                notices.warn(f"the race could not be replayed: {error}")
                choices.remove(AfterRace.WATCH)
            after = show_podium(self._console, lineup.match, lanes, wins, choices, arrives=False)
        return after

    def _new_board(self, lineup: Lineup, options: GameOptions | None = None) -> Match:
        """With the next seed, and the same options unless others are given."""
        last = lineup.match
        options = options or last.options
        assert options is not None, "a race is never on a recording's board"
        room = pane_room(self._console.session.size, len(lineup.entrants))
        request = SetupRequest(next_seed(last.seed), self._console.settings.tilt, room)
        return wait_for_board(self._console, last.definition, options, request)
