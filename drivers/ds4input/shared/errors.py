"""The exceptions that ds4input raises. Their messages are for the user, and give both the cause and the remedy."""


class InputError(Exception):
    """A pad or a log cannot be used."""


class BackendError(InputError):
    """A backend cannot be loaded. `doctor` shows the fault and the remedy apart."""

    def __init__(self, fault: str, remedy: str) -> None:
        super().__init__(fault, remedy)
        self.fault = fault
        self.remedy = remedy

    def __str__(self) -> str:
        return f"{self.fault}: {self.remedy}"


class BadFile(InputError):
    """A file or an argument that the user gave is wrong, rather than the pad or the computer."""
