"""Reads recordings from files. `engine/recording.py` has the format, and `recording_writer.py` writes them."""

import io
import os
from collections.abc import Generator, Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from ds4input.shared.text import open_binary, open_text
from ds4maze import games
from ds4maze.engine import schema
from ds4maze.engine.match import Match
from ds4maze.engine.playback import Playback
from ds4maze.engine.recording import Check, Entry, Header, read_entries, read_header, result_in
from ds4maze.errors import BadInput

MOST_BYTES_CHECKED_FIRST = 64 * 1024  # reading so many takes about a fiftieth of a second
_TAIL_BYTES = 4096  # some dozens of lines


class Recording(NamedTuple):
    """A file whose board and length are known. Its entries stay on disk, so it may be of any length."""

    path: Path
    match: Match
    duration_ms: int
    result: Check | None  # None where the file was cut short

    def end_ms(self, max_ms: int | None) -> int:
        return self.duration_ms if max_ms is None else min(self.duration_ms, max_ms)

    def playback(self, max_ms: int | None = None, entries: Iterable[Entry] | None = None) -> Playback:
        """Start playing it from the beginning, to its end or to `max_ms`. To close the file early, pass `entries`."""
        return Playback(self.match.start(), entries or self.entries(), str(self.path), self.end_ms(max_ms))

    def entries(self) -> Generator[Entry, None, None]:
        with open_text(self.path) as text:
            read_header(text)
            yield from self.blamed_for_faults(read_entries(text))

    def blamed_for_faults(self, entries: Iterable[Entry]) -> Iterator[Entry]:
        """The same entries, but a fault in them names this file."""
        try:
            yield from entries
        except (BadInput, UnicodeError) as error:
            raise _cannot_be_replayed(self.path, error) from None


def is_recording(path: Path) -> bool:
    """Whether a file is a recording rather than a log. A pipe can be read only once, so it is taken for a log."""
    # Those of `os.path` do not raise for a name that cannot be looked up, which `open_text` then explains.
    if os.path.exists(path) and not os.path.isfile(path) and not os.path.isdir(path):  # noqa: PTH110, PTH112, PTH113
        return False
    with open_text(path) as text, suppress(UnicodeError):
        return text.read(64).replace(" ", "").lstrip().startswith('{"')
    return False


def load_recording(path: Path) -> Recording:
    """Reads the whole file, so that damage raises BadInput before any of it plays."""
    duration_ms, result = 0, None
    try:
        with open_text(path) as text:
            match = match_of(read_header(text))
            match.start()  # the rules refuse a setup that cannot be played
            for entry in read_entries(text):
                duration_ms = entry.t_ms
                result = result_in(entry)
    except (BadInput, UnicodeError) as error:
        raise _cannot_be_replayed(path, error) from None
    return Recording(path, match, duration_ms, result)


def open_recording(path: Path) -> Recording:
    """As `load_recording`, but as quick at any length: damage in the middle of a long file raises when it is played."""
    last = _last_entry_if_long(path)
    if not last:
        return load_recording(path)
    try:
        with open_text(path) as text:
            match = match_of(read_header(text))
        match.start()  # the rules refuse a setup that cannot be played
    except (BadInput, UnicodeError) as error:
        raise _cannot_be_replayed(path, error) from None
    return Recording(path, match, last.t_ms, result_in(last))


def match_of(header: Header) -> Match:
    if header.game not in games.GAMES:
        raise BadInput(f"it is of a game {header.game[:40]!r}, perhaps from a newer ds4maze")
    definition = games.load(header.game)
    setup = schema.load(definition.setup_type, header.setup, "the setup")
    return Match(definition, header.seed, setup, header.options)


def _last_entry_if_long(path: Path) -> Entry | None:
    """None for a short file, and for one whose end is damaged or is not in UTF-8."""
    with open_binary(path) as file:
        if os.fstat(file.fileno()).st_size <= MOST_BYTES_CHECKED_FIRST:
            return None
        file.seek(-_TAIL_BYTES, os.SEEK_END)
        whole_lines = file.read().partition(b"\n")[2].decode(errors="replace")
    try:
        entries = list(read_entries(io.StringIO(whole_lines)))
    except BadInput:
        return None
    return entries[-1] if entries else None


def _cannot_be_replayed(path: Path, error: Exception) -> BadInput:
    return BadInput(f"{path} cannot be replayed: {error}")
