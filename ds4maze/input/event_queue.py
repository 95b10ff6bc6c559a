"""The one queue through which every thread wakes the main one."""

import time
from collections import deque
from collections.abc import Callable
from itertools import count
from queue import Empty, SimpleQueue

from ds4input.shared import system
from ds4maze.input.events import NO_EVENT, Event
from ds4maze.input.pad import PadMessage
from ds4maze.input.player import Player
from ds4maze.storage.settings import Settings
from ds4maze.terminal.keys import TerminalInput

Task = Callable[[], list[Event]]  # something that another thread wants done on the main one
Message = PadMessage | TerminalInput | Task


class EventQueue:
    """Takes messages from the pads' and the keyboard's threads, and gives events to the main thread.

    Whoever opens the terminal sets `handle_terminal_input`. A headless game has only pads.
    """

    def __init__(self) -> None:
        self.players: list[Player] = []
        self.handle_terminal_input: Callable[[TerminalInput], list[Event]] = lambda _: []
        self._messages: SimpleQueue[Message] = SimpleQueue()  # safe to fill from a signal handler too
        self._events: deque[Event] = deque()
        self._numbers = count()

    def add_player(self, settings: Settings) -> Player:
        """Players are numbered from 0, in the order that they are added."""
        player = self.make_player(settings)
        self.players.append(player)
        return player

    def make_player(self, settings: Settings) -> Player:
        """Call this from any thread. Their messages are dropped until the main thread has put them in `players`."""
        return Player(next(self._numbers), self.post, settings)

    def remove_player(self, player: Player) -> None:
        """Whatever is still on its way from their pad is dropped."""
        self.players.remove(player)

    def post(self, message: Message) -> None:
        """Call this from any thread."""
        self._messages.put(message)

    @property
    def busy(self) -> bool:
        """More input is waiting, so a frame drawn now would be out of date."""
        return bool(self._events) or not self._messages.empty()

    def wait(self, timeout_s: float | None) -> Event:
        """Sleep until one thing happens, or until the timeout. Afterwards each player's controls are up to date."""
        if not self._events:
            self._take_message(self._sleep_s(timeout_s))
            if self._messages.empty():  # or a key that is waiting might be taken for one that never came
                for player in self.players:
                    player.pad.catch_up()
                    self._events += player.keyboard.handle_time(time.monotonic())
        event = self._events.popleft() if self._events else NO_EVENT
        for player in self.players:
            player.note_steering(event)
        return event

    def _sleep_s(self, timeout_s: float | None) -> float:
        """The timeout, cut short where a keyboard has something to do sooner."""
        sleep_s = system.LONGEST_WAIT_S if timeout_s is None else min(timeout_s, system.LONGEST_WAIT_S)
        for player in self.players:
            deadline_s = player.keyboard.next_deadline_s
            if deadline_s is not None:
                sleep_s = min(sleep_s, deadline_s - time.monotonic())
        return max(sleep_s, 0)

    def _take_message(self, timeout_s: float) -> None:
        try:
            message = self._messages.get(timeout=timeout_s)
        except Empty:
            return
        if isinstance(message, PadMessage):
            for player in self.players:
                if player.number == message.player:
                    self._events += player.pad.handle_message(message)
        elif callable(message):
            self._events += message()
        else:
            self._events += self.handle_terminal_input(message)
