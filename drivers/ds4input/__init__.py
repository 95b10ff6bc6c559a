"""Read the motion and the buttons of a DualShock 4 or a DualSense, live or from a log that `ds4rd` wrote.

`open_pad` and `read_log` give a `Sample` for each reading, and a `TiltFilter` turns samples into a `Tilt`.
The names in `__all__` are the whole public interface. Every module of the package is internal.

Each part imports only from those after it in this list:

    ds4rd/      the `ds4rd` command
    pads/       live pads
    logs/       reading and writing logs
    tilt.py     the tilt filter
    sample.py   one reading of a pad
    shared/     support code that ds4maze uses too
"""

from collections.abc import Iterator
from contextlib import AbstractContextManager
from os import PathLike
from typing import TYPE_CHECKING

from ds4input.shared.errors import InputError

__all__ = ["InputError", "Sample", "Tilt", "TiltFilter", "open_pad", "read_log"]

if TYPE_CHECKING:
    from ds4input.sample import Sample
    from ds4input.tilt import Tilt, TiltFilter
else:

    def __getattr__(name: str) -> object:
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        # Imported late, on first use, because `dataclasses` alone is a sixth of a short command's time.
        from ds4input.sample import Sample
        from ds4input.tilt import Tilt, TiltFilter

        return {"Sample": Sample, "Tilt": Tilt, "TiltFilter": TiltFilter}[name]

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})


def open_pad(
    *, device: int | None = None, backend: str | None = None, dsu: str | None = None
) -> "AbstractContextManager[Iterator[Sample]]":
    """Open a pad in a `with` statement, as an iterator of its samples.

    `device` chooses among several pads, counting from 1. Entering the `with` raises InputError if there is no pad.
    If the pad is unplugged later, the iterator waits for it to come back.
    """
    # Imported late, so that `import ds4input` stays quick.
    from ds4input.pads.pad import connect

    return connect(device, backend, dsu)


def read_log(path: str | PathLike[str], *, columns: str | None = None) -> "Iterator[Sample]":
    """Yield a sample for each good row of a ds4rd log.

    `columns` names the log's column groups, as in "t,g,b", in case they cannot be detected.
    Raises InputError if the log cannot be read or has no usable accelerometer columns.
    """
    # Imported late, so that `import ds4input` stays quick.
    from ds4input.logs.log import open_log

    with open_log(path, columns) as log:
        yield from log.samples()
