"""What a list says about a recording. It comes from the file's first and last lines alone, so it is quick to find."""

import io
import json
import os
from pathlib import Path
from typing import NamedTuple

from ds4input import InputError
from ds4input.shared.text import open_text
from ds4maze.engine.match import Match
from ds4maze.engine.recording import Check, read_entries, read_header, result_in
from ds4maze.errors import BadInput
from ds4maze.storage.recording_files import match_of

_TAIL_BYTES = 64 * 1024  # the result of the largest board fits in this
_MOST_SMALL_SETUP_CHARS = 20_000


class RunSummary(NamedTuple):
    """A file that cannot be read has a `fault` and no match."""

    match: Match | None = None
    result: Check | None = None  # None where the file was cut short
    is_small: bool = False  # its board is quick to set up
    is_empty: bool = False
    fault: str = ""


def summarise(path: Path) -> RunSummary:
    """Never raises. Damage between the first line and the last shows only when the whole file is loaded."""
    try:
        if not path.stat().st_size:
            return RunSummary(is_empty=True, fault="The file is empty.")
        with open_text(path) as text:
            header = read_header(text)
        is_small = len(json.dumps(header.setup)) <= _MOST_SMALL_SETUP_CHARS
        return RunSummary(match_of(header), _result_in(path), is_small)
    except (BadInput, InputError, UnicodeError, OSError) as error:
        return RunSummary(fault=fault_in(path, error))


def fault_in(path: Path, error: Exception) -> str:
    """A sentence on what went wrong with a file, without its long path."""
    cause = error.strerror if isinstance(error, OSError) else str(error)
    cause = str(cause).removeprefix(f"{path} cannot be replayed: ").removeprefix(f"{path}: ")
    return f"It cannot be replayed: {cause.replace(str(path), 'the file')}."


def _result_in(path: Path) -> Check | None:
    with path.open("rb") as file:
        file.seek(max(0, file.seek(0, os.SEEK_END) - _TAIL_BYTES))
        last_line = file.read().rstrip().rpartition(b"\n")[2].decode(errors="replace")
    try:
        entry = next(read_entries(io.StringIO(last_line)), None)
    except BadInput:  # as the header is, in a file that has no other line
        return None
    return result_in(entry) if entry else None
