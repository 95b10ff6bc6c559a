"""Says which key a character or an escape sequence stands for, under any keyboard layout."""

import re
import sys
from functools import lru_cache

from ds4maze.terminal.keys import Encoding, Key, Phase, Signal

# The numbers of a key's sequence, as the kitty keyboard protocol lays them out. Each may be missing.
_NUMBERS = re.compile(
    r"(?P<code>\d*)(?::(?P<shifted>\d*)(?::(?P<place>\d*))?)?"
    r"(?:;(?P<modifiers>\d*)(?::(?P<phase>[123]))?(?:;(?P<text>\d*)[:\d]*)?)?"
)

# The bits of the modifiers.
_SHIFT = 1
_CTRL = 4
_LOCKS = 64 | 128

_CONTROL_LETTERS = {"c": Signal.INTERRUPT, "z": Signal.SUSPEND, "l": Signal.REPAINT}
_CONTROL_CHARACTERS = {chr(ord(letter) & 31): signal for letter, signal in _CONTROL_LETTERS.items()}
_NAMED_CHARACTERS = {
    "\r": "enter",
    "\n": "enter",
    " ": "space",
    "\t": "tab",
    "\x1b": "escape",
    "\x7f": "backspace",
    "\b": "backspace",
}
_FINAL_KEYS = {"A": "up", "B": "down", "C": "right", "D": "left", "E": "5", "H": "home", "F": "end"}
_TILDE_KEYS = {1: "home", 7: "home", 4: "end", 8: "end", 5: "pageup", 6: "pagedown", 57427: "5"}
_NUMBER_PAD = {
    **{57399 + digit: str(digit) for digit in range(10)},
    **dict(enumerate(("left", "right", "up", "down", "pageup", "pagedown", "home", "end"), start=57417)),
    57409: ".",
    57414: "enter",
    57427: "5",
}

# A letter of another alphabet stands for the Latin one on the same key. These are for terminals that do not say which.
_SAME_KEY = {
    **dict(zip("йцукенгшщзфывапролдячсмить", "qwertyuiopasdfghjklzxcvbnm", strict=True)),  # Russian
    **dict(zip("іў", "so", strict=True)),  # Ukrainian and Belarusian
    **dict(zip("ςερτυθιοπασδφγηξκλζχψωβνμ", "wertyuiopasdfghjklzxcvbnm", strict=True)),  # Greek
}


@lru_cache(maxsize=64)
def typed_key(char: str) -> Key | Signal:
    """The key that sent a plain character."""
    if char in _CONTROL_CHARACTERS:
        return _CONTROL_CHARACTERS[char]
    name = _name_of(char)
    return Key(name, code=ord(name if len(name) == 1 else char))


@lru_cache(maxsize=64)
def sequence_key(numbers: str, final: str, tells_places: bool) -> Key | Signal | None:
    """The key that sent `ESC [ numbers final`, if one did. A terminal that `tells_places` omits only the usual ones."""
    parts = _NUMBERS.fullmatch(numbers)
    if not parts:
        return None
    code = int(parts["code"] or 1)
    phase = Phase(parts["phase"] or "1")
    if final == "u":
        return _code_point_key(parts, code, phase, tells_places)
    name = _TILDE_KEYS.get(code) if final == "~" else _FINAL_KEYS.get(final)
    if not name:
        return None
    return Key(name, phase, Encoding.FUNCTION, code if final == "~" else ord(final))


def _code_point_key(parts: re.Match[str], code: int, phase: Phase, tells_places: bool) -> Key | Signal:
    modifiers = (int(parts["modifiers"] or 1) - 1) & ~_LOCKS
    char, text = _character(parts["code"]), _character(parts["text"])
    place = _character(parts["place"]) or (char if tells_places else "")
    if modifiers & _CTRL and phase is Phase.PRESS and not text:
        signal = _CONTROL_LETTERS.get(_name_of(char, place))
        if signal:
            return signal
    if code in _NUMBER_PAD:
        name = _NUMBER_PAD[code]
    elif text:
        name = _name_of(text, place)
    elif modifiers & ~_SHIFT:  # Ctrl, Alt and the like make it someone else's shortcut
        name = ""
    elif modifiers & _SHIFT:
        name = _name_of(_character(parts["shifted"]) or char.replace("/", "?"), place)
    else:
        name = _name_of(char, place)
    return Key(name, phase, Encoding.CODE_POINT, code, place)


def _name_of(char: str, place: str = "") -> str:
    """The name of the key that types a character, or nothing if no action can be bound to it."""
    if char in _NAMED_CHARACTERS:
        return _NAMED_CHARACTERS[char]
    if "!" <= char <= "~":
        return char.lower()
    if "a" <= place <= "z":
        return place
    return _SAME_KEY.get(char.lower(), "")


def _character(number: str | None) -> str:
    return chr(int(number)) if number and int(number) <= sys.maxunicode else ""
