"""Turn the stream of input reports from one pad into samples. This module does no I/O."""

from ds4input.pads.backend import Link
from ds4input.pads.clock import PadClock
from ds4input.pads.sony.calibration import NOMINAL
from ds4input.pads.sony.crc import INPUT, crc_matches, is_crc_blank
from ds4input.pads.sony.report import BASIC_INPUT_ID, SHORT_INPUT_SIZE, USB_INPUT_SIZE, Codec, Report, fingers_down
from ds4input.sample import ZERO, Sample, Touch

NO_CRC_AFTER = 8  # a pad that starts with this many bad checksums is a clone that computes none
STICK_CENTRE = 128


class Decoder:
    """Drops damaged reports, has a codec read the others, applies the calibration, and stamps each sample."""

    def __init__(self, codec: Codec, link: Link, start_ms: float = 0) -> None:
        self.codec = codec
        self.link = link  # if the system does not know it, the reports will show it
        self.calibration = NOMINAL
        self.corrupt = 0  # how many reports have been dropped as damaged
        self.pad_ms: float | None = None  # the pad's own clock in the newest report, if that had one
        self._clock = PadClock(start_ms, wrap_ms=codec.TICK_WRAP * codec.TICK_MS)
        self._has_seen_touch_scan = False
        self._touches: tuple[Touch, ...] = ()
        self._has_seen_good_crc = False
        self._doubtful = 0  # how many reports were dropped for their checksums before any good one was seen

    @property
    def t_ms(self) -> float:
        """The newest sample's stamp."""
        return self._clock.t_ms

    def decode(self, data: bytes, host_ms: float) -> Sample | None:
        """Return the sample in a report that came at `host_ms` by the computer's clock, or None if it has none."""
        if not data:
            return None
        if not self._passes_checks(data):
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
        self.pad_ms = None if report.ticks is None else report.ticks * self.codec.TICK_MS
        lx, ly, rx, ry = report.sticks
        sticks = (lx - STICK_CENTRE, ly - STICK_CENTRE, rx - STICK_CENTRE, ry - STICK_CENTRE)
        return Sample(
            self._clock.stamp(self.pad_ms, host_ms),
            accel,
            gyro,
            report.buttons,
            sticks,
            report.battery,
            report.charging,
            report.touch,
            triggers=(report.triggers[0], report.triggers[1]),
            touches=self._update_touches(report),
        )

    def _update_touches(self, report: Report) -> tuple[Touch, ...]:
        """Between scans of the touchpad the fingers stay where they were, unless this pad never counts its scans."""
        if report.has_touch_scan:
            self._has_seen_touch_scan = True
        if report.has_touch_scan or not self._has_seen_touch_scan:
            self._touches = fingers_down(report.fingers)
        return self._touches

    def _passes_checks(self, data: bytes) -> bool:
        """Whether the report is long enough and, if it should have a checksum, has the right one. Count it if not."""
        report_id = data[0]
        crc_size = self.codec.CRC_REPORT_SIZES.get(report_id)
        if report_id == BASIC_INPUT_ID:
            min_size = USB_INPUT_SIZE if self.link is Link.USB else SHORT_INPUT_SIZE
        else:
            min_size = crc_size or 0  # a report that we do not know is not damaged, and the codec will pass it over
        if len(data) < min_size:
            self.corrupt += 1
            return False
        return crc_size is None or self._passes_crc(data[:crc_size])

    def _passes_crc(self, report: bytes) -> bool:
        """A wrong checksum means damage only on a pad that computes them, which one right checksum proves."""
        if crc_matches(INPUT, report):
            if not self._has_seen_good_crc:
                self._has_seen_good_crc = True
                self.corrupt += self._doubtful
            return True
        if self._has_seen_good_crc:
            self.corrupt += 1
            return False
        if is_crc_blank(report) or self._doubtful >= NO_CRC_AFTER:
            return True
        self._doubtful += 1
        return False
