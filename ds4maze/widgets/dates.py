"""How dates are written for the player, in their own time zone."""

import time
from datetime import datetime

_DAY = "%Y-%m-%d"


def day_of(played: str) -> str:
    """The day of a time in UTC, as the scores hold it."""
    try:
        return datetime.fromisoformat(played).astimezone().strftime(_DAY)
    except (ValueError, OverflowError, OSError):
        return "?"


def day_and_time_of(seconds: float) -> str:
    """Of a file's time."""
    try:
        return time.strftime(f"{_DAY} %H:%M", time.localtime(seconds))
    except (ValueError, OverflowError, OSError):
        return "?"
