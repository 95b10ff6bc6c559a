"""The rules of the lobby: what each press does, and when a race may start.

Cross, Enter or Space seats whoever has no seat, and starts the race for whoever has one. The directions work one list:
the number of seats, each seat, the game and its options.
"""

from collections.abc import Callable, Sequence
from enum import Enum, auto
from typing import NamedTuple

from ds4maze.engine.actions import DIRECTIONS, Action
from ds4maze.engine.definition import SetupRequest
from ds4maze.engine.match import Match
from ds4maze.graphics.geometry import Size
from ds4maze.input.events import Change
from ds4maze.input.player import Player
from ds4maze.play.race.entrants import Entrant
from ds4maze.play.race.lobby_boards import GAME, LobbyBoards
from ds4maze.play.race.seating import Seating, has_dropped_out, has_pad, is_bystander

SEATS = "seats"
SETTLE_S = 0.75  # after someone has joined, a press is taken for the second half of a double press for so long
MASHING_GAP_S = 0.4

Row = str | int  # of the list: SEATS, a seat counted from 0, or the name of one of the board's choices


class Reply(Enum):
    """What came of a press."""

    NOTHING = auto()
    JOINED = auto()
    LEFT = auto()
    REFUSED = auto()
    START = auto()
    BACK = auto()


class Fitting(NamedTuple):
    """How boards go into a window. Each function takes the number of seats too."""

    pane_room: Callable[[Size, int], Size]
    window_needed: Callable[[Match, int, Size], Size]


class Lobby:
    """`match` is always the board that a start would race on, and `needed` the window for that.

    Making a board may be slow, so `wait_for` is given that work to do.
    """

    def __init__(
        self,
        entrants: Sequence[Entrant],
        boards: LobbyBoards,
        request: SetupRequest,
        fitting: Fitting,
        window: Size,
        now_s: float,
        halves: Sequence[Player] = (),
        wait_for: Callable[[Callable[[], None]], None] = lambda work: work(),
    ) -> None:
        self.seating = Seating(entrants, halves)
        self.focus: Row = GAME
        self.window = window
        self.settled_at_s = now_s + SETTLE_S
        self._boards = boards
        self._request = request
        self._fitting = fitting
        self._wait_for = wait_for
        self._make_board()

    @property
    def rows(self) -> list[Row]:
        return [SEATS, *range(len(self.seating.entrants)), *(choice.name for choice in self.choices)]

    @property
    def fits(self) -> bool:
        return self.needed.cols <= self.window.cols and self.needed.rows <= self.window.rows

    @property
    def can_start(self) -> bool:
        return self.fits and not any(map(has_dropped_out, self.seating.people))

    def resize(self, window: Size) -> None:
        if window != self.window:
            self.window = window
            self._make_board()

    def handle(self, kind: Action | Change, player: Player, now_s: float) -> Reply:
        """A key that is in neither half of the keyboard counts as the arrows' player's."""
        seats, focus = len(self.seating.entrants), self.focus
        reply = self._handle(kind, player, now_s)
        if len(self.seating.entrants) != seats:
            self._make_board()
        if isinstance(focus, int) and self.focus == focus:
            self.focus = min(focus, len(self.seating.entrants) - 1)
        return reply

    def handle_flick(self, direction: Action, now_s: float) -> None:
        """As a press, but a flick may be a slip, so it unseats nobody. Nor does the end of a shake count."""
        is_on_person = isinstance(self.focus, int) and self.seating.entrants[self.focus].player
        if now_s >= self.settled_at_s and not (is_on_person and direction in (Action.LEFT, Action.RIGHT)):
            self.handle(direction, self.seating.people[0], now_s)

    def _handle(self, kind: Action | Change, player: Player, now_s: float) -> Reply:
        is_seated = player in self.seating.people
        if kind in (Action.ACT, Change.SHAKEN) and not is_seated:
            return self._join(player, now_s)
        if is_bystander(player, self.seating.people):
            return Reply.NOTHING  # a bystander can only join
        if kind is Action.ACT and now_s < self.settled_at_s:
            self.settled_at_s = max(self.settled_at_s, now_s + MASHING_GAP_S)
        elif kind is Action.ACT or kind is Action.PAUSE:
            return Reply.START if self.can_start else Reply.REFUSED
        elif is_seated and kind is (Action.BACK if has_pad(player) else Action.STOP):
            self.seating.leave(player)
            return Reply.LEFT
        elif kind is Action.BACK:
            return Reply.BACK
        elif isinstance(kind, Action) and kind in DIRECTIONS:
            return self._move(*DIRECTIONS[kind])
        return Reply.NOTHING

    def _join(self, player: Player, now_s: float) -> Reply:
        if not self.seating.join(player):
            return Reply.REFUSED
        self.settled_at_s = now_s + SETTLE_S
        return Reply.JOINED

    def _move(self, across: int, down: int) -> Reply:
        if down:
            rows = self.rows
            self.focus = rows[(rows.index(self.focus) + down) % len(rows)]
        elif isinstance(self.focus, int):
            if person := self.seating.entrants[self.focus].player:
                self.seating.leave(person)
                return Reply.LEFT
            self.seating.change_strength(self.focus, across)
        elif self.focus != SEATS:
            self._boards.change(self.focus, across, self._request)
            self._make_board()
        elif across > 0:
            self.seating.add_seat()
        else:
            self.seating.remove_seat()
        return Reply.NOTHING

    def _make_board(self) -> None:
        self._wait_for(self._make_board_now)

    def _make_board_now(self) -> None:
        seats = len(self.seating.entrants)
        self._request = self._request._replace(room=self._fitting.pane_room(self.window, seats))
        self.match = self._boards.match(self._request)
        self.showing = self._boards.showing(self._request)
        self.choices = self._boards.choices(self._request)
        self.needed = self._fitting.window_needed(self.match, seats, self.window)
