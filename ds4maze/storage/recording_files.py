"""Reads recordings from files. `engine/recording.py` has the format, and `recording_writer.py` writes them."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from ds4input.shared.text import open_text
from ds4maze import games
from ds4maze.engine import schema
from ds4maze.engine.match import Match
from ds4maze.engine.playback import Playback
from ds4maze.engine.recording import Check, Entry, Header, read_entries, read_header, result_in
from ds4maze.errors import BadInput


class Recording(NamedTuple):
    """A file that has been read through once. Its entries stay on disk, so it may be of any length."""

    path: Path
    match: Match
    duration_ms: int
    result: Check | None  # None where the file was cut short

    def playback(self, max_ms: int | None = None) -> Playback:
        """Start playing it from the beginning, to its end or to `max_ms`."""
        end_ms = self.duration_ms if max_ms is None else min(self.duration_ms, max_ms)
        return Playback(self.match.start(), self._entries(), str(self.path), end_ms)

    def _entries(self) -> Iterator[Entry]:
        with open_text(self.path) as text:
            read_header(text)
            yield from read_entries(text)


def is_recording(path: Path) -> bool:
    """Whether a file is a recording rather than a log. A pipe can be read only once, so it is taken for a log."""
    if path.exists() and not path.is_file() and not path.is_dir():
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
        raise BadInput(f"{path} cannot be replayed: {error}") from None
    return Recording(path, match, duration_ms, result)


def match_of(header: Header) -> Match:
    if header.game not in games.GAMES:
        raise BadInput(f"it is of a game {header.game[:40]!r}, perhaps from a newer ds4maze")
    definition = games.load(header.game)
    setup = schema.load(definition.setup_type, header.setup, "the setup")
    return Match(definition, header.seed, setup, header.options)
