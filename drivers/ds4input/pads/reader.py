"""Read a pad on a background thread, so that the program's own thread never waits for it."""

import threading
import time
from collections.abc import Callable
from contextlib import closing, suppress
from typing import TYPE_CHECKING

from ds4input.pads.backend import Backend, Connection, Device
from ds4input.pads.output import Output
from ds4input.pads.status import PadStatus
from ds4input.shared.system import start_thread

if TYPE_CHECKING:
    from ds4input.sample import Sample

SCAN_S = 0.7  # the wait between searches for a pad
SILENCE_S = 0.7  # a pad that is silent this long has gone: a lost Bluetooth link may give no error
CLOSE_TIMEOUT_S = 2


class Reader:
    """Finds a pad, passes each of its samples to `on_sample`, and searches again whenever the pad goes.

    `on_status` is called after the first search, and then at each change. Both callbacks run on the reader's
    thread, which starts at once. `number` chooses among the backend's pads, counting from 1; without it, the
    first pad that works is taken. Rumble and light go through `output`.
    """

    def __init__(
        self,
        backend: Backend,
        on_sample: Callable[["Sample"], None],
        on_status: Callable[[PadStatus], None],
        number: int | None = None,
    ) -> None:
        self.output = Output()
        self._backend = backend
        self._on_sample = on_sample
        self._on_status = on_status
        self._number = number
        self._serial = ""  # of the pad that last sent samples
        self._status: PadStatus | None = None
        self._newest: tuple[float, float] | None = None  # the newest sample's stamp in ms, and its arrival in s
        self._connection: Connection | None = None
        self._corrupt_before = 0  # on connections that have ended
        self._closing = threading.Event()
        self._thread = start_thread(self._run)

    @property
    def corrupt(self) -> int:
        """How many damaged messages have been dropped, over all connections so far."""
        connection = self._connection
        if connection is None:
            return self._corrupt_before
        return self._corrupt_before + connection.corrupt

    def close(self) -> None:
        """Stop the motors, release the pad and end the thread."""
        self._closing.set()
        self._thread.join(timeout=CLOSE_TIMEOUT_S)

    def _run(self) -> None:
        while not self._closing.is_set():
            status = self._read_first_working_pad()
            self._set_status(status)
            self._closing.wait(SCAN_S)

    def _read_first_working_pad(self) -> PadStatus:
        """Try each pad until one sends samples, and read it until it goes. Return the status after that."""
        problem = ""
        for device in self._candidates():
            try:
                connection = self._backend.open(device, self._next_stamp_ms())
            except OSError as error:
                problem = f"{device.name} cannot be opened ({error})"
                continue
            self._connection = connection
            with closing(connection), suppress(OSError, ValueError):  # either means that the pad has gone
                self._read_until_silent(device, connection)
            self._connection = None
            self._corrupt_before += connection.corrupt
            sent_samples = self._status is not None and self._status.name != ""
            if sent_samples or self._closing.is_set():
                return PadStatus()
            problem = f"{device.name} sends nothing"
        return PadStatus(problem=problem)

    def _candidates(self) -> list[Device]:
        """List the pads that are present and that `number` allows."""
        try:
            devices = self._backend.devices()
        except OSError:
            return []
        if self._number is None:
            return devices
        if self._serial:  # the numbers shift as pads come and go, so look for the same pad as before
            return [device for device in devices if device.serial == self._serial]
        return devices[self._number - 1 : self._number]

    def _next_stamp_ms(self) -> float:
        """Return the stamp for a new connection's first sample, such that time runs on while a pad is away."""
        if self._newest is None:
            return 0
        stamp_ms, arrival_s = self._newest
        return stamp_ms + (time.monotonic() - arrival_s) * 1000

    def _read_until_silent(self, device: Device, connection: Connection) -> None:
        sample = self._next_sample(connection)
        if sample is None:
            return
        self._serial = device.serial
        self._set_status(PadStatus(name=f"{device.name} ({connection.link.value})"))
        with self.output.sending_to(connection):
            while sample is not None:
                self._newest = sample.t_ms, time.monotonic()
                self._on_sample(sample)
                sample = self._next_sample(connection)

    def _next_sample(self, connection: Connection) -> "Sample | None":
        """Wait for a sample. Return None if the pad has gone silent or the reader is closing."""
        deadline = time.monotonic() + SILENCE_S
        while not self._closing.is_set():
            # Always read once more after the deadline. If it was this process that stalled, samples are waiting.
            last_try = time.monotonic() > deadline
            sample = connection.read()
            if sample is not None or last_try:
                return sample
        return None

    def _set_status(self, status: PadStatus) -> None:
        if status != self._status and not self._closing.is_set():
            self._status = status
            self._on_status(status)
