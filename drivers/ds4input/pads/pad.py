"""The object that `ds4input.open_pad` gives: a live pad for programs that have no event loop of their own."""

import queue
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress

from ds4input.pads.backend import Backend
from ds4input.pads.loader import load_backend
from ds4input.pads.reader import Reader
from ds4input.pads.status import PadStatus, explain
from ds4input.sample import Sample
from ds4input.shared.errors import InputError
from ds4input.shared.system import LONGEST_WAIT_S

BACKLOG = 4096  # this many samples are kept for a slow program, and older ones are dropped
MOTION_TIMEOUT_MS = 3000  # a pad that has sent only buttons for this long will never send motion


class Pad:
    """An iterator of a pad's samples, which leaves out those without motion and waits while the pad is unplugged.

    A `Reader` thread puts the samples in a queue, and the iterator takes them out.
    """

    def __init__(self, backend: Backend, number: int | None) -> None:
        self._samples: queue.SimpleQueue[Sample] = queue.SimpleQueue()
        self._first_status: queue.Queue[PadStatus] = queue.Queue(maxsize=1)
        self._has_sent_motion = False
        self.reader = Reader(backend, self._on_sample, self._on_status, number)

    def wait_for_pad(self) -> None:
        """Wait for the first search to end, and raise InputError if it found no working pad."""
        status = self._first_status.get()
        if not status.name:
            raise InputError(explain(status.problem))

    def __iter__(self) -> Iterator[Sample]:
        return self

    def __next__(self) -> Sample:
        while True:
            try:
                sample = self._samples.get(timeout=LONGEST_WAIT_S)
            except queue.Empty:
                continue
            if sample.has_motion:
                self._has_sent_motion = True
                return sample
            if not self._has_sent_motion and sample.t_ms > MOTION_TIMEOUT_MS:
                raise InputError(explain("the pad sends no motion"))

    def _on_sample(self, sample: Sample) -> None:
        if self._samples.qsize() >= BACKLOG:
            with suppress(queue.Empty):
                self._samples.get_nowait()
        self._samples.put(sample)

    def _on_status(self, status: PadStatus) -> None:
        with suppress(queue.Full):  # only the first status is ever read
            self._first_status.put_nowait(status)


@contextmanager
def connect(number: int | None, backend_name: str | None, dsu: str | None = None) -> Iterator[Pad]:
    """Open a pad for the length of a `with` statement. Raises InputError if there is no working pad."""
    pad = Pad(load_backend(backend_name, dsu), number)
    with closing(pad.reader):
        pad.wait_for_pad()
        yield pad
