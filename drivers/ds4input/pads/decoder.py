"""A pad's stream of reports becomes samples: checksums, the pad's clock and calibration. No I/O."""

from ds4input.pads.calibration import NOMINAL
from ds4input.pads.report import INPUT, Codec, Link, crc_matches
from ds4input.sample import ZERO, Sample

MAX_GAP_MS = 300  # a DualShock 4's clock wraps every 349.5 ms, so it cannot time a longer gap
NO_CRC_AFTER = 8  # a pad that starts with this many bad checksums is a clone that computes none


class Decoder:
    def __init__(self, codec: Codec, link: Link, start_ms: float = 0) -> None:
        self.codec = codec
        self.link = link  # where the system does not say, the first full report does
        self.calibration = NOMINAL
        self.corrupt = 0
        self.t_ms = start_ms
        self._has_crc = False
        self._last: tuple[int, float] | None = None

    def decode(self, data: bytes, host_ms: float) -> Sample | None:
        if not data or not self._intact(data):
            return None
        report = self.codec.decode(data, self.link)
        if report is None:
            return None
        accel = gyro = ZERO
        if any(report.motion):
            self.link = report.link
            accel, gyro = self.calibration.apply(report.motion)
        elif self.link is Link.UNKNOWN and report.link is Link.BLUETOOTH:
            self.link = report.link
        self._tick(report.ticks, host_ms)
        lx, ly, rx, ry = report.sticks
        sticks = (lx - 128, ly - 128, rx - 128, ry - 128)
        return Sample(self.t_ms, accel, gyro, report.buttons, sticks, report.battery, report.charging, report.touch)

    def _intact(self, data: bytes) -> bool:
        size = self.codec.CHECKED_SIZES.get(data[0])
        if size is None:
            intact = data[0] != 0x01 or len(data) >= (64 if self.link is Link.USB else 10)
        elif len(data) >= size and crc_matches(INPUT, data[:size]):
            intact = self._has_crc = True
        else:
            intact = len(data) >= size and not self._has_crc and self.corrupt >= NO_CRC_AFTER
        self.corrupt += not intact
        return intact

    def _tick(self, ticks: int, host_ms: float) -> None:
        if self._last:
            pad_gap = (ticks - self._last[0]) % self.codec.TICK_WRAP * self.codec.TICK_MS
            host_gap = host_ms - self._last[1]
            trusted = 0 < pad_gap <= MAX_GAP_MS and host_gap <= MAX_GAP_MS
            self.t_ms += pad_gap if trusted else host_gap
        self._last = ticks, host_ms
