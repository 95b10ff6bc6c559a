"""What the command reports instead of a traceback. Each message gives the cause and the remedy."""


class Failure(Exception):
    """The machine cannot do what was asked. Exit status 1."""


class BadInput(Failure):
    """A bad argument or a bad file. Exit status 2."""
