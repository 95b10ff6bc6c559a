"""Reads what the terminal sends. This blocks, so the session runs it on a thread."""

import os
import sys
from collections.abc import Iterator
from contextlib import suppress
from typing import TYPE_CHECKING

from ds4maze.terminal.keys import TerminalInput
from ds4maze.terminal.parser import Parser

if TYPE_CHECKING:
    from blessed import Terminal

_KEYBOARD = 0  # `open_terminal` has put it on this descriptor
_MOST_BYTES = 4096  # of one read. blessed reads a byte at a time, which is slow for a key that sends ten

if sys.platform == "win32":
    from ds4input.shared import windows_console

    def read_input(term: "Terminal") -> Iterator[TerminalInput]:
        """Each key, click and answer as it arrives. It ends when the console has gone."""
        parser = Parser()
        with suppress(OSError):
            while True:
                if windows_console.wait_for_input(_KEYBOARD, parser.patience_s):
                    typed = windows_console.read_typed(_KEYBOARD)
                    yield from parser.feed(typed.encode("utf-8").decode("latin-1"))  # the bytes of any other terminal
                else:
                    yield from parser.give_up()

else:

    def read_input(term: "Terminal") -> Iterator[TerminalInput]:
        """Each key, click and answer as it arrives. It ends when the terminal has gone."""
        parser = Parser()
        typed_ahead = ""
        with suppress(UnicodeDecodeError):
            typed_ahead = term.flushinp()  # typed while blessed was asking its own questions
        yield from parser.feed(typed_ahead)
        with suppress(OSError):
            while True:
                if not term.kbhit(parser.patience_s):
                    if not parser.patience_s:  # blessed has already met the end of the input
                        return
                    yield from parser.give_up()
                elif data := os.read(_KEYBOARD, _MOST_BYTES):
                    yield from parser.feed(data.decode("latin-1"))
                else:
                    return
