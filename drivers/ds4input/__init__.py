"""Motion from a DualShock 4, a DualSense or a ds4rd log.

The names in `__all__` are the whole public interface. The modules below are internal.
"""

from collections.abc import Iterator
from contextlib import AbstractContextManager
from os import PathLike

from ds4input.errors import InputError
from ds4input.sample import Sample
from ds4input.tilt import Tilt, TiltFilter

__all__ = ["InputError", "Sample", "Tilt", "TiltFilter", "open_pad", "read_log"]


def open_pad(*, device: int | None = None, backend: str = "hidapi") -> AbstractContextManager[Iterator[Sample]]:
    """Stream a pad's samples, waiting for it whenever it is unplugged. Entering raises InputError with no pad."""
    from ds4input.pads.stream import stream

    return stream(device, backend)


def read_log(path: str | PathLike[str], *, columns: str | None = None) -> Iterator[Sample]:
    """The samples of a ds4rd log, less its bad rows. Raises InputError for a log without usable gravity."""
    from ds4input.logs.log import Log
    from ds4input.text import open_text

    with open_text(path) as text:
        yield from Log(text, str(path), columns).samples()
