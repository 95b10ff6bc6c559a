"""Ask a pad for its feature reports, on a thread, because a request can take seconds.

Some clones never answer, and Linux waits 5 s for each request. That wait cannot be cut short, and the pad must not
be closed during it. So nothing else waits for more than a moment, and this thread closes the pad if it is the last
to use it.
"""

import threading
import time
from collections.abc import Callable
from contextlib import suppress

from ds4input.pads.backend import Link
from ds4input.pads.sony.crc import FEATURE, crc_matches, is_crc_blank
from ds4input.pads.sony.transport import Transport
from ds4input.shared.system import start_thread

PROMPT_S = 0.15  # a job is waited for this long, so that the first sample of a pad that answers is calibrated
UNANSWERED_S = 1.0  # a request that took so long to fail is not made again

_EXACT_SIZE_TRIES = 3  # while Steam asks the pad for reports too, we can get the answer to its question
_LARGE_REQUEST_SIZE = 64
_SIZE_WITHOUT_CRC = 37  # on Bluetooth, every longer report that we ask for ends in a checksum


class FeatureRequests:
    """Runs one job at a time that asks for feature reports, and closes the transport when no job is using it."""

    def __init__(self, transport: Transport) -> None:
        self._transport = transport
        self._lock = threading.Lock()  # guards the two fields below
        self._busy = False
        self._closing = False

    def start(self, job: Callable[[], None]) -> None:
        """Run a job that calls `fetch`, and wait a moment for it. Do nothing if the last job is still running."""
        with self._lock:
            if self._busy or self._closing:
                return
            self._busy = True
        start_thread(lambda: self._run(job)).join(PROMPT_S)

    def fetch(self, report_id: int, size: int, link: Link) -> bytes:
        """Ask for a report until an undamaged one comes. Return no bytes if none does."""
        # Ask for the exact size first. A larger request silences some pads, but some systems insist on it.
        request_sizes = [size] * _EXACT_SIZE_TRIES + [_LARGE_REQUEST_SIZE]
        previous = b""
        for request_size in request_sizes:
            if self._closing:
                break
            started_s = time.monotonic()
            try:
                report = self._transport.feature(report_id, request_size)[:size]
            except (OSError, ValueError):
                if time.monotonic() - started_s >= UNANSWERED_S:
                    break
                continue
            if not report or report[0] != report_id:
                continue
            # Damage is never the same twice, so a repeated answer is from a clone that computes no checksum.
            if _is_intact(report, link) or report == previous:
                return report
            previous = report
        return b""

    def close(self) -> None:
        """Close the transport now, or as soon as the request in progress ends. This does not wait."""
        with self._lock:
            if self._closing:
                return
            self._closing = True
            if self._busy:
                return
        self._close_transport()

    def _run(self, job: Callable[[], None]) -> None:
        try:
            job()
        finally:
            with self._lock:
                self._busy = False
                is_last_user = self._closing
            if is_last_user:
                self._close_transport()

    def _close_transport(self) -> None:
        with suppress(OSError):
            self._transport.close()


def _is_intact(report: bytes, link: Link) -> bool:
    if link is not Link.BLUETOOTH or len(report) <= _SIZE_WITHOUT_CRC or is_crc_blank(report):
        return True
    return crc_matches(FEATURE, report)
