"""The public `Pad`, which `ds4input.open_pad` gives, and the list that `ds4input.list_pads` gives."""

import math
import queue
import sys
import threading
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from numbers import Integral, Real
from typing import NamedTuple

from ds4input.pads.backend import Backend
from ds4input.pads.loader import load_backend
from ds4input.pads.reader import Reader
from ds4input.pads.status import PadStatus, explain
from ds4input.sample import Sample
from ds4input.shared.errors import InputError
from ds4input.shared.system import LONGEST_WAIT_S
from ds4input.tilt import Tilt, TiltFilter

BACKLOG = 4096  # this many samples, and this many events, are kept for a slow program. Older ones are dropped
MOTION_TIMEOUT_MS = 3000  # a pad that has sent only buttons for this long will never send motion
FULL = 255  # the strongest rumble and the brightest light, as a pad takes them


class ButtonEvent(NamedTuple):
    """A button was pressed or released."""

    button: str  # as in `Sample.buttons`
    pressed: bool


class ListedPad(NamedTuple):
    """A pad that is present."""

    device: int  # its number, for `open_pad`
    model: str
    link: str


class Pad:
    """A live pad. Background threads read it, so that none of its methods waits, other than the iterator's.

    A program with a loop of its own polls `latest`, `tilt` and `events`. One that needs every sample iterates.
    The iterator leaves out samples without motion, waits while the pad is unplugged, and ends once it is closed.
    """

    def __init__(self, backend: Backend, number: int | None) -> None:
        self._samples: queue.SimpleQueue[Sample | None] = queue.SimpleQueue()  # None says that it has been closed
        self._events: deque[ButtonEvent] = deque(maxlen=BACKLOG)
        self._held: frozenset[str] = frozenset()
        self._filter = TiltFilter()
        self._latest: Sample | None = None
        self._tilt: Tilt | None = None
        self._searched = threading.Event()  # set once the first search has failed, or its pad's first sample is here
        self._first_status: PadStatus | None = None
        self._has_sent_motion = False
        self._closed = False
        self._reader = Reader(backend, self._on_sample, self._on_status, number)

    @property
    def connected(self) -> bool:
        """Whether a pad is there now."""
        return self.latest() is not None

    @property
    def tilt(self) -> Tilt | None:
        """The newest tilt, filtered over every sample. None while there is no pad, or it has sent no motion."""
        return None if self._closed else self._tilt

    def latest(self) -> Sample | None:
        """Return the newest sample, or None while there is no pad. The iterator will still yield that sample."""
        return None if self._closed else self._latest

    def events(self) -> list[ButtonEvent]:
        """Return the presses and releases since the last call, in order. A pad that goes releases its buttons."""
        events = []
        with suppress(IndexError):  # taking them one at a time needs no lock, though the reader adds more meanwhile
            while True:
                events.append(self._events.popleft())
        return events

    def rumble(self, strong: float, weak: float, ms: float) -> None:
        """Run the heavy and the light motor for `ms` milliseconds, each from 0 to 1. This replaces any rumble."""
        _check_number("strong", strong, 1)
        _check_number("weak", weak, 1)
        _check_number("ms", ms, math.inf)
        self._check_open()
        self._reader.output.rumble(weak=round(weak * FULL), strong=round(strong * FULL), duration_ms=float(ms))

    def light(self, red: float, green: float, blue: float) -> None:
        """Colour the light bar, with each part from 0 to 255. A pad that is plugged in again gets the colour too."""
        _check_number("red", red, FULL)
        _check_number("green", green, FULL)
        _check_number("blue", blue, FULL)
        self._check_open()
        self._reader.output.light((round(red), round(green), round(blue)))

    def __iter__(self) -> Iterator[Sample]:
        return self

    def __next__(self) -> Sample:
        while not self._closed:
            try:
                sample = self._samples.get(timeout=LONGEST_WAIT_S)
            except queue.Empty:
                continue
            if sample is None:
                self._samples.put(None)  # for any other thread that is waiting
            elif sample.has_motion:
                self._has_sent_motion = True
                return sample
            elif not self._has_sent_motion and sample.t_ms > MOTION_TIMEOUT_MS:
                raise InputError(explain("the pad sends no motion"))
        raise StopIteration

    def _check_open(self) -> None:
        if self._closed:
            raise ValueError("the pad is closed: use it inside the `with` statement that opened it")

    def _wait_for_pad(self) -> None:
        """Wait for the first search to end, and raise InputError if it found no working pad."""
        while not self._searched.wait(LONGEST_WAIT_S):
            pass
        status = self._first_status
        if status is not None and not status.name:
            raise InputError(explain(status.problem, status.remedy))

    def _close(self) -> None:
        self._closed = True
        self._samples.put(None)
        self._reader.close()

    # On the reader's threads.

    def _on_sample(self, sample: Sample) -> None:
        if sample.has_motion:
            self._tilt = self._filter.update(sample)
        self._latest = sample
        self._note_buttons(sample.buttons)
        if self._samples.qsize() >= BACKLOG:
            with suppress(queue.Empty):
                self._samples.get_nowait()
        self._samples.put(sample)
        if not self._searched.is_set():
            self._searched.set()

    def _on_status(self, status: PadStatus) -> None:
        self._latest = None
        self._tilt = None
        self._filter = TiltFilter()  # the next pad may be another, with another gyro
        self._note_buttons(frozenset())
        if self._first_status is None:
            self._first_status = status
        if not status.name:
            self._searched.set()

    def _note_buttons(self, held: frozenset[str]) -> None:
        if held == self._held:
            return
        for button in sorted(self._held - held):
            self._events.append(ButtonEvent(button, pressed=False))
        for button in sorted(held - self._held):
            self._events.append(ButtonEvent(button, pressed=True))
        self._held = held


