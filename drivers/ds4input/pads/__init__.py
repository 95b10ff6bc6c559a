"""Live pads: finding them, reading their samples on a thread, and sending them rumble and light.

A backend is one way of reaching pads. `backend.py` says what a backend must offer, and `loader.py` lists those that
exist. Everything about one kind of pad is in a package of its own, such as `sony/`, which is imported only when
its backend is loaded. A new kind of pad needs one more such package, and an entry in `loader.py`.

`pad_search.py` runs the threads. For one player, `reader.py` passes on the pad that `seat.py` chooses, and `pad.py` is
the public face of both. For several, `party_reader.py` passes on every pad, and `roster.py` says which is which.

The names in `__all__` are those that ds4maze may use. They are not public.
"""

from typing import TYPE_CHECKING

from ds4input.pads.activity import Activity
from ds4input.pads.backend import Advice, Adviser, Backend, Connection, Device, Trouble
from ds4input.pads.loader import BACKENDS, load_backend
from ds4input.pads.output import Output
from ds4input.pads.reader import Reader
from ds4input.pads.status import HOW_TO_CONNECT, PadStatus, explain

__all__ = [
    "BACKENDS",
    "HOW_TO_CONNECT",
    "Activity",
    "Advice",
    "Adviser",
    "Backend",
    "Connection",
    "Device",
    "Output",
    "PadListener",
    "PadStatus",
    "PartyReader",
    "PartyStatus",
    "Reader",
    "Trouble",
    "explain",
    "load_backend",
]

if TYPE_CHECKING:
    from ds4input.pads.party_reader import PadListener, PartyReader, PartyStatus
else:

    def __getattr__(name: str) -> object:
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        # Imported late, so that a game for one starts sooner.
        from ds4input.pads import party_reader

        return getattr(party_reader, name)
