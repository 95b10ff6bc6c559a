"""The backends that `--backend` can name, and the function that loads one. A new backend is added here."""

from ds4input.pads.backend import Backend
from ds4input.shared.errors import BackendError

BACKENDS = ("hidapi", "pydualsense")  # the first is the default


def load_backend(name: str | None, dsu: str | None = None) -> Backend:
    """Load a backend and the library that it needs. Raises BackendError if either is missing.

    Call this on the main thread, because hidapi crashes on macOS if another thread imports it.
    """
    if name is None or name == "hidapi":
        # Imported late, so that a program pays only for the backend that it uses.
        from ds4input.pads.sony.via_hidapi import HidapiBackend

        return HidapiBackend()
    if name == "pydualsense":
        # Imported late, for the same reason.
        from ds4input.pads.sony.via_pydualsense import PydualsenseBackend

        return PydualsenseBackend()
    raise BackendError(f"there is no backend {name!r}", f"choose {' or '.join(BACKENDS)}")
