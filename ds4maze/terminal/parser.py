"""Splits what the terminal sends into keys, clicks, motion, answers and signals. It does no I/O.

blessed's `inkey` is not used. It reports releases, focus, clicks and pastes only after a blocking query for each,
takes a late answer for F3, and fails on a byte that it cannot decode.
"""

import re

from ds4maze.graphics.geometry import Point, Size
from ds4maze.renderers import graphics_protocol
from ds4maze.terminal import keyboard_protocol
from ds4maze.terminal.key_codes import sequence_key, typed_key
from ds4maze.terminal.keys import (
    CellSizeAnswer,
    Click,
    CursorAnswer,
    GraphicsAnswer,
    KeyboardAnswer,
    Motion,
    Signal,
    TerminalInput,
)
from ds4maze.terminal.themes import parse_ground_answer

_TOKEN = re.compile(
    r"\x1b\[M..."  # a click in the old encoding, which is not used
    r"|\x1b(?:\[(?!M)|O)(?P<numbers>[0-?]*)[ -/]*(?P<final>[@-~])"
    r"|\x1b[]P](?P<string>[0-9>!][^\x07\x1b]*)(?:\x07|\x1b\\)"
    r"|\x1b_(?P<graphics>G[^\x1b]*)\x1b\\"
    r"|(?P<unfinished>(?:\x1b(?:\[M.{0,2}|[\[O][ -?]*|[]P](?:[0-9>!][^\x07\x1b]*\x1b?)?|_(?:G[^\x1b]*\x1b?)?)?"
    r"|[\xc2-\xdf])\Z)"
    r"|\x1b[\r -\x7f]"  # a key with Alt, which must not count as Esc and then that key
    r"|(?P<character>[\xc2-\xdf][\x80-\xbf]|[\x00-\x7f])"  # in UTF-8. No key that we know has a longer one
    r"|.",
    re.DOTALL,
)
_PASTE_START = "\x1b[200~"
_PASTE_END = "\x1b[201~"
_LEFT_BUTTON = 0
_MOTIONS = range(32, 64)  # with any button or none, and any of Shift, Alt and Ctrl
_LONGEST_SEQUENCE = 256
_LONGEST_KEY = 48
_SEQUENCE_PATIENCE_S = 0.5
_ESCAPE_PATIENCE_S = 0.02


class Parser:
    """Takes the terminal's bytes as Latin-1 text, in pieces of any size, and keeps what is unfinished."""

    def __init__(self) -> None:
        self._pending = ""
        self._pasting = False
        self._tells_places = False
        self._typed = ""  # the last few plain characters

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
        return [typed_key("\x1b")] if was_escape else []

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
            elif meaning := self._interpret(token):
                found.append(meaning)
        return found

    def _interpret(self, token: re.Match[str]) -> TerminalInput | None:
        if token["character"]:
            return self._interpret_character(token["character"].encode("latin-1").decode())
        if token["string"]:
            return parse_ground_answer(token["string"])
        if token["graphics"]:
            return GraphicsAnswer(works=token["graphics"] == f"G{graphics_protocol.OK}")
        if token["final"] and len(token[0]) <= _LONGEST_KEY:
            return self._interpret_sequence(token["numbers"], token["final"])
        return None

    def _interpret_character(self, char: str) -> TerminalInput | None:
        """Zellij passes on Ctrl with a Cyrillic letter as a sequence that has lost its first two characters."""
        self._typed = (self._typed + char)[-len("1089;5u") :]
        if char == "u" and re.fullmatch(r"1\d{3};5u", self._typed):
            return sequence_key(self._typed.removesuffix("u"), "u", tells_places=False)
        return typed_key(char)

    def _interpret_sequence(self, numbers: str, final: str) -> TerminalInput | None:
        """The meaning of `ESC [ numbers final`."""
        if final == "O":
            return Signal.FOCUS_LOST
        if final == "M" and (mouse := re.fullmatch(r"<(\d+);(\d+);(\d+)", numbers)):
            return _mouse_report(int(mouse[1]), (int(mouse[2]) - 1, int(mouse[3]) - 1))
        if final == "R" and (cursor := re.fullmatch(r"(\d+);(\d+)", numbers)):
            return CursorAnswer((int(cursor[2]) - 1, int(cursor[1]) - 1))
        if final == "t" and (cell := re.fullmatch(r"6;([1-9]\d{0,2});([1-9]\d{0,2})", numbers)):
            return CellSizeAnswer(Size(int(cell[2]), int(cell[1])))
        if final == "u" and (answer := re.fullmatch(r"\?(\d*)", numbers)):
            flags = int(answer[1] or 0)
            self._tells_places = bool(flags & keyboard_protocol.PLACES and flags & keyboard_protocol.ALL_KEYS)
            return KeyboardAnswer(flags)
        return sequence_key(numbers, final, self._tells_places)


def _mouse_report(code: int, at: Point) -> Click | Motion | None:
    if code == _LEFT_BUTTON:
        return Click(at)
    return Motion(at) if code in _MOTIONS else None
