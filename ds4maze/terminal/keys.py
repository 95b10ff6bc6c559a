"""What the terminal sends, as keys. No I/O.

blessed's `inkey` is passed over. It reports releases, focus, clicks and pastes only after a blocking query for
each, takes a late answer for F3, and fails on a byte that it cannot decode.
"""

import re
from typing import NamedTuple

from ds4maze.graphics.geometry import Point

PRESS, REPEAT, RELEASE = "1", "2", "3"  # as the kitty keyboard protocol numbers them

# Not keys, but the terminal's answers and news.
ANSWER, HAS_RELEASES, LIGHT_BACKGROUND, BLUR, CLICK = "<answer>", "<releases>", "<light>", "<blur>", "<click>"
INTERRUPT, SUSPEND, REPAINT = "<ctrl-c>", "<ctrl-z>", "<ctrl-l>"
RESIZED, STOPPED, CONTINUED, GONE = "<resized>", "<stopped>", "<continued>", "<gone>"

_TOKEN = re.compile(
    r"\x1b\[M..."  # a click in the old encoding, which is not used
    r"|\x1b(?:\[(?!M)|O)(?P<numbers>[0-?]*)[ -/]*(?P<final>[@-~])"
    r"|\x1b[]P](?P<string>[0-9>!][^\x07\x1b]*)(?:\x07|\x1b\\)"
    r"|(?P<unfinished>\x1b(?:\[M.{0,2}|[\[O][ -?]*|[]P](?:[0-9>!][^\x07\x1b]*\x1b?)?)?\Z)"
    r"|(?P<plain>.)",
    re.DOTALL,
)
_PASTE_START, _PASTE_END = "\x1b[200~", "\x1b[201~"
_LONGEST_SEQUENCE = 256
_CTRL = 4
_SHIFT_AND_LOCKS = 1 | 64 | 128

_CHARACTERS = {
    **{"\r": "enter", "\n": "enter", " ": "space", "\t": "tab", "\x1b": "escape"},
    **{"\x7f": "backspace", "\b": "backspace", "\x03": INTERRUPT, "\x1a": SUSPEND, "\x0c": REPAINT},
}
_FINALS = {
    "A": "up",
    "B": "down",
    "C": "right",
    "D": "left",
    "E": "5",
    "H": "home",
    "F": "end",
    "O": BLUR,
    "R": ANSWER,
}
_TILDES = {"1": "home", "7": "home", "4": "end", "8": "end", "5": "pageup", "6": "pagedown"}
_NUMBER_PAD = {
    **{57399 + digit: str(digit) for digit in range(10)},
    **dict(enumerate(("left", "right", "up", "down", "pageup", "pagedown", "home", "end"), start=57417)),
    **{57414: "enter", 57427: "5"},
}
NAMES = sorted({name for name in (*_CHARACTERS.values(), *_NUMBER_PAD.values()) if name.isalpha()})


class Key(NamedTuple):
    name: str  # one of NAMES, a character in lower case, or one of the constants above
    phase: str = PRESS
    at: Point = (0, 0)  # of a click


def is_news(key: Key) -> bool:
    return len(key.name) > 1 and key.name.startswith("<")


class Parser:
    """Takes bytes as Latin-1 text, in pieces of any size."""

    def __init__(self) -> None:
        self._pending = ""
        self._pasting = False

    @property
    def patience_s(self) -> float | None:
        """How long to wait for the rest of what has begun. A lone Esc is probably the key."""
        if self._pasting or len(self._pending) > 1:
            return 0.5
        return 0.02 if self._pending else None

    def give_up(self) -> list[Key]:
        keys = [Key("escape")] if self._pending == "\x1b" and not self._pasting else []
        self._pending, self._pasting = "", False
        return keys

    def feed(self, text: str) -> list[Key]:
        text, self._pending = self._pending + text, ""
        keys, at = [], 0
        while at < len(text):
            if self._pasting:  # pasted text must not play, or quit
                end = text.find(_PASTE_END, at)
                if end < 0:
                    self._pending = text[-len(_PASTE_END) :]
                    break
                self._pasting, at = False, end
            match = _TOKEN.match(text, at)
            assert match, "the last alternative takes any character"
            at = match.end()
            if match["unfinished"] and len(match[0]) < _LONGEST_SEQUENCE:
                self._pending = match[0]
            elif match[0] == _PASTE_START:
                self._pasting = True
            elif key := _key(match):
                keys.append(key)
        return keys


def _key(match: re.Match[str]) -> Key | None:
    if match["plain"]:
        return _character(match["plain"], PRESS)
    if match["string"]:
        colour = re.fullmatch(r"11;rgba?:([0-9a-f]+)/([0-9a-f]+)/([0-9a-f]+).*", match["string"].lower())
        light = colour and sum(int(part[0], 16) for part in colour.groups()) > 24
        return Key(LIGHT_BACKGROUND) if light else None
    if not match["final"] or len(match[0]) > 40:
        return None
    numbers, final = match["numbers"], match["final"]
    if click := re.fullmatch(r"<0;(\d+);(\d+)M", numbers + final):
        return Key(CLICK, at=(int(click[1]) - 1, int(click[2]) - 1))
    if numbers.startswith("?") and final == "u":
        return Key(HAS_RELEASES)
    parts = re.fullmatch(r"(\d*)[:\d]*(?:;(\d*)(?::([123]))?)?(?:;[:\d]*)?", numbers)
    if not parts:
        return None
    code, modifiers, phase = parts[1], int(parts[2] or 1) - 1, parts[3] or PRESS
    if final == "u" and code:
        return _kitty_key(int(code), modifiers, phase)
    name = _TILDES.get(code) if final == "~" else _FINALS.get(final)
    return Key(name, phase) if name else None


def _kitty_key(code: int, modifiers: int, phase: str) -> Key | None:
    if code in _NUMBER_PAD:
        return Key(_NUMBER_PAD[code], phase)
    if code > 127:
        return None
    if phase == RELEASE or not modifiers & ~_SHIFT_AND_LOCKS:
        return _character("?" if code == ord("/") and modifiers & 1 else chr(code), phase)
    return _character(chr(code & 31), phase) if modifiers & _CTRL and chr(code) in "czl" else None


def _character(char: str, phase: str) -> Key | None:
    name = _CHARACTERS.get(char, char.lower() if "!" <= char <= "~" else None)
    return Key(name, phase) if name else None
