"""Copies of a game as it was at moments of a replay, so that going back need not play it all again."""

import io
import pickle
import zlib
from array import array
from bisect import bisect_right
from contextlib import suppress
from tempfile import SpooledTemporaryFile
from typing import Generic, TypeVar

from ds4maze.engine.game import Setup

MOST_BYTES_IN_MEMORY = 4 * 1024 * 1024
_MOST_BYTES_TO_COMPRESS = 256 * 1024  # more would hold up a frame

StateT = TypeVar("StateT")


class Snapshots(Generic[StateT]):
    """Keeps states in order of time: the first few megabytes in memory, and then all in a file that has no name.

    They are pickles, which is safe since only this object ever writes or reads them. The parts of the setup never
    change, so they are referred to and not copied: a huge board costs only the rows that differ.
    """

    def __init__(self, setup: Setup) -> None:
        self.times_ms = array("q")
        self._ends = array("q", [0])  # where each snapshot starts in the file, and where the last one ends
        self._file = SpooledTemporaryFile(MOST_BYTES_IN_MEMORY)  # noqa: SIM115 (it is open until `close`)
        self._is_full = False
        self._constants: dict[int, object] = {}  # by their ids
        self._note_constant(setup)

    def add(self, t_ms: int, state: StateT) -> None:
        """Once the disk is full no more are kept, which only makes seeking slower."""
        if self._is_full:
            return
        data = self._dump(state)
        level = 1 if len(data) <= _MOST_BYTES_TO_COMPRESS else 0
        try:
            self._file.seek(self._ends[-1])
            self._file.write(zlib.compress(data, level))
            self._file.flush()
        except OSError:
            self._is_full = True
            return
        self.times_ms.append(t_ms)
        self._ends.append(self._file.tell())

    def count_until(self, t_ms: int) -> int:
        """Of those at or before a time."""
        return bisect_right(self.times_ms, t_ms)

    def latest_until(self, t_ms: int) -> StateT | None:
        """A new copy of the last state at or before a time, if there is one that can be read."""
        count = self.count_until(t_ms)
        if not count:
            return None
        start, end = self._ends[count - 1], self._ends[count]
        try:
            self._file.seek(start)
            return self._load(zlib.decompress(self._file.read(end - start)))
        except (OSError, zlib.error):
            return None

    def close(self) -> None:
        with suppress(OSError):
            self._file.close()

    def _note_constant(self, value: object) -> None:
        if isinstance(value, str | tuple):
            self._constants[id(value)] = value
        if isinstance(value, tuple):
            for part in value:
                self._note_constant(part)

    def _dump(self, state: StateT) -> bytes:
        constants = self._constants

        class Writer(pickle.Pickler):
            def persistent_id(self, value: object) -> int | None:
                return id(value) if id(value) in constants else None

        data = io.BytesIO()
        Writer(data, pickle.HIGHEST_PROTOCOL).dump(state)
        return data.getvalue()

    def _load(self, data: bytes) -> StateT:
        constants = self._constants

        class Reader(pickle.Unpickler):
            def persistent_load(self, key: int) -> object:
                return constants[key]

        state: StateT = Reader(io.BytesIO(data)).load()
        return state
