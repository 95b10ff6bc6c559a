"""One open pad: its calibration is read, and its reports are decoded."""

import time
from contextlib import suppress

from ds4input.pads import calibration
from ds4input.pads.decoder import Decoder
from ds4input.pads.report import FEATURE, Feedback, Link, crc_matches
from ds4input.pads.transport import Backend, Device
from ds4input.sample import Sample

READ_TIMEOUT_MS = 100
_TRIES = 3  # while Steam asks for reports too, an answer can be to its question


class Connection:
    def __init__(self, backend: Backend, device: Device, start_ms: float = 0) -> None:
        self.device = device
        self.decoder = Decoder(device.model.codec, device.link, start_ms)
        self._transport = backend.open(device)
        self._calibrate()  # on Bluetooth this also switches motion on
        self._started = False

    @property
    def calibrated(self) -> bool:
        return self.decoder.calibration is not calibration.NOMINAL

    def read(self) -> Sample | None:
        """The next sample, or None after a timeout or a useless report. Raises OSError once unplugged."""
        data = self._transport.read(READ_TIMEOUT_MS)
        sample = self.decoder.decode(data, time.perf_counter() * 1000)
        if sample and not self._started:
            self._started = True
            if not self.calibrated:  # a dongle has none to give until its pad links
                self._calibrate()
            if not sample.has_motion:  # some systems switch motion on only after an output report
                self.send(Feedback())
        return sample

    def send(self, feedback: Feedback) -> None:
        """Best effort: a pad that takes no output still plays."""
        if self.decoder.link is not Link.UNKNOWN:
            with suppress(OSError, ValueError):
                self._transport.send(feedback, self.decoder.link)

    def close(self) -> None:
        with suppress(OSError):
            self._transport.close()

    def _calibrate(self) -> None:
        link = self.decoder.link
        for report_id, size in self.decoder.codec.calibration_reports(link):
            # The exact size first: a larger request silences some pads, but some systems insist on it.
            for asked in (*[size] * _TRIES, 64):
                with suppress(OSError):
                    report = self._transport.feature(report_id, asked)[:size]
                    unchecked = link is not Link.BLUETOOTH or not any(report[37:])
                    if report[:1] == bytes([report_id]) and (unchecked or crc_matches(FEATURE, report)):
                        if found := calibration.parse(report):
                            self.decoder.calibration = found
                            return
                        break
