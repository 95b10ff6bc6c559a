"""Give each report of a pad a time that can be trusted, whatever is wrong with the pad's own clock. No I/O.

A good clock in the pad is the best guide, because reports reach the computer late and in bursts. But clones and
phones have clocks that stick, repeat, jump, run backward or run at the wrong speed. So the pad's stamps are checked
against the times of arrival, and while they fail that check the reports are timed by their arrival instead.

The check rests on one fact: a report can be delayed, but it cannot come early. By a good clock, no report is much
earlier than the quickest so far, and after any delay the reports soon come on time again.
"""

from enum import Enum, auto
from math import isfinite

TOLERANCE_MS = 40  # a report may be this early or late, and still be on time
LATE_FOR_MS = 400  # if every report is late for so long, the pad's clock is slow
DRIFT = 0.01  # a good clock may gain or lose this share of the time
PROBATION_MS = 2000  # after a fault, the pad's clock must be right for so long before it is believed again
FORGIVEN_MS = 100  # a smaller error is left when a fault is found, since making up for it would jolt the tilt

# The first reports may have waited in a queue, which makes those after them seem early.
SETTLE_MS = 200
LONGEST_QUEUE_MS = 300

BACK_TO_BACK_MS = 0.5  # reports that arrive closer together than this were both in a queue
USUAL_GAP_MS = 30  # pads report at least this often, unless reports are lost or the computer stalls
PAUSE_MS = 300  # a longer gap between arrivals is a pause, and says nothing about the pad's rate
PERIOD_OVER_MS = 250  # the usual time between reports is measured over so long


class PadClock:
    """Stamps the reports of one connection. The stamps start at `start_ms`, and never go back.

    `wrap_ms` is the reading at which the pad's clock goes back to zero, if it ever does.
    """

    def __init__(self, start_ms: float = 0, wrap_ms: float | None = None) -> None:
        self.t_ms = start_ms  # the newest stamp
        self._wrap_ms = wrap_ms
        self._last_pad_ms: float | None = None
        self._last_host_ms: float | None = None
        self._check = _ClockCheck(wrap_ms)
        self._arrivals = _Arrivals()
        self._believed = True
        self._on_probation = False
        self._behind_ms = 0.0  # how far the newest stamp is behind the computer's clock

    def stamp(self, pad_ms: float | None, host_ms: float) -> float:
        """Return the time of the next report, which came at `host_ms` by the computer's monotonic clock.

        `pad_ms` is the reading of the pad's clock in that report, from any origin, or None if it has none.
        """
        if pad_ms is not None and not isfinite(pad_ms):
            pad_ms = None
        if self._last_host_ms is not None:
            host_gap_ms = max(0.0, host_ms - self._last_host_ms)
            self._arrivals.add(host_gap_ms)
            step_ms = self._step_by_pad(pad_ms, host_gap_ms)
            if step_ms is None:
                step_ms = self._arrivals.step_ms(host_gap_ms, self._behind_ms)
            self.t_ms += step_ms
            self._behind_ms += host_gap_ms - step_ms
        self._last_pad_ms = pad_ms
        self._last_host_ms = host_ms
        return self.t_ms

    def _step_by_pad(self, pad_ms: float | None, host_gap_ms: float) -> float | None:
        """Return the time since the last report by the pad's clock, or None if that is not to be believed."""
        if pad_ms is None or self._last_pad_ms is None:
            return None
        check = self._check
        if check.age_ms >= PROBATION_MS:
            self._believed = True
            self._on_probation = False
            self._behind_ms = check.behind_ms  # the slow drift of a good clock need never be made up for
        gap_ms = check.checked_gap_ms(pad_ms - self._last_pad_ms, host_gap_ms)
        if isinstance(gap_ms, _Fault):
            self._note_fault(gap_ms)
            return None
        return gap_ms if self._believed else None

    def _note_fault(self, fault: "_Fault") -> None:
        if self._believed and abs(self._behind_ms) < FORGIVEN_MS:
            self._behind_ms = 0.0
        # One bad step is no reason to give up a clock. A real DualSense can start with a stale stamp.
        self._believed = fault is _Fault.BAD_STEP and not self._on_probation
        self._on_probation = True
        self._check = _ClockCheck(self._wrap_ms)


class _Fault(Enum):
    BAD_STEP = auto()  # between two reports the clock stood still, went back, jumped, or may have wrapped unseen
    WRONG_SPEED = auto()


