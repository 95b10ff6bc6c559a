"""The order of the recent games and races, and which of them may be removed to make room.

Each is named by a stamp. That is the time in nanoseconds, or one more than the last stamp if the clock has gone back.
"""

import os
import re
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path

from ds4input.shared import system
from ds4maze.storage import folders

_NAME = re.compile(r"([0-9]{1,30})-[0-9]+(\.jsonl)?")
_JUST_MADE_S = 1.0  # an empty file that is newer than this may be one that another window is opening


def stamp_of(path: Path) -> int:
    """0 for a file that the player has put there."""
    found = _NAME.fullmatch(path.name)
    return int(found[1]) if found else 0


def stamped_in(folder: Path) -> list[Path]:
    """The newest first. A folder that cannot be read has none."""
    paths = [folder / entry.name for entry in folders.entries_in(folder)]
    return sorted(filter(stamp_of, paths), key=stamp_of, reverse=True)


def next_name() -> str:
    """A name that comes after that of every game and race."""
    return f"{max(time.time_ns(), _last_stamp() + 1):019}-{os.getpid()}"


def move_to_end(path: Path) -> Path:
    """Make a game or race that has just ended the last, if another window has begun any since. Returns its path."""
    if stamp_of(path) < _last_stamp():
        with suppress(OSError):
            return path.rename(path.with_name(next_name() + path.suffix))
    return path


def surplus(folder: Path, most: int, recordings_of: Callable[[Path], Sequence[Path]]) -> list[Path]:
    """What to remove to leave `most`: first any that a full disk left empty, and then the oldest.

    One that is still being recorded is spared.
    """
    newest_first = stamped_in(folder)
    if len(newest_first) <= most:
        return []
    by_worth = sorted(newest_first, key=lambda path: _was_left_empty(path, recordings_of(path)))
    return [path for path in by_worth[most:] if not any(map(system.is_in_use, recordings_of(path)))]


def _last_stamp() -> int:
    return max(map(stamp_of, stamped_in(folders.recent_runs()) + stamped_in(folders.races())), default=0)


def _was_left_empty(path: Path, recordings: Sequence[Path]) -> bool:
    try:
        is_just_made = abs(time.time() - path.stat().st_mtime) < _JUST_MADE_S
        return not is_just_made and not any(recording.stat().st_size for recording in recordings)
    except OSError:
        return False
