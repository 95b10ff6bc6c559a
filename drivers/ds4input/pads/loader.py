"""The backends that `--backend` can name, and the function that loads one. A new backend is added here."""

from ds4input.pads.backend import Backend
from ds4input.shared.dsu_address import parse_address
from ds4input.shared.errors import BackendError, BadFile

BACKENDS = ("hidapi", "pydualsense")  # for the pads of this computer; the first is the default


def load_backend(name: str | None, dsu: str | None = None) -> Backend:
    """Load the backend that is named, that of the DSU server at `dsu`, or both as one. With neither, the default.

    Raises BackendError if a backend or its library is missing, and BadFile if `dsu` is not HOST[:PORT] or "off".
    Call this on the main thread, because hidapi crashes on macOS if another thread imports it.
    """
    try:
        address = None if dsu is None else parse_address(dsu)
    except ValueError as error:
        raise BadFile(str(error)) from None
    if address is None:
        return _load_local(BACKENDS[0] if name is None else name)

    # Imported late, so that no code for the network is even loaded unless a server is named.
    from ds4input.pads.dsu.backend import DsuAndLocalBackend, DsuBackend

    server = DsuBackend(address)
    return server if name is None else DsuAndLocalBackend(server, _load_local(name))


def _load_local(name: str) -> Backend:
    if name == "hidapi":
        # Imported late, so that a program pays only for the backend that it uses.
        from ds4input.pads.sony.via_hidapi import HidapiBackend

        return HidapiBackend()
    if name == "pydualsense":
        # Imported late, for the same reason.
        from ds4input.pads.sony.via_pydualsense import PydualsenseBackend

        return PydualsenseBackend()
    raise BackendError(f"there is no backend {name!r}", f"choose {' or '.join(BACKENDS)}")
