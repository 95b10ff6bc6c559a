"""The errors that the command reports in one line instead of a traceback.

Each message gives the cause and the remedy. `commands/main.py` turns them into exit statuses.
"""

from collections.abc import Iterable


class Failure(Exception):
    """The machine cannot do what was asked. The exit status is 1."""


class BadInput(Failure):
    """An argument or a file is wrong. The exit status is 2."""


def nearest(word: object, known: Iterable[str], least_likeness: float = 0.6) -> str | None:
    """The known word that is most like a misspelt one, if any is like enough. Likeness goes from 0 to 1."""
    # Imported late, since only an error needs it.
    from difflib import get_close_matches

    close = get_close_matches(str(word).lower()[:40], [str(name) for name in known], n=1, cutoff=least_likeness)
    return close[0] if close else None


def suggestion(word: object, known: Iterable[str]) -> str:
    """What to say after a wrong word: the nearest known one if that is close, and otherwise all of them."""
    names = [str(name) for name in known]
    close = nearest(word, names)
    return f"the nearest is {close}" if close else f"choose from {', '.join(names)}"
