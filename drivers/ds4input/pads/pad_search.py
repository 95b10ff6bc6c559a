"""Find and open pads on one thread, and read each on another, so that the program's own thread never waits for one.

This is what reading for one player (`reader.py`) and for several (`party_reader.py`) have in common.
"""

import atexit
import threading
import time
from abc import ABC, abstractmethod
from contextlib import suppress
from typing import TYPE_CHECKING

from ds4input.pads.backend import Advice, Adviser, Backend, Device, Trouble
from ds4input.pads.output import Output
from ds4input.pads.seat import Candidate
from ds4input.pads.status import PadStatus
from ds4input.pads.watch import Watch
from ds4input.shared.system import start_thread

if TYPE_CHECKING:
    from ds4input.sample import Sample

SCAN_S = 0.7  # the wait between searches for a pad
CLOSE_TIMEOUT_S = 2
HAND_OVER_S = 0.05  # a pad that streams is released well within this

_handing_over: set["PadSearch"] = set()  # those that were handed over, and may still hold a pad


class PadSearch(ABC):
    """Keeps open the pads that its subclass wants, and notes what is wrong with those that do not work.

    The subclass calls `_start` once it is ready. Its abstract methods are called with the lock held.
    """

    def __init__(self, backend: Backend) -> None:
        self._backend = backend
        self._closing = threading.Event()
        self._pad_threads: list[threading.Thread] = []  # only the searching thread changes this
        self._lock = threading.Lock()  # guards the fields below, and is held during a callback
        self._candidates: list[Candidate] = []  # in the backend's order
        self._watches: dict[Candidate, Watch] = {}  # of those that are open, or still being closed
        self._troubles: dict[Device, Advice] = {}  # why a listed pad did not work when it was last tried
        self._search_advice: Advice | None = None
        self._corrupt_before = 0  # on connections that have ended

    @property
    def corrupt(self) -> int:
        """How many damaged messages have been dropped, over all connections so far."""
        with self._lock:
            return self._corrupt_before + sum(watch.connection.corrupt for watch in self._watches.values())

    def close(self) -> None:
        """Stop the motors, release the pads and end the threads."""
        self._stop()
        self._thread.join(timeout=CLOSE_TIMEOUT_S)

    def hand_over(self) -> None:
        """Close without waiting for anything slow. The next search waits for that, and so does the program's exit."""
        _handing_over.add(self)
        self._stop()
        self._wait_for_release(HAND_OVER_S)

    def _start(self) -> None:
        earlier = list(_handing_over)
        self._thread = start_thread(lambda: self._run(earlier))

    def _stop(self) -> None:
        """No callback comes after this."""
        self._closing.set()
        with self._lock:
            for watch in self._watches.values():
                watch.stop()

    def _wait_for_release(self, timeout_s: float) -> None:
        deadline_s = time.monotonic() + timeout_s
        for thread in self._pad_threads:
            thread.join(max(deadline_s - time.monotonic(), 0))

    @abstractmethod
    def _choose_devices(self, devices: list[Device]) -> list[Device]:
        """Take in the pads that are present, and return those that should be open."""

    @abstractmethod
    def _still_wants(self, device: Device, devices: list[Device]) -> bool:
        """Whether to keep a pad that streams, but is not among the `devices` that are listed."""

    @abstractmethod
    def _take_read(self, pad: Candidate, sample: "Sample | None") -> Output | None:
        """Take a sample, or None after a wait that brought none. Return the output that this pad should follow."""

    @abstractmethod
    def _reconsider(self) -> None:
        """Act on a change in which pads are open."""

    # On the searching thread.

    def _run(self, earlier: list["PadSearch"]) -> None:
        for search in earlier:  # some systems open a pad only once, and its light must not be reset after we set it
            search._thread.join(CLOSE_TIMEOUT_S)
            _handing_over.discard(search)
        while not self._closing.is_set():
            self._search()
            self._wait_for_next_search()
        for thread in self._pad_threads:
            thread.join()

    def _wait_for_next_search(self) -> None:
        self._closing.wait(SCAN_S)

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
        return self._backend.search_advice() if isinstance(self._backend, Adviser) else None

    def _note_listing(self, devices: list[Device]) -> list[Candidate]:
        """Release the pads that are no longer wanted, and return those that must be opened."""
        wanted = self._choose_devices(devices)
        self._troubles = {device: advice for device, advice in self._troubles.items() if device in wanted}
        unwanted = []
        for pad in self._candidates:
            # A listing can miss a pad by mistake. One that streams will show by its silence if it has really gone.
            is_missed = pad.device not in devices and pad.activity.streams and self._still_wants(pad.device, devices)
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
            connection = self._backend.open(pad.device, self._start_ms())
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
        running = [thread for thread in self._pad_threads if thread.is_alive()]
        self._pad_threads = [*running, start_thread(watch.run)]

    def _start_ms(self) -> float:
        """The stamp for the first sample of a pad that is opened now."""
        return 0

    # On the thread of a pad.

    def _on_read(self, watch: Watch, sample: "Sample | None") -> Output | None:
        pad = watch.pad
        with self._lock:
            if sample is not None:
                self._follow_activity(pad, sample)
            elif pad.had_time and not pad.activity.has_sent_samples:
                self._note_trouble(pad.device, Trouble.SILENT, "sends nothing")
            return self._take_read(pad, sample)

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

    def _follow_activity(self, pad: Candidate, sample: "Sample") -> None:
        if not pad.activity.has_sent_samples:
            self._troubles.pop(pad.device, None)
        pad.activity.update(sample, time.monotonic())

    def _note_trouble(self, device: Device, trouble: Trouble, usual_words: str) -> None:
        advice = self._backend.pad_advice(device, trouble) if isinstance(self._backend, Adviser) else None
        self._troubles[device] = advice or Advice(f"{device.name} {usual_words}", "")

    def _has_failed(self, pad: Candidate) -> bool:
        # A pad's thread sets `had_time` before it takes the lock, so its trouble must have been noted too.
        return pad.had_time and pad.device in self._troubles

    def _trouble_status(self) -> PadStatus:
        advice = next(iter(self._troubles.values()), self._search_advice)
        return PadStatus() if advice is None else PadStatus(problem=advice.fault, remedy=advice.remedy)


@atexit.register
def _wait_for_motors_to_stop() -> None:
    for search in list(_handing_over):
        search._wait_for_release(CLOSE_TIMEOUT_S)
