"""Reads every pad at once, each for a player of its own."""

from functools import partial

from ds4input import InputError
from ds4input.pads import HOW_TO_CONNECT, Output, PadListener, PartyReader, PartyStatus, explain, load_backend
from ds4maze.input.event_queue import EventQueue
from ds4maze.input.events import Change, Event, Wait
from ds4maze.input.options import InputMode, InputOptions
from ds4maze.input.pad import warn_of_corrupt_reports
from ds4maze.input.player import Player
from ds4maze.storage.settings import Settings


class PartyPads:
    """Searches from now until it is closed, unless the options say keyboard only.

    A pad keeps its player for good: PAD_LOST and PAD_FOUND come with that player's number. So does SHAKEN, and so
    does PAD_SPARE, when the `claim_button` in the status of a pad that is away has changed.
    Making one raises InputError if a library that was asked for is missing.
    """

    def __init__(self, events: EventQueue, settings: Settings, options: InputOptions) -> None:
        self.players: list[Player] = []  # one for each pad that has been found, whether or not it is still there
        self._events = events
        self._settings = settings
        self._status: PartyStatus | None = None  # None until the first search has ended
        self._library_problem = ""
        self._reader: PartyReader | None = None
        if options.mode is InputMode.KEYBOARD:
            return
        try:
            self._reader = PartyReader(load_backend(options.backend, options.dsu), self._on_new_pad, self._on_search)
        except InputError as error:
            if not options.can_do_without_pads:
                raise
            self._library_problem = str(error)

    @property
    def has_searched(self) -> bool:
        """Whether the first search has ended, or there is none."""
        return self._reader is None or self._status is not None

    @property
    def problem(self) -> str:
        """Why a pad that is present cannot be used, in a short clause. Empty if there is no such pad."""
        return self._status.trouble.problem if self._status else self._library_problem

    @property
    def question(self) -> str:
        """What to ask of someone whose pad cannot be told from those that are away. Empty if there is no such pad."""
        statuses = (player.pad.status for player in self.players)
        buttons = [status.claim_button.title() for status in statuses if status and status.claim_button]
        return f"A pad looks like one that dropped out: press {' or '.join(buttons)} on it" if buttons else ""

    def wait_for(self, count: int, wait: Wait) -> list[Player]:
        """The players of the first pads in `doctor`'s order. Raises InputError if the first search finds too few."""
        while not self.has_searched:
            wait(None)
        order = self._status.order if self._status else ()
        if len(order) < count:
            raise InputError(self._explain_too_few(count, len(order)))
        return [self.players[index] for index in order[:count]]

    def close(self) -> None:
        """Stop the motors, release the pads, and take their players off the event queue."""
        reader, self._reader = self._reader, None
        if not reader:
            return
        reader.hand_over()
        warn_of_corrupt_reports(reader.corrupt, "the pads")
        for player in self.players:
            self._events.remove_player(player)

    def _explain_too_few(self, wanted: int, found: int) -> str:
        pads = "none was" if found == 0 else "only 1 was" if found == 1 else f"only {found} were"
        shortage = f"{wanted} players need {wanted} pads, but {pads} found"
        if self._status and self._status.trouble.problem:
            return f"{shortage}. {explain(self._status.trouble.problem, self._status.trouble.remedy)}"
        return f"{shortage}: {HOW_TO_CONNECT}. Without --input pad, the keyboard or the computer can take a seat"

    # Tasks that the reader's threads post. They may come after it has been closed.

    def _add(self, player: Player) -> list[Event]:
        if self._reader:
            self.players.append(player)
            self._events.players.append(player)
        return []

    def _note_search(self, status: PartyStatus) -> list[Event]:
        self._status = status
        return []

    def _note_shake(self, player: Player) -> list[Event]:
        return [Event(Change.SHAKEN, player.number)] if self._reader else []

    # On the reader's threads.

    def _on_new_pad(self, output: Output) -> PadListener:
        player = self._events.make_player(self._settings)
        player.pad.join_party(output)
        self._events.post(partial(self._add, player))
        on_shake = partial(self._events.post, partial(self._note_shake, player))
        return PadListener(player.pad.on_sample, player.pad.on_status, on_shake)

    def _on_search(self, status: PartyStatus) -> None:
        self._events.post(partial(self._note_search, status))