class _ClockCheck:
    """Compares the pad's clock with the computer's, until it finds a fault."""

    def __init__(self, wrap_ms: float | None) -> None:
        self.age_ms = 0.0  # for how long the clock has been right
        self._wrap_ms = wrap_ms
        self._in_first_burst = True
        self._late_ms = 0.0  # how much longer the newest report took to come than the quickest did
        self._late_for_ms = 0.0
        self._gained_ms = 0.0  # by how much reports have lately beaten the quickest

    @property
    def behind_ms(self) -> float:
        """How far the newest report's stamp is behind the computer's clock, leaving out slow drift."""
        return self._late_ms - self._gained_ms

    def checked_gap_ms(self, pad_gap_ms: float, host_gap_ms: float) -> float | _Fault:
        """Return the time between two reports by the pad's clock, or the fault that this shows."""
        settled = self.age_ms >= SETTLE_MS
        if self._wrap_ms is not None:
            if not settled and host_gap_ms > self._wrap_ms:
                return _Fault.BAD_STEP
            pad_gap_ms = self._unwrap(pad_gap_ms, host_gap_ms, self._wrap_ms)
        running_ms = min(host_gap_ms, USUAL_GAP_MS)  # a stall of the computer is no evidence about the pad
        self._late_ms += host_gap_ms - pad_gap_ms - DRIFT * running_ms
        early_ms = max(0.0, -self._late_ms)
        self._late_ms += early_ms
        limit_ms = TOLERANCE_MS if settled else LONGEST_QUEUE_MS
        if pad_gap_ms <= 0 or early_ms > limit_ms:
            return _Fault.BAD_STEP

        self._count_gain(early_ms, running_ms)
        self._late_for_ms = self._late_for_ms + running_ms if self._late_ms > TOLERANCE_MS else 0.0
        if self._gained_ms > limit_ms or self._late_for_ms > LATE_FOR_MS:
            return _Fault.WRONG_SPEED
        self.age_ms += running_ms
        if not settled and self.age_ms >= SETTLE_MS:
            self._gained_ms = 0.0
        return pad_gap_ms

    def _unwrap(self, pad_gap_ms: float, host_gap_ms: float, wrap_ms: float) -> float:
        """Add the whole turns that a clock which wraps has made between two reports."""
        pad_gap_ms %= wrap_ms
        if pad_gap_ms <= USUAL_GAP_MS:  # however late it is, this is the very next report
            return pad_gap_ms
        spare_ms = self._late_ms + host_gap_ms - pad_gap_ms + TOLERANCE_MS
        return pad_gap_ms + max(0.0, spare_ms // wrap_ms) * wrap_ms

    def _count_gain(self, early_ms: float, running_ms: float) -> None:
        if running_ms >= BACK_TO_BACK_MS:
            self._in_first_burst = False
        if not self._in_first_burst:
            # One DRIFT is taken off the lateness, so a perfect clock gains that much. It may gain as much again.
            self._gained_ms = max(0.0, self._gained_ms + early_ms - 2 * DRIFT * running_ms)


class _Arrivals:
    """Times reports by their arrival alone, spreading those that come in a burst at the pad's usual rate."""

    def __init__(self) -> None:
        self._period_ms: float | None = None  # the usual time between reports
        self._span_ms = 0.0  # the time and the number of reports since the period was last measured
        self._count = 0

    def add(self, host_gap_ms: float) -> None:
        """Take note of one more report."""
        if self._span_ms >= PERIOD_OVER_MS and self._starts_burst(host_gap_ms):  # so only whole bursts are counted
            self._period_ms = self._span_ms / self._count
            self._span_ms = 0.0
            self._count = 0
        if host_gap_ms <= PAUSE_MS:
            self._span_ms += host_gap_ms
            self._count += 1

    def step_ms(self, host_gap_ms: float, behind_ms: float) -> float:
        """Return the time since the last report, whose stamp was `behind_ms` behind its arrival."""
        until_now_ms = max(0.0, behind_ms + host_gap_ms)
        if self._period_ms is None or host_gap_ms > PAUSE_MS:
            return until_now_ms
        step_ms = self._period_ms
        if self._starts_burst(host_gap_ms):
            # No report was queued behind the last one, so that one was fresh and should not have been behind.
            step_ms += behind_ms
        return min(max(0.0, step_ms), until_now_ms)

    def _starts_burst(self, host_gap_ms: float) -> bool:
        """Whether the computer had to wait for this report, rather than finding it in a queue."""
        if self._period_ms is None:
            return host_gap_ms >= BACK_TO_BACK_MS
        return host_gap_ms >= self._period_ms / 2
