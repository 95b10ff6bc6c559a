"""The thread that owns the pad: it finds one, streams its samples, and looks again when it goes."""

import threading
import time
from collections.abc import Callable
from contextlib import closing, suppress
from typing import NamedTuple

from ds4input.pads.connection import Connection
from ds4input.pads.output import Output
from ds4input.pads.transport import HOW_TO_CONNECT, Backend, Device
from ds4input.sample import Sample
from ds4input.system import start_thread

SCAN_S = 0.7
SILENCE_S = 0.7  # a lost Bluetooth link may just go quiet
NO_PAD = f"no pad found: {HOW_TO_CONNECT}"


class Status(NamedTuple):
    """The pad that is streaming; or none, and what is wrong if one is present all the same."""

    name: str = ""
    problem: str = ""


def explain(problem: str) -> str:
    """Why no pad is streaming, with the remedy."""
    return f"{problem}: run `ds4maze doctor`" if problem else NO_PAD


class Reader:
    """The callbacks run on the reader's thread. A status comes after the first search and at each change."""

    def __init__(
        self,
        backend: Backend,
        on_sample: Callable[[Sample], None],
        on_status: Callable[[Status], None],
        number: int | None = None,
    ) -> None:
        self.output = Output()
        self._backend = backend
        self._on_sample = on_sample
        self._on_status = on_status
        self._number = number
        self._serial = ""
        self._status: Status | None = None
        self._last: tuple[float, float] | None = None  # the newest sample's stamp, and when it came
        self._connection: Connection | None = None
        self._corrupt = 0
        self._stop = threading.Event()
        self._thread = start_thread(self._run)

    @property
    def corrupt(self) -> int:
        """How many reports have been dropped."""
        connection = self._connection
        return self._corrupt + (connection.decoder.corrupt if connection else 0)

    def close(self) -> None:
        self._stop.set()
        self._thread.join(timeout=2)

    def _run(self) -> None:
        while not self._stop.is_set():
            problem = ""
            for device in self._candidates():
                try:
                    connection = Connection(self._backend, device, self._resume_ms())
                except OSError as error:
                    problem = f"{device.model.name} cannot be opened ({error})"
                    continue
                self._connection = connection
                with closing(connection), suppress(OSError, ValueError):  # hidapi raises either
                    self._stream(connection)
                self._connection, self._corrupt = None, self.corrupt
                if self._stop.is_set() or (self._status and self._status.name):
                    problem = ""
                    break
                problem = f"{device.model.name} sends nothing"
            self._tell(Status(problem=problem))
            self._stop.wait(SCAN_S)

    def _candidates(self) -> list[Device]:
        try:
            devices = self._backend.devices()
        except OSError:
            return []
        if self._number is None:
            return devices
        if self._serial:  # the numbers shift as pads come and go
            return [device for device in devices if device.serial == self._serial]
        return devices[self._number - 1 : self._number]

    def _resume_ms(self) -> float:
        return self._last[0] + (time.monotonic() - self._last[1]) * 1000 if self._last else 0

    def _stream(self, connection: Connection) -> None:
        if not (sample := self._next(connection)):
            return
        self._serial = connection.device.serial
        self._tell(Status(f"{connection.device.model.name} ({connection.decoder.link.value})"))
        with self.output.driving(connection):
            while sample:
                self._last = sample.t_ms, time.monotonic()
                self._on_sample(sample)
                sample = self._next(connection)

    def _next(self, connection: Connection) -> Sample | None:
        """None once the pad has gone silent, or we are closing."""
        deadline = time.monotonic() + SILENCE_S
        while not self._stop.is_set():
            overdue = time.monotonic() > deadline  # judged first: after a stall of ours, reports are waiting
            if (sample := connection.read()) or overdue:
                return sample
        return None

    def _tell(self, status: Status) -> None:
        if status != self._status and not self._stop.is_set():
            self._status = status
            self._on_status(status)
