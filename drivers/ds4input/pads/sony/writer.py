"""Write the output reports that set a pad's motors and light, in the way that its model needs."""

import threading
from contextlib import suppress

from ds4input.pads.backend import Feedback, Link
from ds4input.pads.output import RESTING_LIGHT
from ds4input.pads.sony.models import Model
from ds4input.pads.sony.transport import Transport


class FeedbackWriter:
    """Sends feedback to one pad, from any thread. A failure to write is ignored."""

    def __init__(self, transport: Transport, model: Model) -> None:
        self.rumble_mode = model.rumble_mode  # the pad's firmware may show a better one
        self._transport = transport
        self._codec = model.codec
        self._lock = threading.Lock()  # keeps the reports in order, and guards the fields below
        self._last = Feedback()
        self._light_is_set_up = False

    def send(self, feedback: Feedback, link: Link, may_be_clone: bool) -> None:
        """Set the motors and the light."""
        with self._lock:
            drives_motors = _is_rumbling(feedback) or _is_rumbling(self._last)
            if feedback.light is None and drives_motors and may_be_clone and self._codec.CLONES_RUMBLE_ONLY_WITH_LIGHT:
                # The light's colour cannot be read, so give it the one that it most likely has.
                feedback = feedback._replace(light=self._last.light or RESTING_LIGHT)
            self._last = feedback
            setup = []
            if feedback.light and not self._light_is_set_up:
                self._light_is_set_up = True
                setup = self._codec.light_setup_reports(link)
            self._write(setup, link)

    def reclaim_light(self, link: Link) -> None:
        """Send the colour again, if there is one, now that the pad's start-up animation is over."""
        with self._lock:
            if self._last.light:
                self._write(self._codec.light_reset_reports(link), link)

    def _write(self, first_reports: list[bytes], link: Link) -> None:
        """Write these reports, and then the last feedback."""
        for report in [*first_reports, self._transport.encode(self._last, link, self.rumble_mode)]:
            with suppress(OSError, ValueError):
                self._transport.write(report)


def _is_rumbling(feedback: Feedback) -> bool:
    return feedback.weak > 0 or feedback.strong > 0
