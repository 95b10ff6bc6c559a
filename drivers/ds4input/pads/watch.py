"""Read one open pad on a thread of its own, until it goes or is no longer wanted."""

import time
from collections.abc import Callable
from contextlib import ExitStack, closing
from typing import TYPE_CHECKING

from ds4input.pads.backend import Connection
from ds4input.pads.output import Output
from ds4input.pads.seat import Candidate
from ds4input.shared.switch_interval import short_switch_interval

if TYPE_CHECKING:
    from ds4input.sample import Sample

REOPEN_S = 5  # a pad that has sent nothing for this long is closed, since opening it again may wake it


class Watch:
    """Passes on each sample of a pad, whether or not that pad plays.

    `on_read` is given each sample, and None after each wait that brought none. It returns the output that the pad
    should follow, or None while it does not play. `on_end` is called once the pad is closed.
    """

    def __init__(
        self,
        pad: Candidate,
        connection: Connection,
        on_read: Callable[["Watch", "Sample | None"], Output | None],
        on_end: Callable[["Watch"], None],
    ) -> None:
        self.pad = pad
        self.connection = connection
        self.error: Exception | None = None  # of the read that ended it
        self._on_read = on_read
        self._on_end = on_end
        self._stopping = False

    def stop(self) -> None:
        """Ask `run` to return, which it does within a fraction of a second."""
        self._stopping = True

    def run(self) -> None:
        """Read the pad, and at the end stop its motors and close it."""
        try:
            with closing(self.connection), short_switch_interval():
                self._read_until_gone()
        except (OSError, ValueError) as error:  # either means that the pad has gone
            self.error = error
        finally:
            self._on_end(self)

    def _read_until_gone(self) -> None:
        pad = self.pad
        opened_s = heard_s = time.monotonic()
        followed: Output | None = None
        with ExitStack() as sending:
            while not self._stopping:
                # Silence is judged by when a read began. If it was this process that stalled, samples are waiting.
                began_s = time.monotonic()
                sample = self.connection.read()
                if sample is not None:
                    heard_s = time.monotonic()
                elif self._has_gone(began_s - heard_s):
                    return
                is_first_sample = sample is not None and not pad.activity.has_sent_samples
                if began_s - opened_s > pad.device.silence_s and not is_first_sample:
                    pad.had_time = True
                output = self._on_read(self, sample)
                if output is not followed:
                    followed = output
                    sending.close()
                    if output is not None:
                        sending.enter_context(output.sending_to(self.connection))

    def _has_gone(self, silent_s: float) -> bool:
        activity, limit_s = self.pad.activity, self.pad.device.silence_s
        if not activity.has_sent_samples:
            return silent_s > max(REOPEN_S, limit_s)
        return activity.streams and silent_s > limit_s
