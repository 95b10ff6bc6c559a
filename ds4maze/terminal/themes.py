"""The themes that a player can choose, and what each one comes to on a given terminal.

The terminal's own background, which we call the ground, is always kept. So the colours must suit it, and where we do
not know it they must suit every ground that it might be.
"""

import re
from collections.abc import Mapping
from enum import StrEnum
from typing import NamedTuple

Grounds = tuple[int, ...]  # colours, as 0xRRGGBB

# The two ends of the range that usual terminals' backgrounds lie in.
DARK_GROUNDS = (0x000000, 0x2E3440)
LIGHT_GROUNDS = (0xEEEEEC, 0xFFFFFF)
ANY_GROUND = DARK_GROUNDS + LIGHT_GROUNDS

# COLORFGBG ends with the ground's number among the sixteen basic colours. The others do not say dark or light.
_GROUNDS_BY_NUMBER = {"0": DARK_GROUNDS, "7": LIGHT_GROUNDS, "15": LIGHT_GROUNDS}
_GROUND_ANSWER = re.compile(r"11;rgba?:([0-9a-f]{1,4})/([0-9a-f]{1,4})/([0-9a-f]{1,4})(?:/.*)?")


class Theme(StrEnum):
    AUTO = "auto"
    DARK = "dark"
    LIGHT = "light"
    COLOUR_BLIND = "colour-blind"
    MONOCHROME = "monochrome"


class Scheme(NamedTuple):
    """What a painter needs to choose its colours: the theme, and the grounds on which they must be legible."""

    theme: Theme
    grounds: Grounds


class GroundAnswer(NamedTuple):
    """The terminal's answer when it is asked for its background."""

    colour: int


def parse_ground_answer(text: str) -> GroundAnswer | None:
    """`text` is the inside of a control string from the terminal, such as "11;rgb:ffff/ffff/dddd"."""
    found = _GROUND_ANSWER.fullmatch(text.lower())
    if not found:
        return None
    red, green, blue = (int(digits, 16) * 255 // (16 ** len(digits) - 1) for digits in found.groups())
    return GroundAnswer(red << 16 | green << 8 | blue)


def choose_scheme(theme: Theme, answer: GroundAnswer | None, environment: Mapping[str, str]) -> Scheme:
    """The terminal's answer counts for more than a dark or light theme, which could only make text illegible there."""
    if theme is Theme.AUTO and environment.get("NO_COLOR"):
        theme = Theme.MONOCHROME
    if answer:
        return Scheme(theme, (answer.colour,))
    if theme is Theme.DARK:
        return Scheme(theme, DARK_GROUNDS)
    if theme is Theme.LIGHT:
        return Scheme(theme, LIGHT_GROUNDS)
    return Scheme(theme, _likely_grounds(environment))


def _likely_grounds(environment: Mapping[str, str]) -> Grounds:
    number = environment.get("COLORFGBG", "").rpartition(";")[2]
    if number in _GROUNDS_BY_NUMBER:
        return _GROUNDS_BY_NUMBER[number]
    # The consoles of Linux and Windows may never answer, and are dark as they come.
    if environment.get("TERM") == "linux":
        return (0x000000,)
    if environment.get("OS") == "Windows_NT":
        return DARK_GROUNDS
    return ANY_GROUND
