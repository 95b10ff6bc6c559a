"""Read the motion and the buttons of a DualShock 4, a DualSense or a phone, live or from a log that `ds4rd` wrote.

`open_pad` gives a `Pad`, which a program can poll, or iterate over for a `Sample` of each reading.
`read_log` gives the samples of a log, and a `TiltFilter` turns samples into a `Tilt`.
The names in `__all__` are the whole public interface. Every module of the package is internal.

Each part imports only from those after it in this list:

    ds4rd/      the `ds4rd` command
    pads/       live pads
    logs/       reading and writing logs
    tilt.py     the tilt filter, with cross_check.py, which finds a gyro's bias, and vectors.py
    sample.py   one reading of a pad
    shared/     support code that ds4maze uses too
"""

from collections.abc import Iterator
from contextlib import AbstractContextManager
from os import PathLike
from typing import TYPE_CHECKING

from ds4input.shared.errors import InputError

__all__ = ["InputError", "Pad", "Sample", "Tilt", "TiltFilter", "list_pads", "open_pad", "read_log"]

if TYPE_CHECKING:
    from ds4input.pads.pad import ListedPad, Pad
    from ds4input.sample import Sample
    from ds4input.tilt import Tilt, TiltFilter
else:

    def __getattr__(name: str) -> object:
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        if name == "Pad":
            # Imported late, because a program that reads only logs needs nothing of live pads.
            from ds4input.pads.pad import Pad

            return Pad
        # Imported late, on first use, because `dataclasses` alone is a sixth of a short command's time.
        from ds4input.sample import Sample
        from ds4input.tilt import Tilt, TiltFilter

        return {"Sample": Sample, "Tilt": Tilt, "TiltFilter": TiltFilter}[name]

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})


def open_pad(
    *, device: int | None = None, backend: str | None = None, dsu: str | None = None
) -> "AbstractContextManager[Pad]":
    """Open a pad in a `with` statement. Call this on the main thread.

    `device` chooses among the pads that `list_pads` gives, counting from 1. `backend` is "hidapi", the default, or
    "pydualsense". `dsu` is the "HOST[:PORT]" of a DSU server whose pads to use instead, or as well if `backend` is
    given too. Entering the `with` raises InputError if an argument is wrong or there is no pad.
    """
    # Imported late, so that `import ds4input` stays quick.
    from ds4input.pads.pad import connect

    return connect(device, backend, dsu)


def list_pads(*, backend: str | None = None, dsu: str | None = None) -> "list[ListedPad]":
    """List the pads that are present, each with its `device` number, its `model` and its `link`. None is opened.

    The arguments are those of `open_pad`. Raises InputError if one is wrong, or if a library is missing.
    """
    # Imported late, so that `import ds4input` stays quick.
    from ds4input.pads.pad import find_pads

    return find_pads(backend, dsu)


def read_log(path: str | PathLike[str], *, columns: str | None = None) -> "Iterator[Sample]":
    """Yield a sample for each good row of a ds4rd log.

    `columns` names the log's column groups, as in "t,g,b", in case they cannot be detected.
    Raises InputError if the log cannot be read or has no usable accelerometer columns.
    """
    # Imported late, so that `import ds4input` stays quick.
    from ds4input.logs.log import open_log

    with open_log(path, columns) as log:
        yield from log.samples()
