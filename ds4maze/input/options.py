"""The options that say who plays, and through which pad or log."""

from enum import StrEnum, auto
from typing import NamedTuple

from ds4input.pads import BACKENDS
from ds4input.shared import system
from ds4maze.errors import BadInput

STANDARD_INPUT = "-"  # as the name of a log


class InputMode(StrEnum):
    """Who plays, as `--input` names it."""

    AUTO = auto()  # a piped log, or else the pad and the keyboard together
    PAD = auto()  # it is an error if there is none
    KEYBOARD = auto()
    AUTOPILOT = auto()


class InputOptions(NamedTuple):
    """The values of `--input`, `--log`, `--columns`, `--backend`, `--device` and `--dsu`."""

    mode: InputMode = InputMode.AUTO
    log: str | None = None
    columns: str | None = None
    backend: str | None = None  # with None, the DSU server alone if there is one, and otherwise the default
    device: int | None = None
    dsu: str | None = None  # as HOST[:PORT], from the flag or the setting

    @property
    def can_do_without_pads(self) -> bool:
        """Whether a missing library is only shown, because nothing asked for a pad or for that library."""
        return self.backend in (None, BACKENDS[0]) and self.mode is not InputMode.PAD

    def steering_log(self) -> str | None:
        """The name of the log that steers, if one was named or is piped in."""
        if self.mode is not InputMode.AUTO:
            if self.log is not None:
                raise BadInput(f"--log and --input {self.mode} both say who plays: leave one out")
            return None
        if self.log is None and system.stdin_is_piped():
            return STANDARD_INPUT
        return self.log
