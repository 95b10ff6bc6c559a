"""Rows that the scores file could not take, because it was locked or the disk was full. They wait for another try.

They wait in small files, which outlast the program and need no lock. Where not even those can be written, they wait
in memory.
"""

import json
import os
import time
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from ds4maze import notices
from ds4maze.storage import folders
from ds4maze.storage.tables import NewRow
from ds4maze.storage.whole_files import write_whole

_in_memory: dict[Path, list[NewRow]] = {}  # by the folder that they are meant for


class Waiting(NamedTuple):
    """All that was waiting at one moment."""

    rows: list[NewRow]
    paths: list[Path]


def add(rows: Sequence[NewRow]) -> None:
    _in_memory.setdefault(folders.waiting_scores(), []).extend(rows)


def has_any_in_memory() -> bool:
    return bool(_in_memory.get(folders.waiting_scores()))


def move_to_disk() -> bool:
    """Put those that are in memory into a file, and say whether that worked."""
    folder = folders.waiting_scores()
    if not has_any_in_memory():
        return True
    try:
        write_whole(folder / f"{time.time_ns()}-{os.getpid()}.json", json.dumps(_in_memory[folder]).encode())
    except OSError:
        return False
    del _in_memory[folder]
    return True


def load() -> Waiting:
    """The oldest first. A file that cannot be read is left where it is."""
    folder = folders.waiting_scores()
    waiting = Waiting([], [])
    with suppress(OSError):
        for path in sorted(folder.glob("*.json")):
            if rows := _rows_in(path):
                waiting.rows.extend(rows)
                waiting.paths.append(path)
    waiting.rows.extend(_in_memory.get(folder, []))
    return waiting


def remove(saved: Waiting) -> None:
    """Forget rows that are now in the scores file."""
    _in_memory.pop(folders.waiting_scores(), None)
    for path in saved.paths:
        with suppress(OSError):
            path.unlink()


def _rows_in(path: Path) -> list[NewRow]:
    try:
        rows = [NewRow(table, values) for table, values in json.loads(path.read_bytes())]
        sound_rows = [row for row in rows if row.is_sound]
    except OSError:  # another window may have just moved them in
        return []
    except (ValueError, TypeError, RecursionError):
        sound_rows = []
    if not sound_rows:
        notices.warn(f"the scores in {path} are damaged, and do not count: mend that file, or delete it")
    return sound_rows
