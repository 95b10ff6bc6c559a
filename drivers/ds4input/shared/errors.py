"""The exceptions that ds4input raises. Their messages are for the user, and give both the cause and the remedy."""


class InputError(Exception):
    """A pad or a log cannot be used."""


class BadFile(InputError):
    """A file or an argument that the user gave is wrong, rather than the pad or the computer."""
