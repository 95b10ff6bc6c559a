"""One open Sony pad. Both backends use this, and differ only in the transport that they give it."""

import time

from ds4input.pads.backend import Device, Feedback, Link
from ds4input.pads.sony import calibration, dualsense
from ds4input.pads.sony.decoder import Decoder
from ds4input.pads.sony.features import FeatureRequests
from ds4input.pads.sony.models import DUALSENSE, DUALSHOCK_V1, MODELS
from ds4input.pads.sony.report import address_in
from ds4input.pads.sony.transport import Transport
from ds4input.pads.sony.writer import FeedbackWriter
from ds4input.sample import Sample

READ_TIMEOUT_MS = 100


class SonyConnection:
    """Fetches a pad's calibration, turns its reports into samples, and passes on its feedback.

    `Connection`, in pads/backend.py, describes the public names of this class.
    """

    def __init__(self, transport: Transport, device: Device, start_ms: float = 0) -> None:
        model = MODELS[device.product_id]
        self._transport = transport
        self._product_id = device.product_id
        self._start_ms = start_ms
        self._decoder = Decoder(model.codec, device.link, start_ms)
        self._writer = FeedbackWriter(transport, model)
        self._features = FeatureRequests(transport)
        self._has_read_sample = False
        self._address: str | None = None
        self._may_be_animating = model.codec.LIGHT_ANIMATION_MS > 0
        self._features.start(self._fetch_features)  # on Bluetooth, this also makes the pad start sending motion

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
        if sample is None:
            return None
        if not self._has_read_sample:
            self._has_read_sample = True
            if not self.calibrated:  # a dongle has no calibration to give until its pad has linked to it
                self._features.start(self._fetch_features)
            if not sample.has_motion:  # on some systems the pad starts sending motion only after an output report
                self.send(Feedback())
        if self._may_be_animating:
            self._reclaim_light_after_animation(sample)
        return sample

    def ask_address(self) -> str | None:
        if self._address is None:
            self._features.start(self._fetch_address)
        return self._address

    def send(self, feedback: Feedback) -> None:
        if self.link is Link.UNKNOWN:  # the form of an output report depends on the link
            return
        may_be_clone = self._product_id == DUALSHOCK_V1 or not self.calibrated
        self._writer.send(feedback, self.link, may_be_clone)

    def close(self) -> None:
        self._features.close()

    def _reclaim_light_after_animation(self, sample: Sample) -> None:
        """A pad that has just linked by Bluetooth may ignore colours until its own animation is over."""
        animation_ms = self._decoder.codec.LIGHT_ANIMATION_MS
        awake_ms = self._decoder.pad_ms or 0  # the pad's clock starts when it is switched on
        open_ms = sample.t_ms - self._start_ms  # in case that clock is stuck
        if max(awake_ms, open_ms) >= animation_ms:
            self._may_be_animating = False
            if self.link is Link.BLUETOOTH:
                self._writer.reclaim_light(self.link)

    def _fetch_features(self) -> None:
        """Ask for the pad's calibration and, if its rumble depends on it, its firmware. This runs on another thread."""
        for report_id, size in self._decoder.codec.calibration_reports(self.link):
            found = calibration.parse(self._features.fetch(report_id, size, self.link))
            if found is not None:
                self._decoder.calibration = found
                break
        if self._product_id == DUALSENSE:
            firmware = self._features.fetch(*dualsense.FIRMWARE_REPORT, self.link)
            if (rumble_mode := dualsense.rumble_mode_of(firmware)) is not None:
                self._writer.rumble_mode = rumble_mode

    def _fetch_address(self) -> None:
        """This runs on another thread."""
        reports = (self._features.fetch(*report, self.link) for report in self._decoder.codec.ADDRESS_REPORTS)
        self._address = next(filter(None, map(address_in, reports)), "")
