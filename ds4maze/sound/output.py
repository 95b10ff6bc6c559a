"""Plays a mixer through miniaudio. The stream runs only while there is something to hear."""

import threading
import time
from array import array
from collections.abc import Generator

import miniaudio

from ds4maze.sound import watchdog
from ds4maze.sound.mixer import Mixer
from ds4maze.sound.request import Request
from ds4maze.sound.synthesis import RATE_HZ, Samples

_BLOCK_MS = 30
_LINGER_S = 1.5  # of silence before the stream stops, since another sound often follows
_CHECK_S = 0.25
_PATIENCE_S = 4.0  # a device that does nothing for this long has gone. A wireless one can take seconds to wake


class Output:
    """The default device. Making one raises if there is none."""

    def __init__(self) -> None:
        real_backends = [backend for backend in miniaudio.Backend if backend.name not in ("NULL", "CUSTOM")]
        self._device = miniaudio.PlaybackDevice(
            miniaudio.SampleFormat.FLOAT32,
            nchannels=1,
            sample_rate=RATE_HZ,
            buffersize_msec=_BLOCK_MS,
            backends=real_backends,
            app_name="ds4maze",
        )
        self._mixer = Mixer()
        self._changed = threading.Condition()  # its lock guards the mixer, which the device's thread uses too
        self._blocks_taken = 0
        self._last_sound_s = 0.0

    def handle(self, request: Request) -> None:
        """Call this from any thread."""
        with self._changed:
            self._mixer.handle(request)
            self._changed.notify()

    def run(self) -> None:
        """Play for ever. If the device fails, this raises or ends the process."""
        while True:
            with self._changed:
                self._changed.wait_for(lambda: not self._mixer.is_silent)
            self._play_until_silent()

    def _play_until_silent(self) -> None:
        stream = self._stream()
        next(stream)
        watchdog.restart(_PATIENCE_S)
        self._device.start(stream)
        while not self._mixer.is_silent or time.monotonic() - self._last_sound_s < _LINGER_S:
            blocks_before = self._blocks_taken
            time.sleep(_CHECK_S)
            if self._blocks_taken > blocks_before:
                watchdog.restart(_PATIENCE_S)
        self._device.stop()
        watchdog.stop()

    def _stream(self) -> Generator[Samples, int, None]:
        """miniaudio sends the number of samples that it wants, on the device's thread."""
        length = yield array("f")
        while True:
            with self._changed:
                if not self._mixer.is_silent:
                    self._last_sound_s = time.monotonic()
                block = self._mixer.take(length)
            self._blocks_taken += 1
            length = yield block
