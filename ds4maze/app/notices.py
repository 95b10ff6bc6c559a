"""Warnings wait here until the screen has closed."""

import sys
from contextlib import suppress

from ds4input.shared.text import printable

_warnings: dict[str, None] = {}


def warn(message: str) -> None:
    _warnings[message] = None


def say(message: str) -> None:
    with suppress(OSError):
        print(f"ds4maze: {printable(message)}", file=sys.stderr)


def flush() -> None:
    for message in _warnings:
        say(f"warning: {message}")
    _warnings.clear()
