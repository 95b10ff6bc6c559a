"""Have hidapi share pads on macOS, where by default it takes a pad away from every other program."""

import ctypes
from contextlib import suppress


def open_pads_shared(library_path: str) -> None:
    """Switch off exclusive opening in the hidapi that is built into this file. Its Python module has no such switch.

    If that build does not export the switch, pads still open, exclusively.
    """
    with suppress(OSError, AttributeError):
        library = ctypes.CDLL(library_path)
        library.hid_init()  # the first call of this makes opening exclusive, so it must not come later
        library.hid_darwin_set_open_exclusive(0)
