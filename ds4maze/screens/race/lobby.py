"""The lobby, where people take the seats of a race and choose its game. Its rules are in `play/race/lobby.py`."""

import time
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from ds4maze.engine.actions import Action
from ds4maze.engine.cues import Cue
from ds4maze.engine.definition import SetupRequest
from ds4maze.engine.match import Match
from ds4maze.graphics.canvas import Canvas
from ds4maze.input.events import NO_EVENT, Change, Event
from ds4maze.input.party import Party
from ds4maze.input.player import Player
from ds4maze.play import feedback
from ds4maze.play.feedback import Light
from ds4maze.play.race.entrants import SEAT_STYLES, Entrant
from ds4maze.play.race.lobby import Fitting, Lobby, Reply
from ds4maze.play.race.lobby_boards import LobbyBoards
from ds4maze.play.race.opener import Opener, player_for
from ds4maze.play.race.seating import whose_tilt_selects
from ds4maze.play.race.tally import Tally
from ds4maze.screens.help import show_help
from ds4maze.screens.preview import Preview
from ds4maze.screens.race.display import pane_room, window_needed
from ds4maze.screens.race.lobby_view import draw_lobby
from ds4maze.screens.race.lobby_words import ABOUT, CONTROLS, lobby_words
from ds4maze.widgets import bars
from ds4maze.widgets.console import Console
from ds4maze.widgets.party_input import PartyInput
from ds4maze.widgets.waiting import SETTING_UP, wait_for
from ds4maze.widgets.wording import ARROW_GLYPHS, with_keys

_SOUNDS = {Reply.JOINED: Cue.PRIZE, Reply.LEFT: Cue.TICK, Reply.REFUSED: Cue.BUMP}
_HINTS = ("{quit} quit", "{back} menu", "{help} help", "↑/↓ select", "←/→ change")  # the last is the last to go
_NAME_COLS = len(" RACE  ")  # in the status line


class Lineup(NamedTuple):
    """A board, and who races on it, by seat."""

    match: Match
    entrants: Sequence[Entrant]


class LobbyScreen:
    """It remembers what was chosen for each game between visits. Without `has_pads`, only the keyboard can join."""

    def __init__(
        self, console: Console, party: Party, tally: Tally, first_offer: Match, has_pads: bool, opener: Opener
    ) -> None:
        self._console = console
        self._party = party
        self._tally = tally
        self._has_pads = has_pads
        self._opener = opener  # until they have been seated
        self._boards = LobbyBoards(first_offer)
        self._input = PartyInput(console)
        self._preview = Preview(console)
        self._lights: dict[Player, tuple[int, int, int]] = {}  # as each pad was last told
        self._redraw_at_s: float | None = None

    def run(self, offered: Lineup) -> Lineup | None:
        """Starts from the offer's seats and seed. Returns the race that is agreed on, or None for the menu."""
        console = self._console
        request = SetupRequest(offered.match.seed, console.settings.tilt)
        fitting = Fitting(pane_room, window_needed)
        halves = self._party.letters, self._party.arrows
        waiting = partial(wait_for, console, SETTING_UP)
        window = console.session.size
        lobby = Lobby(offered.entrants, self._boards, request, fitting, window, time.monotonic(), halves, waiting)
        self._lobby = lobby
        self._lights.clear()
        self._input.reset()
        showing = None
        while True:
            self._seat_opener()
            lobby.resize(console.session.size)
            if lobby.showing != showing:
                showing = lobby.showing
                self._preview.show(showing)
            self._show_lights()
            self._redraw_at_s = lobby.settled_at_s if time.monotonic() < lobby.settled_at_s else None
            console.show(self._draw)
            reply = self._handle(self._preview.step(self._wait))
            if reply is Reply.BACK:
                return None
            if reply is Reply.START:
                return Lineup(lobby.match, lobby.seating.entrants)

    def start_from(self, match: Match) -> None:
        """A rematch has gone on to this board, so offer it next time."""
        self._boards.start_from(match)

    def _wait(self, timeout_s: float | None) -> Event:
        """A flick is handled here. The wait also ends once a press would start the race, so that the button lights."""
        if self._redraw_at_s is not None:
            left_s = max(0, self._redraw_at_s - time.monotonic())
            timeout_s = left_s if timeout_s is None else min(timeout_s, left_s)
        event, is_flick = self._input.wait(timeout_s, whose_tilt_selects(self._lobby.seating.people))
        if is_flick and isinstance(event.kind, Action):
            self._lobby.handle_flick(event.kind, time.monotonic())
            return NO_EVENT
        return event

    def _handle(self, event: Event) -> Reply:
        player = self._party.player(event.player) or self._party.arrows
        if event.repeat and event.kind not in (Action.UP, Action.DOWN):
            return Reply.NOTHING
        if event.kind is Change.PAD_FOUND:
            self._lights.pop(player, None)
        elif event.kind is Action.HELP:
            show_help(self._console, "race", ABOUT, CONTROLS, lambda _: None, on_wallpaper=True)
            self._lights.clear()  # a pad may have come back meanwhile
            self._input.reset()
            self._preview.resume()
        reply = self._lobby.handle(event.kind, player, time.monotonic())
        if reply in _SOUNDS:
            self._console.speaker.play([_SOUNDS[reply]])
        if reply is Reply.JOINED:
            feedback.play_cues(player.pad, [Cue.PRIZE])
        return reply

    def _seat_opener(self) -> None:
        if self._opener is Opener.PAD and not self._party.pads.has_searched:
            return
        player, self._opener = player_for(self._opener, self._party), Opener.UNKNOWN
        if player and not self._lobby.seating.people:
            self._handle(Event(Action.ACT, player.number))

    def _show_lights(self) -> None:
        for player in self._party.pads.players:
            seat = self._lobby.seating.seat_of(player)
            light = Light.WAITING.value if seat is None else SEAT_STYLES[seat].light
            if player.pad.connected and self._lights.get(player) != light:
                self._lights[player] = light
                player.pad.light(light)

    def _draw(self, canvas: Canvas) -> None:
        console, lobby, now_s = self._console, self._lobby, time.monotonic()
        wins = self._tally.wins(lobby.seating.entrants)
        words = lobby_words(lobby, self._party, wins, console.keys, self._has_pads, now_s)
        draw_lobby(console, bars.board_area(canvas), words, self._preview)
        has_room = _NAME_COLS + len(words.meaning) <= canvas.width
        bars.draw_status_line(canvas, "race", words.meaning if has_room else "", "")
        hints = [with_keys(hint, console.keys, ARROW_GLYPHS) for hint in _HINTS]
        while len("  ".join(hints)) >= canvas.width - 1:
            del hints[0]
        bars.clear_bar(canvas, canvas.height - 1)
        bars.draw_hints(canvas, "  ".join(reversed(hints)))
