"""The podium: who came where, the tally of wins, and what comes next."""

import time
from collections.abc import Sequence
from enum import Enum, auto
from math import inf

from ds4maze.engine.actions import COMMANDS, Action
from ds4maze.engine.cues import Cue
from ds4maze.engine.match import Match
from ds4maze.graphics.canvas import Canvas
from ds4maze.input.events import Event
from ds4maze.play import feedback
from ds4maze.play.menu_boards import board_name
from ds4maze.play.race.seating import is_bystander, whose_tilt_selects
from ds4maze.screens.help import Control, show_help
from ds4maze.screens.race.lanes import Lane
from ds4maze.screens.race.podium_view import CROWNED_MS, Podium, draw_podium
from ds4maze.screens.race.podium_words import headline, note_on, placings, winners
from ds4maze.screens.race.words import how_to_win
from ds4maze.widgets import bars
from ds4maze.widgets.arrival import Arrival
from ds4maze.widgets.asking import LeftoverPresses
from ds4maze.widgets.console import Console
from ds4maze.widgets.dialog import SELECTION_STEPS
from ds4maze.widgets.icons import Icon
from ds4maze.widgets.party_input import PartyInput
from ds4maze.widgets.wording import key_hints

SHOWN_FOR_S = 2.0  # before any button can be chosen, so that everyone sees who has won
QUIET_S = 0.7  # presses that follow each other sooner than this are still those of the race


class AfterRace(Enum):
    """What the players choose on the podium."""

    REMATCH = auto()  # on a new board
    LOBBY = auto()  # to change the game or the seats
    WATCH = auto()
    MENU = auto()
    QUIT = auto()


_BUTTONS = {
    AfterRace.REMATCH: ("Rematch", Icon.DICE),
    AfterRace.LOBBY: ("Change game", Icon.ONWARD),
    AfterRace.WATCH: ("Watch", Icon.FILM),
    AfterRace.MENU: ("Menu", Icon.LIST),
    AfterRace.QUIT: ("Quit", Icon.CROSS),
}
_SHORTCUTS = {Action.RESTART: AfterRace.REMATCH, Action.BACK: AfterRace.LOBBY}  # both keep the tally
_MEANT_FOR_GAMES = frozenset(Action) - COMMANDS
_ABOUT = (
    "Those who tie share a place, and each who shares the first gets a win, unless all do.",
    "A rematch is on a new board, where the game can make one. Change game also changes the seats.",
    "If a racer's pad has dropped out, a rematch begins in the lobby, where another can take the seat.",
    "The wins are counted until you go back to the menu.",
)
_CONTROLS = (
    Control("select", "Left, Right", "d-pad, first tilt"),
    Control("choose", "Enter, Space", "Cross"),
    Control("rematch", "{restart}"),
    Control("change game", "{back}", "Circle"),
)


def show_podium(
    console: Console,
    match: Match,
    lanes: Sequence[Lane],
    wins: Sequence[int],
    choices: Sequence[AfterRace],
    arrives: bool,
) -> AfterRace:
    """`wins` include this race's. It `arrives` with its moment, unless the players are coming back to it."""
    return _PodiumScreen(console, match, lanes, wins, choices, arrives).run()


class _PodiumScreen:
    def __init__(
        self,
        console: Console,
        match: Match,
        lanes: Sequence[Lane],
        wins: Sequence[int],
        choices: Sequence[AfterRace],
        arrives: bool,
    ) -> None:
        self._console = console
        self._match = match
        self._lanes = lanes
        self._people = [lane.player for lane in lanes if lane.player]
        self._wins = wins
        self._placings = placings(match, lanes, wins)
        self._choices = choices
        self._selected = 0
        self._arrives = arrives
        self._arrival = Arrival(arrives and console.animates)
        self._fanfare_ms = CROWNED_MS if arrives else None
        self._takes_presses = not arrives

    def run(self) -> AfterRace:
        console, party_input = self._console, PartyInput(self._console)
        console.show(self._draw)  # painting may be slow, and presses that queue up meanwhile are left over too
        leftovers = LeftoverPresses(_MEANT_FOR_GAMES, time.monotonic(), SHOWN_FOR_S if self._arrives else 0, QUIET_S)
        while True:
            deaf_s = leftovers.until_s - time.monotonic()
            self._takes_presses = deaf_s <= 0
            console.show(self._draw)
            event, is_flick = party_input.wait(deaf_s if deaf_s > 0 else None, whose_tilt_selects(self._people))
            kind = event.kind
            if not isinstance(kind, Action) or self._is_from_bystander(event):
                continue
            if is_flick and (kind in (Action.UP, Action.DOWN) or not self._takes_presses):
                continue
            if leftovers.includes(event, time.monotonic()) or event.repeat:
                continue
            if kind in SELECTION_STEPS:
                self._selected = (self._selected + SELECTION_STEPS[kind]) % len(self._choices)
            elif kind is Action.ACT:
                return self._choices[self._selected]
            elif _SHORTCUTS.get(kind) in self._choices:
                return _SHORTCUTS[kind]
            elif kind is Action.HELP:
                about = (how_to_win(self._match), *_ABOUT)
                show_help(console, "podium", about, _CONTROLS, lambda _: None, on_wallpaper=True)
                party_input.reset()

    def _is_from_bystander(self, event: Event) -> bool:
        sender = next((player for player in self._console.players if player.number == event.player), None)
        return is_bystander(sender, self._people)

    def _draw(self, canvas: Canvas) -> None:
        console, definition, age_ms = self._console, self._match.definition, self._arrival.age_ms()
        buttons = dict(_BUTTONS[choice] for choice in self._choices)
        area = bars.board_area(canvas)
        self._placings = placings(self._match, self._lanes, self._wins)  # a pad may have gone, or come back
        selected = self._selected if self._takes_presses else None
        draw_podium(console, area, Podium(self._placings, note_on(self._placings), buttons, selected, age_ms))
        self._arrival.note_drawn()
        board = board_name(definition.campaign, self._match.label)
        bars.draw_status_line(canvas, f"{definition.name} race", headline(self._placings), board)
        bars.clear_bar(canvas, canvas.height - 1)
        bars.draw_hints(canvas, key_hints(console.keys, Action.HELP, Action.QUIT))
        if self._fanfare_ms is not None and (age_ms if canvas.moving else inf) >= self._fanfare_ms:
            self._fanfare_ms = None
            self._celebrate()

    def _celebrate(self) -> None:
        styles = [placing.style for placing in winners(self._placings)]
        self._console.speaker.play([Cue.WON if styles else Cue.PRIZE])
        for lane in self._lanes:
            if lane.player and lane.style in styles:
                feedback.play_cues(lane.player.pad, [Cue.WON])
