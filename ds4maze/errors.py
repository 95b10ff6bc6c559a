"""The errors that the command reports in one line instead of a traceback.

Each message gives the cause and the remedy. `commands/main.py` turns them into exit statuses.
"""


class Failure(Exception):
    """The machine cannot do what was asked. The exit status is 1."""


class BadInput(Failure):
    """An argument or a file is wrong. The exit status is 2."""
