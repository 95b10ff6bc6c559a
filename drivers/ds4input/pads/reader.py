"""Find and read pads on background threads, so that the program's own thread never waits for one.

One thread searches, and opens each pad that could play. Each open pad is read by a `Watch`, on a thread of its own.
A `Seat` says which of them plays, and only that one's samples are passed on. Once the seat is settled, the search
stops and the other pads are released.
"""

import threading
import time
from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING

from ds4input.pads.backend import Advice, Adviser, Backend, Device, Link, Trouble
from ds4input.pads.output import Output
from ds4input.pads.seat import Candidate, Seat
from ds4input.pads.stamps import Stamps
from ds4input.pads.status import PadStatus
from ds4input.pads.watch import Watch
from ds4input.shared.system import start_thread

if TYPE_CHECKING:
    from ds4input.sample import Sample

SCAN_S = 0.7  # the wait between searches for a pad
CLOSE_TIMEOUT_S = 2


class Reader:
    """Finds a pad, passes each of its samples to `on_sample`, and searches again whenever the pad goes.

    `on_status` is called after the first search, and then at each change. A status that names a pad is followed at
    once by a sample, and between two pads there is always a status that names none. The callbacks run on the
    reader's threads, which start at once, but never two at a time. `number` chooses among the backend's pads,
    counting from 1; seat.py says how one is chosen without it. Rumble and light go through `output`.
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
        self._closing = threading.Event()
        self._search_needed = threading.Event()
        self._pad_threads: list[threading.Thread] = []  # only the searching thread uses this
        self._lock = threading.Lock()  # guards the fields below, and is held during a callback
        self._seat = Seat(number)
        self._candidates: list[Candidate] = []  # in the backend's order
        self._watches: dict[Candidate, Watch] = {}  # of those that are open, or still being closed
        self._troubles: dict[Device, Advice] = {}  # why a listed pad did not work when it was last tried
        self._search_advice: Advice | None = None
        self._stamps = Stamps()
        self._status: PadStatus | None = None
        self._corrupt_before = 0  # on connections that have ended
        self._thread = start_thread(self._run)

    @property
    def corrupt(self) -> int:
        """How many damaged messages have been dropped, over all connections so far."""
        with self._lock:
            return self._corrupt_before + sum(watch.connection.corrupt for watch in self._watches.values())

    def close(self) -> None:
        """Stop the motors, release the pads and end the threads."""
        self._closing.set()
        self._search_needed.set()
        with self._lock:
            for watch in self._watches.values():
                watch.stop()
        self._thread.join(timeout=CLOSE_TIMEOUT_S)

    # On the searching thread.

    def _run(self) -> None:
        while not self._closing.is_set():
            self._search()
            self._closing.wait(SCAN_S)
            self._wait_while_settled()
        for thread in self._pad_threads:
            thread.join()

    def _wait_while_settled(self) -> None:
        self._search_needed.clear()
        with self._lock:
            is_settled = self._seat.is_settled(time.monotonic()) and not self._closing.is_set()
            if is_settled:
                self._release([pad for pad in self._candidates if pad is not self._seat.pad])
        if is_settled:
            self._search_needed.wait()

    def _search(self) -> None:
        devices: list[Device] = []
        with suppress(OSError):
            devices = self._backend.devices()
        with self._lock:
            self._search_advice = self._advise_on_search(len(devices))
            new_pads = self._note_listing(devices)
            self._reconsider()
        for pad in new_pads:
            self._open(pad)

    def _advise_on_search(self, found: int) -> Advice | None:
        advice = self._backend.search_advice() if isinstance(self._backend, Adviser) else None
        if advice is None and self._number is not None and 0 < found < self._number and not self._seat.is_kept:
            return Advice(f"no pad found with the number {self._number}, only {found} in all", "")
        return advice

    def _note_listing(self, devices: list[Device]) -> list[Candidate]:
        """Release the pads that are no longer wanted, and return those that must be opened."""
        now_s = time.monotonic()
        wanted = self._seat.note_listing(devices, now_s)
        self._troubles = {device: advice for device, advice in self._troubles.items() if device in wanted}
        unwanted = []
        for pad in self._candidates:
            # A listing can miss a pad by mistake. One that streams will show by its silence if it has really gone.
            is_missed = pad.device not in devices and pad.activity.streams and self._seat.wants(pad.device, now_s)
            if pad.device not in wanted and not is_missed:
                unwanted.append(pad)
        self._release(unwanted)

        open_paths = {pad.device.path for pad in self._watches}
        new_pads = [Candidate(device) for device in wanted if device.path not in open_paths]
        places = {device: place for place, device in enumerate(devices)}
        self._candidates += new_pads
        self._candidates.sort(key=lambda pad: places.get(pad.device, len(places)))
        return new_pads

    def _release(self, pads: list[Candidate]) -> None:
        for pad in pads:
            self._candidates.remove(pad)
            self._watches[pad].stop()

    def _open(self, pad: Candidate) -> None:
        if self._closing.is_set():
            return
        try:
            connection = self._backend.open(pad.device, self._stamps.now_ms())
        except OSError as error:
            with self._lock:
                self._note_trouble(pad.device, Trouble.CANNOT_OPEN, f"cannot be opened ({error})")
                self._candidates.remove(pad)
                self._reconsider()
            return
        watch = Watch(pad, connection, self._on_read, self._on_end)
        with self._lock:
            self._watches[pad] = watch
            if self._closing.is_set():
                watch.stop()
        self._pad_threads = [thread for thread in self._pad_threads if thread.is_alive()]
        self._pad_threads.append(start_thread(watch.run))

    # On the thread of a pad.

    def _on_read(self, watch: Watch, sample: "Sample | None") -> Output | None:
        pad = watch.pad
        with self._lock:
            if sample is not None:
                if not pad.activity.has_sent_samples:
                    self._troubles.pop(pad.device, None)
                pad.activity.update(sample, time.monotonic())
                if pad is self._seat.pad:
                    self._pass_on(sample)
            elif pad.had_time and not pad.activity.has_sent_samples:
                self._note_trouble(pad.device, Trouble.SILENT, "sends nothing")
            self._reconsider()
            return self.output if pad is self._seat.pad else None

    def _on_end(self, watch: Watch) -> None:
        pad = watch.pad
        with self._lock:
            del self._watches[pad]
            self._corrupt_before += watch.connection.corrupt
            if pad in self._candidates:
                self._candidates.remove(pad)
                if watch.error is not None and not pad.activity.has_sent_samples:
                    self._note_trouble(pad.device, Trouble.CANNOT_READ, f"cannot be read ({watch.error})")
            self._reconsider()

    # On any of those threads, with the lock held.

    def _note_trouble(self, device: Device, trouble: Trouble, usual_words: str) -> None:
        advice = self._backend.pad_advice(device, trouble) if isinstance(self._backend, Adviser) else None
        self._troubles[device] = advice or Advice(f"{device.name} {usual_words}", "")

    def _reconsider(self) -> None:
        """Let the seat choose again, and tell the program of any change."""
        before = self._seat.pad
        self._seat.update(self._candidates, time.monotonic())
        pad = self._seat.pad
        if pad is not before:
            self._search_needed.set()
        if pad is None:
            if before is not None or self._has_tried_every_pad():
                self._set_status(self._status_without_pad())
        elif pad is not before:
            if before is not None:
                self._set_status(PadStatus())
            self._announce(pad)

    def _has_tried_every_pad(self) -> bool:
        """False while a pad that may yet play is still being judged, since the status would only flicker."""
        if self._seat.is_kept:
            return True
        # A pad's thread sets `had_time` before it takes the lock, so its trouble must have been noted too.
        return all(pad.had_time and pad.device in self._troubles for pad in self._candidates)

    def _status_without_pad(self) -> PadStatus:
        spares = [pad for pad in self._candidates if pad.is_known and pad.activity.has_sent_samples]
        if spares and self._number is None:
            return PadStatus(spare=min(spares, key=lambda pad: pad.activity.frozen).device.name)
        advice = next(iter(self._troubles.values()), self._search_advice)
        return PadStatus() if advice is None else PadStatus(problem=advice.fault, remedy=advice.remedy)

    def _announce(self, pad: Candidate) -> None:
        sample = pad.activity.newest
        assert sample is not None  # a seat takes only a pad that has sent samples
        self._stamps.change_pad(sample)
        link = self._watches[pad].connection.link
        self._set_status(PadStatus(name=f"{pad.device.name} ({link.value})", over_network=link is Link.NETWORK))
        self._pass_on(sample)

    def _pass_on(self, sample: "Sample") -> None:
        if not self._closing.is_set():
            self._on_sample(self._stamps.restamp(sample))

    def _set_status(self, status: PadStatus) -> None:
        if status != self._status and not self._closing.is_set():
            self._status = status
            self._on_status(status)
