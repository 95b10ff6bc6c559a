"""Parses what the terminal sends into keys, clicks and signals. It does no I/O.

blessed's `inkey` is not used. It reports releases, focus, clicks and pastes only after a blocking query for each,
takes a late answer for F3, and fails on a byte that it cannot decode.
"""

import re
from enum import Enum, auto
from typing import NamedTuple

from ds4maze.graphics.geometry import Point
from ds4maze.terminal.themes import GroundAnswer, parse_ground_answer


class Phase(Enum):
    """The values are the kitty keyboard protocol's. Without that protocol, every key is a press."""

    PRESS = "1"
    REPEAT = "2"
    RELEASE = "3"


class Key(NamedTuple):
    name: str  # one of NAMES, or a printable ASCII character in lower case
    phase: Phase = Phase.PRESS


class Click(NamedTuple):
    at: Point  # the window's column and row, from 0


class Signal(Enum):
    """Input that concerns the terminal itself and that no player can rebind."""

    # The terminal's answers to our questions, and its own reports.
    POSITION_ANSWER = auto()
    HAS_RELEASES = auto()
    FOCUS_LOST = auto()
    # Control keys.
    INTERRUPT = auto()  # Ctrl-C
    SUSPEND = auto()  # Ctrl-Z
    REPAINT = auto()  # Ctrl-L
    # From the operating system.
    RESIZED = auto()
    STOPPED = auto()
    CONTINUED = auto()
    GONE = auto()


TerminalInput = Key | Click | Signal | GroundAnswer

_TOKEN = re.compile(
    r"\x1b\[M..."  # a click in the old encoding, which is not used
    r"|\x1b(?:\[(?!M)|O)(?P<numbers>[0-?]*)[ -/]*(?P<final>[@-~])"
    r"|\x1b[]P](?P<string>[0-9>!][^\x07\x1b]*)(?:\x07|\x1b\\)"
    r"|(?P<unfinished>\x1b(?:\[M.{0,2}|[\[O][ -?]*|[]P](?:[0-9>!][^\x07\x1b]*\x1b?)?)?\Z)"
    r"|(?P<plain>.)",
    re.DOTALL,
)
_PASTE_START = "\x1b[200~"
_PASTE_END = "\x1b[201~"
_LONGEST_SEQUENCE = 256
_LONGEST_KEY = 40
_SEQUENCE_PATIENCE_S = 0.5
_ESCAPE_PATIENCE_S = 0.02

# The bits of a key's modifiers.
_SHIFT = 1
_CTRL = 4
_LOCKS = 64 | 128

_CONTROL_KEYS = {"\x03": Signal.INTERRUPT, "\x1a": Signal.SUSPEND, "\x0c": Signal.REPAINT}
_NAMED_CHARACTERS = {
    "\r": "enter",
    "\n": "enter",
    " ": "space",
    "\t": "tab",
    "\x1b": "escape",
    "\x7f": "backspace",
    "\b": "backspace",
}
_FINAL_SIGNALS = {"O": Signal.FOCUS_LOST, "R": Signal.POSITION_ANSWER}
_FINAL_KEYS = {"A": "up", "B": "down", "C": "right", "D": "left", "E": "5", "H": "home", "F": "end"}
_TILDE_KEYS = {"1": "home", "7": "home", "4": "end", "8": "end", "5": "pageup", "6": "pagedown"}
_NUMBER_PAD = {
    **{57399 + digit: str(digit) for digit in range(10)},
    **dict(enumerate(("left", "right", "up", "down", "pageup", "pagedown", "home", "end"), start=57417)),
    57414: "enter",
    57427: "5",
}
NAMES = sorted({name for name in (*_NAMED_CHARACTERS.values(), *_NUMBER_PAD.values()) if name.isalpha()})


class Parser:
    """Takes the terminal's bytes as Latin-1 text, in pieces of any size, and keeps what is unfinished."""

    def __init__(self) -> None:
        self._pending = ""
        self._pasting = False

    @property
    def patience_s(self) -> float | None:
        """How long to wait for the rest of a sequence that has begun. A lone Esc is probably the key."""
        if self._pasting or len(self._pending) > 1:
            return _SEQUENCE_PATIENCE_S
        return _ESCAPE_PATIENCE_S if self._pending else None

    def give_up(self) -> list[TerminalInput]:
        """Drop what is unfinished, since its rest has not come."""
        was_escape = self._pending == "\x1b" and not self._pasting
        self._pending = ""
        self._pasting = False
        return [Key("escape")] if was_escape else []

    def feed(self, text: str) -> list[TerminalInput]:
        text = self._pending + text
        self._pending = ""
        found = []
        at = 0
        while at < len(text):
            if self._pasting:  # pasted text is skipped, so that it cannot play or quit
                at = text.find(_PASTE_END, at)
                if at < 0:
                    self._pending = text[-len(_PASTE_END) :]
                    break
                self._pasting = False
            token = _TOKEN.match(text, at)
            assert token, "the last alternative takes any character"
            at = token.end()
            if token["unfinished"] and len(token[0]) < _LONGEST_SEQUENCE:
                self._pending = token[0]
            elif token[0] == _PASTE_START:
                self._pasting = True
            elif meaning := _interpret(token):
                found.append(meaning)
        return found


def _interpret(token: re.Match[str]) -> TerminalInput | None:
    if token["plain"]:
        return _character(token["plain"], Phase.PRESS)
    if token["string"]:
        return parse_ground_answer(token["string"])
    if token["final"] and len(token[0]) <= _LONGEST_KEY:
        return _sequence(token["numbers"], token["final"])
    return None


def _sequence(numbers: str, final: str) -> TerminalInput | None:
    """The meaning of `ESC [ numbers final`."""
    if click := re.fullmatch(r"<0;(\d+);(\d+)M", numbers + final):
        return Click((int(click[1]) - 1, int(click[2]) - 1))
    if numbers.startswith("?") and final == "u":
        return Signal.HAS_RELEASES
    parts = re.fullmatch(r"(?P<code>\d*)[:\d]*(?:;(?P<modifiers>\d*)(?::(?P<phase>[123]))?)?(?:;[:\d]*)?", numbers)
    if not parts:
        return None
    phase = Phase(parts["phase"] or "1")
    if final == "u" and parts["code"]:
        return _kitty_key(int(parts["code"]), int(parts["modifiers"] or 1) - 1, phase)
    name = _TILDE_KEYS.get(parts["code"]) if final == "~" else _FINAL_KEYS.get(final)
    return Key(name, phase) if name else _FINAL_SIGNALS.get(final)


def _kitty_key(code: int, modifiers: int, phase: Phase) -> TerminalInput | None:
    if code in _NUMBER_PAD:
        return Key(_NUMBER_PAD[code], phase)
    if code > 127:
        return None
    char = chr(code)
    if phase is Phase.RELEASE or not modifiers & ~(_SHIFT | _LOCKS):
        return _character("?" if char == "/" and modifiers & _SHIFT else char, phase)
    if modifiers & _CTRL and char.islower():
        return _CONTROL_KEYS.get(chr(code & 31))
    return None


def _character(char: str, phase: Phase) -> TerminalInput | None:
    if char in _NAMED_CHARACTERS:
        return Key(_NAMED_CHARACTERS[char], phase)
    if "!" <= char <= "~":
        return Key(char.lower(), phase)
    return _CONTROL_KEYS.get(char)
