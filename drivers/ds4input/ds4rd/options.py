"""What the user has asked `ds4rd` to do. arguments.py builds this value, and the rest of the command only reads it."""

from typing import NamedTuple


class Options(NamedTuple):
    """The command line, checked and typed. At most one of `log`, `script` and `keyboard` is set; with none, a pad."""

    groups: frozenset[str]  # the flags of the column groups to print, without their dashes
    interval_ms: int | None  # between lines; 0 for every report, and None for the source's usual pace

    # For a pad.
    backend: str | None
    dsu: str | None  # a DSU server, as HOST[:PORT]
    device: int | None  # which of several pads, from 1
    preferred_model: str | None  # as "VID:PID"
    rumble: bool

    # In place of a pad.
    log: str | None
    log_columns: str | None
    script: str | None
    keyboard: bool

    # For a script or the keyboard.
    realistic: bool
    seed: int | None  # of the noise

    # For a log or a script.
    speed: float
    loop: bool
    hold: bool

    lists_pads: bool  # a server is named, and nothing is asked of it
