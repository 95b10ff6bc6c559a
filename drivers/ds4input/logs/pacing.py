"""Play stored or computed samples in real time, as a live pad would deliver them."""

import time
from collections.abc import Iterable, Iterator

from ds4input.sample import Sample


def paced(samples: Iterable[Sample], speed: float) -> Iterator[Sample]:
    """Yield the first sample at once, and each later one when its stamp is due. A speed of 2 halves the waits."""
    origin_s = None  # when a stamp of zero would have been due
    for sample in samples:
        due_s = sample.t_ms / 1000 / speed
        if origin_s is None:
            origin_s = time.monotonic() - due_s
        time.sleep(max(0, origin_s + due_s - time.monotonic()))
        yield sample
