"""A saved ds4rd log plays."""

import io
import os
from collections.abc import Iterator

from ds4input import Sample
from ds4input.logs import Log
from ds4input.shared import system
from ds4input.shared.text import STDIN, as_text, open_binary
from ds4maze import notices
from ds4maze.engine.definition import SomeDefinition
from ds4maze.engine.game import Game
from ds4maze.engine.script import Script
from ds4maze.errors import BadInput
from ds4maze.input.options import STANDARD_INPUT
from ds4maze.input.sources.log_script import log_script
from ds4maze.input.sources.source import Source
from ds4maze.storage.settings import Settings


class LogFileSource(Source):
    """Reads the log on the main thread, from its start for each game. A headless game reads a pipe this way too.

    Making one raises InputError for a log that cannot steer.
    """

    label = "log"

    def __init__(self, stream: io.BufferedReader, name: str, columns: str | None, settings: Settings) -> None:
        self._text = as_text(stream, name)
        self._columns = columns
        self._settings = settings
        self._log = Log(self._text, name, columns)
        self._log.check()
        self._used = False

    def script(self, definition: SomeDefinition, game: Game) -> Script:
        return log_script(self.samples(), self._settings)

    def samples(self) -> Iterator[Sample]:
        if self._used:
            self._text.seek(0)
            self._log = Log(self._text, self._log.name, self._columns)
        self._used = True
        return self._log.samples()

    def close(self) -> None:
        pass_on_warnings(self._log)
        self._text.close()


def open_stream(path: str) -> tuple[io.BufferedReader, str]:
    """A log's bytes, and the name for messages about it."""
    if path != STANDARD_INPUT:
        return open_binary(path), path
    if not system.stdin_is_piped():
        raise BadInput("no log is piped in: try `ds4rd -t -g | ds4maze`")
    return io.BufferedReader(io.FileIO(os.dup(0))), STDIN  # a copy, which frees descriptor 0 for the keyboard


def pass_on_warnings(log: Log) -> None:
    for warning in log.warnings:
        notices.warn(f"{log.name}: {warning}")
