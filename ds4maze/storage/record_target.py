"""Chooses the files that `--record FILE` writes: FILE for the first game, then FILE-2 and so on.

A race has a file for each seat: FILE-p1 and FILE-p2 for the first, and then FILE-2-p1 and so on.
"""

import os
from collections.abc import Iterator, Sequence
from itertools import count
from pathlib import Path

from ds4maze import notices
from ds4maze.errors import BadInput
from ds4maze.storage.recording_writer import RecordingWriter

_STANDARD_INPUT = 0


class RecordTarget:
    """Gives a file for each game, or none if `name` is None.

    Making one raises BadInput if the name cannot be written, would be overwritten without `force`, or is one of the
    `inputs` that are being played. `seats` is given if the first game is a race.
    """

    def __init__(self, name: str | None, force: bool, inputs: Sequence[str | None], seats: int | None = None) -> None:
        if name is not None:
            _check_folder(name)
            for first_name in map(str, _seat_paths(Path(name), seats)) if seats else [name]:
                _check(first_name, force, inputs)
        self._path = None if name is None else Path(name)
        self._force = force
        self._checked_seats = seats  # only the files that were checked may be overwritten
        self._has_game = False  # for one player
        self._has_race = False

    def next_writer(self) -> RecordingWriter | None:
        if not self._path:
            return None
        is_first = not self._has_game
        self._has_game = True
        if is_first and self._checked_seats is None:
            return RecordingWriter(self._path, self._force)
        if is_first and not os.path.lexists(self._path):
            return RecordingWriter(self._path)
        path = _first_free(self._path)
        if is_first:
            notices.warn(f"{self._path} exists, so the game is in {path}")
        else:
            notices.warn(f"{self._path} holds the first game; the later ones are beside it, numbered")
        return RecordingWriter(path)

    def next_race_writers(self, seats: int) -> Sequence[RecordingWriter | None]:
        """One for each seat."""
        if not self._path:
            return [None] * seats
        is_first = not self._has_race
        self._has_race = True
        paths = _seat_paths(self._path, seats)
        if is_first and self._force and seats == self._checked_seats:
            return [RecordingWriter(path, overwrite=True) for path in paths]
        if taken := [path for path in paths if os.path.lexists(path)]:
            paths = _first_free_race(self._path, seats)
            if is_first:
                notices.warn(f"{taken[0]} exists, so the race is in {paths[0]} and the files beside it")
            else:
                notices.warn(f"{taken[0]} was not overwritten: the later races are numbered")
        return [RecordingWriter(path) for path in paths]


def _seat_paths(path: Path, seats: int) -> list[Path]:
    return [path.with_stem(f"{path.stem}-p{number}") for number in range(1, seats + 1)]


def _check_folder(name: str) -> None:
    path = Path(name)
    try:
        path.stat()
    except (FileNotFoundError, NotADirectoryError):
        pass
    except OSError as error:
        raise BadInput(f"--record {name} cannot be written: {error.strerror}") from None
    if path.is_dir() or not path.parent.is_dir() or not os.access(path if path.exists() else path.parent, os.W_OK):
        raise BadInput(f"--record {name}: name a file in a folder that exists and can be written")


def _check(name: str, force: bool, inputs: Sequence[str | None]) -> None:
    _check_folder(name)
    path = Path(name)
    if not os.path.lexists(path):
        return
    if is_being_read(path, inputs):
        raise BadInput(f"--record {name} is the file being played: choose another name")
    if not force:
        raise BadInput(f"{name} exists: choose another name, or add --force to overwrite it")


def is_being_read(path: Path, inputs: Sequence[str | None]) -> bool:
    """Whether a file is standard input or one of `inputs`, under any name."""
    return _is_same(path, _STANDARD_INPUT) or any(_is_same(path, other) for other in inputs if other is not None)


def _is_same(path: Path, name_or_descriptor: str | int) -> bool:
    try:
        return os.path.samestat(path.stat(), os.stat(name_or_descriptor))  # noqa: PTH116
    except OSError:
        return False


def _numbered(path: Path) -> Iterator[Path]:
    return (path.with_stem(f"{path.stem}-{number}") for number in count(2))


def _first_free(path: Path) -> Path:
    return next(numbered for numbered in _numbered(path) if not os.path.lexists(numbered))


def _first_free_race(path: Path, seats: int) -> list[Path]:
    races = (_seat_paths(numbered, seats) for numbered in _numbered(path))
    return next(paths for paths in races if not any(map(os.path.lexists, paths)))
