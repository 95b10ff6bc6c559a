"""Recordings on disk: those asked for, the last few games, and the best on each board."""

import os
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import NamedTuple, TextIO

from ds4input import InputError
from ds4input.shared.text import open_text
from ds4maze import games
from ds4maze.app import folders, notices
from ds4maze.engine import schema
from ds4maze.engine.game import Outcome
from ds4maze.engine.match import Match
from ds4maze.engine.playback import Playback
from ds4maze.engine.recording import Check, Entry, Header, Recorder, read_entries, read_header
from ds4maze.engine.run import Run
from ds4maze.errors import BadInput

RECENT_KEPT = 10


class Recording(NamedTuple):
    path: Path
    match: Match
    duration_ms: int
    result: Check | None  # None where the file was cut short

    def playback(self) -> Playback:
        return Playback(self.match.start(), self._entries(), str(self.path), self.duration_ms)

    def _entries(self) -> Iterator[Entry]:
        with open_text(self.path) as text:
            read_header(text)
            yield from read_entries(text)


def is_recording(path: Path) -> bool:
    """A pipe can be read only once, so it is always taken for a log."""
    if path.exists() and not path.is_file() and not path.is_dir():
        return False
    with open_text(path) as text, suppress(UnicodeError):
        return text.read(64).replace(" ", "").lstrip().startswith('{"')
    return False


def load(path: Path) -> Recording:
    """Reads the whole file, so that damage is found before any of it plays."""
    try:
        with open_text(path) as text:
            header = read_header(text)
            if header.game not in games.GAMES:
                raise BadInput(f"it is of a game {header.game[:40]!r}, perhaps from a newer ds4maze")
            kind = games.load(header.game)
            match = Match(kind, header.seed, schema.load(kind.setup_type, header.setup, "the setup"), header.options)
            match.start()
            duration_ms, result = 0, None
            for duration_ms, record in read_entries(text):  # noqa: B007
                result = record if isinstance(record, Check) and record.outcome else None
    except (BadInput, UnicodeError) as error:
        raise BadInput(f"{path} cannot be replayed: {error}") from None
    return Recording(path, match, duration_ms, result)


class Tape:
    """A file being written. A full disk costs the recording, not the game."""

    def __init__(self, path: Path, overwrite: bool = False) -> None:
        self.path = path
        self._file: TextIO | None = None
        with self._guard():
            self._file = path.open("w" if overwrite else "x", encoding="utf-8", newline="\n", buffering=1)
        self.whole = self._file is not None

    def write(self, line: str) -> None:
        if self._file:
            with self._guard():
                self._file.write(line)

    def close(self) -> None:
        file, self._file = self._file, None
        if file:
            with suppress(OSError):  # each line has been flushed, or complained of
                file.close()

    @contextmanager
    def _guard(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            notices.warn(f"the game was not wholly recorded in {self.path.parent}: {error.strerror}")
            self.whole = False
            self.close()


class Shelf:
    """Where `--record` puts a session's games: FILE, then FILE-2 and so on."""

    def __init__(self, name: str | None, force: bool, inputs: list[str | None]) -> None:
        self._path = path = None if name is None else Path(name)
        self._force, self._used = force, False
        if path is None:
            return
        if path.is_dir() or not path.parent.is_dir() or not os.access(path if path.exists() else path.parent, os.W_OK):
            raise BadInput(f"--record {name}: name a file in a folder that exists and can be written")
        if path.exists() and any(_is_same(path, other) for other in (*inputs, 0)):
            raise BadInput(f"--record {name} is the file being played: choose another name")
        if path.exists() and not force:
            raise BadInput(f"{name} exists: choose another name, or add --force to overwrite it")

    def tapes(self) -> list[Tape]:
        if not (path := self._path):
            return []
        if not self._used:
            self._used = True
            return [Tape(path, self._force)]
        free = next(free for n in count(2) if not (free := path.with_stem(f"{path.stem}-{n}")).exists())
        notices.warn(f"{path} holds the first game; the later ones are beside it, numbered")
        return [Tape(free)]


def _is_same(path: Path, other: str | int | None) -> bool:
    """`other` may be a descriptor."""
    try:
        return other is not None and os.path.samestat(path.stat(), os.stat(other))  # noqa: PTH116
    except OSError:
        return False


@contextmanager
def recording(match: Match, run: Run, tapes: list[Tape]) -> Iterator[None]:
    """A run that is left unfinished, by a key or by a signal, is recorded as quit."""

    def write(line: str) -> None:
        for tape in tapes:
            tape.write(line)

    recorder = Recorder(write, Header(match.definition.name, match.seed, match.label, schema.dump(match.setup)))
    run.recorder = recorder if tapes else None
    try:
        yield
    finally:
        run.game.end(Outcome.QUIT)
        recorder.record_result(run.game)
        for tape in tapes:
            tape.whole &= not recorder.full
            tape.close()
        if tapes and recorder.full:
            notices.warn("the recording stopped at its limit of 24 hours")


def recent_tape() -> Tape:
    """Each live game has a file of its own, so that two at once do not collide."""
    folder = folders.recordings() / "recent"
    with suppress(OSError):  # the tape will complain
        folder.mkdir(parents=True, exist_ok=True)
        for old in sorted(folder.glob("*.jsonl"))[: 1 - RECENT_KEPT]:
            old.unlink()
    return Tape(folder / f"{time.time_ns()}-{os.getpid()}.jsonl")


def last() -> Path:
    if found := sorted((folders.recordings() / "recent").glob("*.jsonl")):
        return found[-1]
    raise BadInput("no game has been played yet, so there is no last one to replay")


def ranked(board_id: str, better: str) -> list[Path]:
    """A board's kept runs, the best first. Each has its score in its name, so two games at once cannot race."""
    scores = {}
    for path in (folders.recordings() / "best").glob(f"{board_id}-*.jsonl"):
        with suppress(ValueError):
            scores[path] = int(path.stem.rpartition("-")[2])
    return sorted(scores, key=scores.__getitem__, reverse=better == "higher")


def best(match: Match) -> Recording | None:
    try:
        return next(map(load, ranked(match.board_id, match.definition.better)), None)
    except (BadInput, InputError, OSError) as error:
        notices.warn(f"your best run is not raced: {error}")
        return None


def keep_if_best(match: Match, score: int, tape: Tape) -> None:
    target = folders.recordings() / "best" / f"{match.board_id}-{score}.jsonl"
    try:
        if tape.whole and not target.exists():
            target.parent.mkdir(exist_ok=True)
            draft = target.with_name(f"{tape.path.stem}.new")
            draft.write_bytes(tape.path.read_bytes())
            draft.replace(target)
        for beaten in ranked(match.board_id, match.definition.better)[1:]:
            beaten.unlink(missing_ok=True)
    except OSError as error:
        notices.warn(f"the best run was not kept: {error.strerror}")
