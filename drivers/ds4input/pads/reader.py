"""Read the pad of one player.

Each pad that could play is opened. A `Seat` says which of them plays, and only that one's samples are passed on.
Once the seat is settled, the search stops and the other pads are released.
"""

import threading
import time
from collections.abc import Callable
from typing import TYPE_CHECKING

from ds4input.pads.backend import Advice, Backend, Device
from ds4input.pads.output import Output
from ds4input.pads.pad_search import PadSearch
from ds4input.pads.seat import Candidate, Seat
from ds4input.pads.stamps import Stamps
from ds4input.pads.status import PadStatus, status_of

if TYPE_CHECKING:
    from ds4input.sample import Sample


class Reader(PadSearch):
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
        super().__init__(backend)
        self.output = Output()
        self._on_sample = on_sample
        self._on_status = on_status
        self._number = number
        self._search_needed = threading.Event()
        self._seat = Seat(number)  # the lock guards this and the fields below
        self._stamps = Stamps()
        self._status: PadStatus | None = None
        self._start()

    def _stop(self) -> None:
        super()._stop()
        self._search_needed.set()

    # On the searching thread.

    def _wait_for_next_search(self) -> None:
        super()._wait_for_next_search()
        self._search_needed.clear()
        with self._lock:
            is_settled = self._seat.is_settled(time.monotonic()) and not self._closing.is_set()
            if is_settled:
                self._release([pad for pad in self._candidates if pad is not self._seat.pad])
        if is_settled:
            self._search_needed.wait()

    def _advise_on_search(self, found: int) -> Advice | None:
        advice = super()._advise_on_search(found)
        if advice is None and self._number is not None and 0 < found < self._number and not self._seat.is_kept:
            return Advice(f"no pad found with the number {self._number}, only {found} in all", "")
        return advice

    def _choose_devices(self, devices: list[Device]) -> list[Device]:
        return self._seat.note_listing(devices, time.monotonic())

    def _still_wants(self, device: Device, devices: list[Device]) -> bool:
        return self._seat.wants(device, time.monotonic())

    def _start_ms(self) -> float:
        return self._stamps.now_ms()

    # On any thread, with the lock held.

    def _take_read(self, pad: Candidate, sample: "Sample | None") -> Output | None:
        if sample is not None and pad is self._seat.pad:
            self._pass_on(sample)
        self._reconsider()
        return self.output if pad is self._seat.pad else None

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
        return all(self._has_failed(pad) for pad in self._candidates)

    def _status_without_pad(self) -> PadStatus:
        spares = [pad for pad in self._candidates if pad.is_known and pad.activity.has_sent_samples]
        if spares and self._number is None:
            return PadStatus(spare=min(spares, key=lambda pad: pad.activity.frozen).device.name)
        return self._trouble_status()

    def _announce(self, pad: Candidate) -> None:
        sample = pad.activity.newest
        assert sample is not None  # a seat takes only a pad that has sent samples
        self._stamps.change_pad(sample)
        self._set_status(status_of(pad.device, self._watches[pad].connection.link))
        self._pass_on(sample)

    def _pass_on(self, sample: "Sample") -> None:
        if not self._closing.is_set():
            self._on_sample(self._stamps.restamp(sample))

    def _set_status(self, status: PadStatus) -> None:
        if status != self._status and not self._closing.is_set():
            self._status = status
            self._on_status(status)
