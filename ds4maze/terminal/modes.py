"""Switches the terminal's modes on for our screens, and puts them back. Terminals ignore unknown ones."""

from contextlib import ExitStack, suppress
from typing import TYPE_CHECKING, NamedTuple

from ds4maze.terminal.keyboard_protocol import KeyboardProtocol
from ds4maze.terminal.opening import key_mode
from ds4maze.terminal.output import Output

if TYPE_CHECKING:
    from blessed import Terminal


class _Mode(NamedTuple):
    on: str
    off: str


_FOCUS_AND_PASTE = _Mode("\x1b[?1004h\x1b[?2004h", "\x1b[?2004l\x1b[?1004l")
_MOUSE = _Mode("\x1b[?1000h\x1b[?1006h", "\x1b[?1006l\x1b[?1000l")


class Modes:
    def __init__(self, term: "Terminal", output: Output) -> None:
        self.keyboard = KeyboardProtocol()
        self._term = term
        self._output = output
        self._mouse = False
        self._cbreak = ExitStack()

    def switch_on(self) -> None:
        self._cbreak.enter_context(key_mode(self._term))
        self._output.write("".join(mode.on for mode in self._modes()))

    def switch_off(self) -> None:
        """Leave the terminal as we found it, without our images."""
        with suppress(SystemExit):
            self._output.remove_images()
            off = "".join(mode.off for mode in reversed(self._modes()))
            if self.keyboard.off:  # the release of the key that quit may be on its way, and must not reach the shell
                self._output.ask(off)
            else:
                self._output.write(off)
            self._output.wait_for_answers()
        with suppress(Exception):  # the terminal may have gone, and termios's error is not an OSError
            self._cbreak.close()

    def set_mouse(self, wanted: bool) -> None:
        if wanted != self._mouse:
            self._mouse = wanted
            self._output.write(_MOUSE.on if wanted else _MOUSE.off)

    def _modes(self) -> list[_Mode]:
        term = self._term
        modes = [
            _Mode(term.enter_fullscreen, term.normal + (term.exit_fullscreen or term.clear)),
            _Mode(term.hide_cursor, term.normal_cursor),
            _FOCUS_AND_PASTE,
            _Mode(self.keyboard.on, self.keyboard.off),
        ]
        if self._mouse:
            modes.append(_MOUSE)
        return modes
