"""One open Sony pad. Both backends use this, and differ only in the transport that they give it."""

import time
from contextlib import suppress
from typing import Protocol

from ds4input.pads.backend import Device, Feedback, Link
from ds4input.pads.sony import calibration
from ds4input.pads.sony.crc import FEATURE, crc_matches
from ds4input.pads.sony.decoder import Decoder
from ds4input.pads.sony.models import MODELS
from ds4input.sample import Sample

READ_TIMEOUT_MS = 100

_EXACT_SIZE_TRIES = 3  # while Steam asks the pad for reports too, we can get the answer to its question
_LARGE_REQUEST_SIZE = 64
_CALIBRATION_CRC_AT = 37


class Transport(Protocol):
    """Moves reports to and from one pad, through some HID library. Its methods raise OSError once the pad has gone."""

    def read(self, timeout_ms: int) -> bytes:
        """Return the next input report, or no bytes if none came in time."""

    def feature(self, report_id: int, size: int) -> bytes:
        """Ask the pad for a feature report. The size and the answer both include the ID."""

    def send(self, feedback: Feedback, link: Link) -> None:
        """Write the output reports that set the motors and the light."""

    def close(self) -> None:
        """Release the pad."""


class SonyConnection:
    """Fetches a pad's calibration, and then turns its reports into samples.

    `Connection`, in pads/backend.py, describes the public names of this class.
    """

    def __init__(self, transport: Transport, device: Device, start_ms: float = 0) -> None:
        self._transport = transport
        self._decoder = Decoder(MODELS[device.product_id].codec, device.link, start_ms)
        self._has_read_sample = False
        self._calibrate()  # on Bluetooth, this request also makes the pad start sending motion

    @property
    def link(self) -> Link:
        return self._decoder.link

    @property
    def calibrated(self) -> bool:
        return self._decoder.calibration is not calibration.NOMINAL

    @property
    def corrupt(self) -> int:
        return self._decoder.corrupt

    def read(self) -> Sample | None:
        data = self._transport.read(READ_TIMEOUT_MS)
        sample = self._decoder.decode(data, time.perf_counter() * 1000)
        if sample is not None and not self._has_read_sample:
            self._has_read_sample = True
            if not self.calibrated:  # a dongle has no calibration to give until its pad has linked to it
                self._calibrate()
            if not sample.has_motion:  # on some systems the pad starts sending motion only after an output report
                self.send(Feedback())
        return sample

    def send(self, feedback: Feedback) -> None:
        if self.link is Link.UNKNOWN:  # the form of an output report depends on the link
            return
        with suppress(OSError, ValueError):
            self._transport.send(feedback, self.link)

    def close(self) -> None:
        with suppress(OSError):
            self._transport.close()

    def _calibrate(self) -> None:
        """Give the decoder the pad's own calibration, if the pad has a believable one."""
        for report_id, size in self._decoder.codec.calibration_reports(self.link):
            found = calibration.parse(self._fetch_feature(report_id, size))
            if found is not None:
                self._decoder.calibration = found
                return

    def _fetch_feature(self, report_id: int, size: int) -> bytes:
        """Ask for a calibration report until an undamaged one comes. Return no bytes if none does."""
        # Ask for the exact size first. A larger request silences some pads, but some systems insist on it.
        request_sizes = [size] * _EXACT_SIZE_TRIES + [_LARGE_REQUEST_SIZE]
        for request_size in request_sizes:
            try:
                report = self._transport.feature(report_id, request_size)[:size]
            except OSError:
                continue
            if self._is_good_answer(report, report_id):
                return report
        return b""

    def _is_good_answer(self, report: bytes, report_id: int) -> bool:
        if not report or report[0] != report_id:
            return False
        has_crc = self.link is Link.BLUETOOTH and any(report[_CALIBRATION_CRC_AT:])
        return not has_crc or crc_matches(FEATURE, report)
