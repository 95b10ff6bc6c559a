"""Writes a run to files as it is played. A full disk costs the recording and a warning, never the game."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TextIO

from ds4input.shared import system
from ds4maze import notices
from ds4maze.engine import schema
from ds4maze.engine.game import Outcome
from ds4maze.engine.match import Match
from ds4maze.engine.recording import Header, Recorder
from ds4maze.engine.run import Run
from ds4maze.storage import folders


class RecordingWriter:
    """One file that is being written. It never raises: after an error it warns and writes no more."""

    def __init__(self, path: Path, overwrite: bool = False) -> None:
        self.path = path
        self.complete = True  # no line has been lost
        self._file: TextIO | None = None
        try:
            self._file = path.open("w" if overwrite else "x", encoding="utf-8", newline="\n", buffering=1)
            system.mark_in_use(self._file.fileno())
        except OSError as error:
            self._give_up(error)

    def write(self, text: str) -> None:
        try:
            if self._file:
                self._file.write(text)
        except OSError as error:
            self._give_up(error)

    def close(self) -> None:
        file, self._file = self._file, None
        if file:
            with suppress(OSError):  # each line has already been flushed, or warned of
                file.close()

    def _give_up(self, error: OSError) -> None:
        is_kept_run = self.path.is_relative_to(folders.recent_runs()) or self.path.is_relative_to(folders.races())
        place = self.path.parent if is_kept_run else self.path  # so that many games get one warning
        notices.warn(f"the game was not wholly recorded in {place}: {error.strerror}")
        self.complete = False
        self.close()


@contextmanager
def recorded(match: Match, run: Run, files: Sequence[RecordingWriter | None]) -> Iterator[None]:
    """Record a run to each of the files that is not None, for as long as the block lasts, and then close them.

    A game that is still in play when the block is left, by a key or by a signal, ends as quit.
    """
    writers = [writer for writer in files if writer]

    def write(line: str) -> None:
        for writer in writers:
            writer.write(line)

    recorder = Recorder(write, Header(match.definition.name, match.seed, match.label, schema.dump(match.setup)))
    if writers:
        run.recorder = recorder
    try:
        yield
    finally:
        run.game.end(Outcome.QUIT)
        recorder.record_result(run.game)
        for writer in writers:
            writer.close()
            if recorder.full:
                writer.complete = False
                notices.warn("the recording stopped at its limit of 24 hours")
