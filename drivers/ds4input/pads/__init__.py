"""Live pads: finding them, reading their samples on a thread, and sending them rumble and light.

A backend is one way of reaching pads. `backend.py` says what a backend must offer, and `loader.py` lists those that
exist. Everything about one kind of pad is in a package of its own, such as `sony/`, which is imported only when
its backend is loaded. A new kind of pad needs one more such package, and an entry in `loader.py`.

`reader.py` runs the threads, `seat.py` decides which pad plays, and `pad.py` is the public face of both.

The names in `__all__` are those that ds4maze may use. They are not public.
"""

from ds4input.pads.activity import Activity
from ds4input.pads.backend import Advice, Adviser, Backend, Connection, Device, Trouble
from ds4input.pads.loader import BACKENDS, load_backend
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
    "PadStatus",
    "Reader",
    "Trouble",
    "explain",
    "load_backend",
]
