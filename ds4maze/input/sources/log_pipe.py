"""A ds4rd log on a pipe plays. A thread reads it, so that the keyboard works whatever the pipe does.

Lines that keep arriving in real time are a live pad, and the newest one steers. Lines that run ahead of their stamps
are played like a file. Until it is known which they are, they are buffered.
"""

import io
import queue
import time
from collections.abc import Iterator
from dataclasses import replace

from ds4input import InputError, Sample
from ds4input.logs import LINE_MS, Log
from ds4input.pads import PadStatus
from ds4input.shared import system
from ds4input.shared.text import as_text
from ds4maze.engine.definition import SomeDefinition
from ds4maze.engine.game import Game
from ds4maze.engine.script import NotReady, Script
from ds4maze.input.events import Wait
from ds4maze.input.pad import PlayerPad
from ds4maze.input.player import Player
from ds4maze.input.sources.log_file import pass_on_warnings
from ds4maze.input.sources.log_script import log_script
from ds4maze.input.sources.source import Source
from ds4maze.storage.settings import Settings

BUFFERED_SAMPLES = 8192  # more than a live pipe can have piled up before we started
TRIAL_S = 0.25  # for this long the lines must trickle in to count as live
MOST_AHEAD_S = 0.1  # a line that comes this much sooner than its stamp says starts that time again
SILENCE_S = 1.0  # a live pipe that sends nothing for this long counts as unplugged


class LogPipeSource(Source):
    """Starts as a file that is not ready yet, and becomes live if its lines prove to be."""

    label = "log"
    ready = False

    def __init__(self, stream: io.BufferedReader, name: str, columns: str | None, settings: Settings) -> None:
        self._stream = stream
        self._name = name
        self._columns = columns
        self._settings = settings
        self._buffer: queue.Queue[Sample] = queue.Queue(BUFFERED_SAMPLES)
        self._log: Log | None = None
        self._error: InputError | None = None
        self._attached = False
        self._ended = False
        self._heard_at_s = 0.0

    # On the main thread.

    def attach(self, player: Player, wait: Wait) -> None:
        if not self._attached:
            self._attached = True
            player.pad.expect_log()
            system.start_thread(lambda: self._read(player.pad))

    def script(self, definition: SomeDefinition, game: Game) -> Script | None:
        return None if self.live else log_script(self.samples(), self._settings)

    def samples(self) -> Iterator[Sample | NotReady]:
        while not self._ended or not self._buffer.empty():
            try:
                yield self._buffer.get_nowait()
            except queue.Empty:
                yield NotReady.AWAITING_INPUT
        self.raise_if_failed()
        self.exhausted = True

    def raise_if_failed(self) -> None:
        if self._error:
            raise self._error

    def close(self) -> None:
        if self._log and not self._log.fault:
            pass_on_warnings(self._log)

    # On the thread that reads.

    def _read(self, pad: PlayerPad) -> None:
        try:
            self._log = Log(as_text(self._stream, self._name), self._name, self._columns)
            samples = self._log.samples()
            system.start_thread(lambda: self._watch_for_silence(pad))
            if self._buffer_until_live(samples, pad, stamped="t" in self._log.layout):
                self._act_as_pad(samples, pad, self._log.ambiguous)
        except InputError as error:
            self._error = error
        self._ended = True
        self.ready = True
        self.exhausted = self.live
        pad.wake_main_thread()

    def _buffer_until_live(self, samples: Iterator[Sample], pad: PlayerPad, stamped: bool) -> bool:
        """Returns true as soon as the samples prove to be live, and false if they end first."""
        trial_start_s = 0.0  # by our clock
        trial_start_stamp_s = 0.0  # by theirs
        last_ms = 0.0
        has_been_full = False  # from then on it is we who set the pace, so a trickle proves nothing
        for sample in samples:
            now_s = time.monotonic()
            stamp_s = sample.t_ms / 1000
            if not stamped:
                stamp_s /= LINE_MS  # such lines count as 16 ms each, but may really come each millisecond
            stalled = now_s - self._heard_at_s > (sample.t_ms - last_ms) / 1000 + TRIAL_S
            ran_ahead = stamp_s - trial_start_stamp_s > now_s - trial_start_s + MOST_AHEAD_S
            if stalled or ran_ahead:
                trial_start_s, trial_start_stamp_s = now_s, stamp_s
            last_ms = sample.t_ms
            self._heard_at_s = now_s
            has_been_full = has_been_full or self._buffer.full()
            if now_s - trial_start_s > TRIAL_S and not has_been_full:
                return True
            self._buffer.put(sample)
            if self._buffer.qsize() == 1:  # the game may be waiting for it
                pad.wake_main_thread()
        return False

    def _act_as_pad(self, samples: Iterator[Sample], pad: PlayerPad, ambiguous: bool) -> None:
        self.label = ""
        self.live = True
        self.ready = True
        for sample in samples:
            self._heard_at_s = time.monotonic()
            if not pad.sample:
                pad.on_status(PadStatus("ds4rd pipe"))
            if ambiguous:  # what we take for Circle may be the d-pad, and must not lead out of the game
                sample = replace(sample, buttons=sample.buttons - {"circle"})
            pad.on_sample(sample)

    # On a thread of its own.

    def _watch_for_silence(self, pad: PlayerPad) -> None:
        """Waits long enough for a live pipe to prove so, and lets play start. Then notices if the pipe goes silent."""
        time.sleep(2 * TRIAL_S)
        self.ready = True
        pad.wake_main_thread()
        while not self._ended:
            time.sleep(SILENCE_S / 4)
            if pad.sample and time.monotonic() - self._heard_at_s > SILENCE_S and not self._ended:
                pad.on_status(PadStatus(problem="the pipe has gone silent"))