@contextmanager
def connect(number: int | None, backend_name: str | None, dsu: str | None = None) -> Iterator[Pad]:
    """Open a pad for the length of a `with` statement. Raises InputError if there is no working pad."""
    if number is not None and not _is_counting_number(number):
        raise InputError(f"device must be a whole number from 1, as list_pads() gives, not {number!r}")
    with open_on(_load(backend_name, dsu), number) as pad:
        yield pad


@contextmanager
def open_on(backend: Backend, number: int | None) -> Iterator[Pad]:
    """The same for a backend that is already loaded."""
    pad = Pad(backend, number)
    try:
        pad._wait_for_pad()
        yield pad
    finally:
        pad._close()


def find_pads(backend_name: str | None, dsu: str | None) -> list[ListedPad]:
    """List the pads that are present, in the order of their numbers."""
    try:
        devices = _load(backend_name, dsu).devices()
    except OSError as error:
        raise InputError(explain(f"the pads cannot be listed ({error})")) from None
    return [ListedPad(number, device.name, device.link.value) for number, device in enumerate(devices, 1)]


def _load(backend_name: str | None, dsu: object) -> Backend:
    if dsu is not None and not isinstance(dsu, str):
        raise InputError(f'dsu must be text such as "192.168.1.20" or "localhost:26760", not {dsu!r}')
    return load_backend(backend_name, dsu)


def _is_counting_number(value: object) -> bool:
    return isinstance(value, Integral) and not isinstance(value, bool) and int(value) >= 1


def _check_number(name: str, value: object, most: float) -> None:
    """Raise TypeError or ValueError unless the value is a finite number from 0 to `most`."""
    wanted = "a finite number, 0 or more" if most == math.inf else f"a number from 0 to {most}"
    if not isinstance(value, Real):
        raise TypeError(f"{name} must be {wanted}, not {value!r}")
    if value < 0 or not value <= min(most, sys.float_info.max):  # NaN fails the second test
        raise ValueError(f"{name} must be {wanted}, not {value!r}")
