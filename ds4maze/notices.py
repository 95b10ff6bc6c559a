"""Warnings for the user. They wait here until the command ends, so that none is printed over a game's screen."""

_warnings: dict[str, None] = {}  # an ordered set


def warn(message: str) -> None:
    """Keep a warning for later. One that comes again is kept once."""
    _warnings[message] = None


def take_warnings() -> list[str]:
    """The warnings so far, oldest first. They are then forgotten."""
    messages = list(_warnings)
    _warnings.clear()
    return messages
