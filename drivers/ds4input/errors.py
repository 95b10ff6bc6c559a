"""What the library raises. Each message gives the cause and the remedy."""


class InputError(Exception):
    """A pad or a log cannot be used."""


class BadFile(InputError):
    """The fault is in a file or an argument, not in the machine."""
