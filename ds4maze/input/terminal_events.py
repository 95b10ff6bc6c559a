"""Turns what the terminal sends into events: keys go to the player's keyboard, and the rest back to the session."""

import time

from ds4maze.engine.actions import Action
from ds4maze.input.events import Change, Event
from ds4maze.input.player import Player
from ds4maze.terminal.keys import Click, Key, KeyboardAnswer, Signal, TerminalInput
from ds4maze.terminal.session import Session


def handle_terminal_input(session: Session, player: Player, item: TerminalInput) -> list[Event]:
    """`player` is the one who has the keyboard and the mouse."""
    if isinstance(item, Key):
        return player.keyboard.handle_key(item)
    if isinstance(item, Click):
        return [Event(Action.CLICK, player.number, item.at)]
    if isinstance(item, KeyboardAnswer):
        player.keyboard.forget_presses()
    if item is Signal.STOPPED:
        player.pad.stop_rumble()  # or the motors would run until the program is continued
    session.handle_input(item)
    if item in (Signal.FOCUS_LOST, Signal.STOPPED):
        player.keyboard.release_all(time.monotonic())  # we shall not hear of their release
        return [Event(Change.INTERRUPTED)]
    return []
