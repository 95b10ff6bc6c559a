"""A log on a pipe, read by a thread so that the keyboard works whatever the pipe does.

Lines that keep arriving in real time are a live pad. Lines that run ahead of their stamps are a file.
"""

import io
import queue
import time
from argparse import Namespace
from collections.abc import Iterator
from dataclasses import replace

from ds4input import InputError, Sample
from ds4input.logs import LINE_MS, Log
from ds4input.shared import system
from ds4input.shared.text import as_text
from ds4maze.app.inputs import Inputs
from ds4maze.app.pad import News
from ds4maze.app.settings import Settings
from ds4maze.app.sources import Source, log_script, warn_of
from ds4maze.engine.definition import SomeDefinition
from ds4maze.engine.game import Game
from ds4maze.engine.script import NotReady, Script

BUFFER = 8192  # samples: more than a live pipe can have piled up before we started
TRIAL_S = 0.25  # for this long the lines must trickle in, never far ahead, to count as live
AHEAD_S = 0.1
SILENCE_S = 1.0


class LogPipe(Source):
    label = "log"
    has_menu = False

    def __init__(self, args: Namespace, settings: Settings, stream: io.BufferedReader, name: str) -> None:
        super().__init__(args)
        self.live = self.ready = False
        self._settings, self._stream, self._name = settings, stream, name
        self._buffer: queue.Queue[Sample] = queue.Queue(BUFFER)
        self._inputs: Inputs | None = None
        self._log: Log | None = None
        self._error: InputError | None = None
        self._ended = False
        self._heard_at = 0.0

    def attach(self, inputs: Inputs) -> None:
        if not self._inputs:
            self._inputs = inputs
            system.start_thread(lambda: self._read(inputs))

    def script(self, kind: SomeDefinition, game: Game) -> Script | None:
        return None if self.live else log_script(self.samples(), self._settings)

    def samples(self) -> Iterator[Sample | NotReady]:
        while not self._ended or not self._buffer.empty():
            try:
                yield self._buffer.get_nowait()
            except queue.Empty:
                yield NotReady.AWAITING_INPUT
        self.check()
        self.spent = True

    def check(self) -> None:
        if self._error:
            raise self._error

    def close(self) -> None:
        if self._log and not self._log.fault:
            warn_of(self._log)

    def _read(self, inputs: Inputs) -> None:
        try:
            self._log = Log(as_text(self._stream, self._name), self._name, self.args.columns)
            samples = self._log.samples()
            system.start_thread(lambda: self._watch(inputs))
            if self._trial(samples, inputs, stamped="t" in self._log.layout):
                self._follow(samples, inputs, self._log.ambiguous)
        except InputError as error:
            self._error = error
        self._ended = self.ready = True
        self.spent = self.live
        inputs.post(None)

    def _trial(self, samples: Iterator[Sample], inputs: Inputs, stamped: bool) -> bool:
        """Buffer the samples until they prove to be live, if they ever do."""
        since_s = since_stamp_s = last_ms = 0.0
        flooded = False
        for sample in samples:
            now = time.monotonic()
            stamp_s = sample.t_ms / (1000 if stamped else 1000 * LINE_MS)  # unstamped lines may come each ms
            stalled = now - self._heard_at > (sample.t_ms - last_ms) / 1000 + TRIAL_S
            last_ms = sample.t_ms
            if stalled or stamp_s - since_stamp_s > now - since_s + AHEAD_S:
                since_s, since_stamp_s = now, stamp_s
            self._heard_at = now
            flooded |= self._buffer.full()  # from now on it is we who set the pace
            if now - since_s > TRIAL_S and not flooded:
                return True
            self._buffer.put(sample)
            if self._buffer.qsize() == 1:
                inputs.post(None)
        return False

    def _follow(self, samples: Iterator[Sample], inputs: Inputs, ambiguous: bool) -> None:
        self.label, self.live, self.ready = "", True, True
        for sample in samples:
            self._heard_at = time.monotonic()
            if not inputs.pad.sample:
                inputs.pad.on_news(News("ds4rd pipe"))
            if ambiguous:  # what we take for Circle may be the d-pad, and must not lead out of the game
                sample = replace(sample, buttons=sample.buttons - {"circle"})
            inputs.pad.on_sample(sample)

    def _watch(self, inputs: Inputs) -> None:
        """Lets play start once the trial has had its chance, and notices a live pipe going silent."""
        time.sleep(2 * TRIAL_S)
        self.ready = True
        inputs.post(None)
        while not self._ended:
            time.sleep(SILENCE_S / 4)
            if inputs.pad.sample and time.monotonic() - self._heard_at > SILENCE_S and not self._ended:
                inputs.pad.on_news(News(problem="the pipe has gone silent"))
