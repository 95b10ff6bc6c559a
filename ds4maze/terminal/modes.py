"""Switches the terminal's modes on for our screens, and puts them back. Terminals ignore unknown ones."""

from contextlib import ExitStack, suppress
from enum import Enum, auto
from typing import TYPE_CHECKING, NamedTuple

from ds4maze.terminal.keyboard_protocol import KeyboardProtocol
from ds4maze.terminal.opening import key_mode
from ds4maze.terminal.output import Output

if TYPE_CHECKING:
    from blessed import Terminal


class Mouse(Enum):
    """What the terminal reports of the mouse."""

    OFF = auto()
    CLICKS = auto()
    MOTION = auto()  # and clicks


class _Mode(NamedTuple):
    on: str
    off: str


_FOCUS_AND_PASTE = _Mode("\x1b[?1004h\x1b[?2004h", "\x1b[?2004l\x1b[?1004l")
_MOUSE = {
    Mouse.OFF: _Mode("", ""),
    Mouse.CLICKS: _Mode("\x1b[?1000h\x1b[?1006h", "\x1b[?1006l\x1b[?1000l"),
    # A terminal that has no reports of motion still gives the clicks.
    Mouse.MOTION: _Mode("\x1b[?1000h\x1b[?1003h\x1b[?1006h", "\x1b[?1003l\x1b[?1000l\x1b[?1006l"),
}


class Modes:
    def __init__(self, term: "Terminal", output: Output) -> None:
        self.keyboard = KeyboardProtocol()
        self._term = term
        self._output = output
        self._mouse = Mouse.OFF
        self._has_asked_for_motion = False
        self._cbreak = ExitStack()

    def switch_on(self) -> None:
        self._cbreak.enter_context(key_mode(self._term))
        self._output.write("".join(mode.on for mode in self._modes()))

    def switch_off(self) -> None:
        """Leave the terminal as we found it, without our images."""
        with suppress(SystemExit):
            self._output.remove_images()
            off = "".join(mode.off for mode in reversed(self._modes()))
            # A key's release or a move of the mouse may be on its way, and must not reach the shell.
            if self.keyboard.off or self._has_asked_for_motion:
                self._output.ask(off)
            else:
                self._output.write(off)
            self._output.wait_for_answers()
        with suppress(Exception):  # the terminal may have gone, and termios's error is not an OSError
            self._cbreak.close()

    def set_mouse(self, wanted: Mouse) -> None:
        if wanted != self._mouse:
            change = _MOUSE[self._mouse].off + _MOUSE[wanted].on
            self._mouse = wanted
            self._has_asked_for_motion |= wanted is Mouse.MOTION
            self._output.write(change)

    def _modes(self) -> list[_Mode]:
        term = self._term
        return [
            _Mode(term.enter_fullscreen, term.normal + (term.exit_fullscreen or term.clear)),
            _Mode(term.hide_cursor, term.normal_cursor),
            _FOCUS_AND_PASTE,
            _Mode(self.keyboard.on, self.keyboard.off),
            _MOUSE[self._mouse],
        ]
