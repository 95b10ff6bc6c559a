"""Turn the stream of input reports from one pad into samples. This module does no I/O."""

from ds4input.pads.backend import Link
from ds4input.pads.sony.calibration import NOMINAL
from ds4input.pads.sony.crc import INPUT, crc_matches
from ds4input.pads.sony.report import BASIC_INPUT_ID, SHORT_INPUT_SIZE, USB_INPUT_SIZE, Codec
from ds4input.sample import ZERO, Sample

MAX_GAP_MS = 300  # a DualShock 4's clock wraps every 349.5 ms, so it cannot time a longer gap
NO_CRC_AFTER = 8  # a pad that starts with this many bad checksums is a clone that computes none
STICK_CENTRE = 128


class Decoder:
    """Drops damaged reports, has a codec read the others, applies the calibration, and stamps each sample."""

    def __init__(self, codec: Codec, link: Link, start_ms: float = 0) -> None:
        self.codec = codec
        self.link = link  # if the system does not know it, the reports will show it
        self.calibration = NOMINAL
        self.corrupt = 0  # how many reports have been dropped as damaged
        self.t_ms = start_ms  # the newest sample's stamp
        self._has_seen_good_crc = False
        self._last_clocks: tuple[int, float] | None = None  # the pad's ticks and the host's ms at the last report

    def decode(self, data: bytes, host_ms: float) -> Sample | None:
        """Return the sample in a report that came at `host_ms` by the computer's clock, or None if it has none."""
        if not data:
            return None
        if not self._is_intact(data):
            self.corrupt += 1
            return None
        report = self.codec.decode(data, self.link)
        if report is None:
            return None
        accel = gyro = ZERO
        if any(report.motion):
            self.link = report.link
            accel, gyro = self.calibration.apply(report.motion)
        elif self.link is Link.UNKNOWN and report.link is Link.BLUETOOTH:
            # Without motion only Bluetooth is certain: what looks like USB may be a short report with padding.
            self.link = report.link
        self._advance_clock(report.ticks, host_ms)
        lx, ly, rx, ry = report.sticks
        sticks = (lx - STICK_CENTRE, ly - STICK_CENTRE, rx - STICK_CENTRE, ry - STICK_CENTRE)
        return Sample(self.t_ms, accel, gyro, report.buttons, sticks, report.battery, report.charging, report.touch)

    def _is_intact(self, data: bytes) -> bool:
        """Whether the report is long enough and, if it should have a checksum, has the right one."""
        report_id = data[0]
        if report_id == BASIC_INPUT_ID:
            min_size = USB_INPUT_SIZE if self.link is Link.USB else SHORT_INPUT_SIZE
            return len(data) >= min_size
        size = self.codec.CRC_REPORT_SIZES.get(report_id)
        if size is None:  # a report that we do not know is not a damaged one, and the codec will pass it over
            return True
        if len(data) < size:
            return False
        if crc_matches(INPUT, data[:size]):
            self._has_seen_good_crc = True
            return True
        return not self._has_seen_good_crc and self.corrupt >= NO_CRC_AFTER

    def _advance_clock(self, ticks: int, host_ms: float) -> None:
        """Add the time since the last report, by the pad's clock unless that has stuck or may have wrapped."""
        if self._last_clocks is not None:
            last_ticks, last_host_ms = self._last_clocks
            pad_gap_ms = (ticks - last_ticks) % self.codec.TICK_WRAP * self.codec.TICK_MS
            host_gap_ms = host_ms - last_host_ms
            trust_pad = 0 < pad_gap_ms <= MAX_GAP_MS and host_gap_ms <= MAX_GAP_MS
            self.t_ms += pad_gap_ms if trust_pad else host_gap_ms
        self._last_clocks = ticks, host_ms
