"""Turns what the terminal sends into events: keys go to a keyboard, and the rest back to the session."""

import time
from collections.abc import Callable, Sequence

from ds4maze.engine.actions import Action
from ds4maze.input.events import Change, Event
from ds4maze.input.player import Player
from ds4maze.terminal.keys import Click, Key, KeyboardAnswer, Signal, TerminalInput
from ds4maze.terminal.session import Session


def handle_terminal_input(
    session: Session, players: Sequence[Player], handle_key: Callable[[Key], list[Event]], item: TerminalInput
) -> list[Event]:
    """The first of the players has the mouse."""
    if isinstance(item, Key):
        return handle_key(item)
    if isinstance(item, Click):
        return [Event(Action.CLICK, players[0].number, item.at)]
    for player in players:
        if isinstance(item, KeyboardAnswer):
            player.keyboard.forget_presses()
        if item is Signal.STOPPED:
            player.pad.stop_rumble()  # or the motors would run until the program is continued
    session.handle_input(item)
    if item in (Signal.FOCUS_LOST, Signal.STOPPED):
        for player in players:
            player.keyboard.release_all(time.monotonic())  # we shall not hear of their release
        return [Event(Change.INTERRUPTED)]
    return []
