"""The reader thread's samples as a plain iterator, for programs without an event loop."""

import queue
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress

from ds4input.errors import InputError
from ds4input.pads.reader import Reader, Status, explain
from ds4input.pads.transport import load_backend
from ds4input.sample import Sample
from ds4input.system import LONGEST_WAIT_S

BACKLOG = 4096  # samples kept for a slow consumer; older ones are dropped
PATIENCE_MS = 3000


class Stream:
    """Samples that hold motion. While the pad is unplugged the iterator waits."""

    def __init__(self, number: int | None, backend: str) -> None:
        self._samples: queue.SimpleQueue[Sample] = queue.SimpleQueue()
        self._first_status: queue.Queue[Status] = queue.Queue(maxsize=1)
        self._moved = False
        self.reader = Reader(load_backend(backend), self._on_sample, self._on_status, number)

    def wait_for_pad(self) -> None:
        status = self._first_status.get()
        if not status.name:
            raise InputError(explain(status.problem))

    def __iter__(self) -> Iterator[Sample]:
        return self

    def __next__(self) -> Sample:
        while True:
            with suppress(queue.Empty):
                sample = self._samples.get(timeout=LONGEST_WAIT_S)
                if sample.has_motion:
                    self._moved = True
                    return sample
                if not self._moved and sample.t_ms > PATIENCE_MS:
                    raise InputError(explain("the pad sends no motion"))

    def _on_sample(self, sample: Sample) -> None:
        if self._samples.qsize() >= BACKLOG:
            with suppress(queue.Empty):
                self._samples.get_nowait()
        self._samples.put(sample)

    def _on_status(self, status: Status) -> None:
        with suppress(queue.Full):
            self._first_status.put_nowait(status)


@contextmanager
def stream(number: int | None, backend: str) -> Iterator[Stream]:
    samples = Stream(number, backend)
    with closing(samples.reader):
        samples.wait_for_pad()
        yield samples
