"""The recording format: JSON Lines of a header, each change of the controls, a check each second, and the result.

This module writes and reads the lines. `playback.py` plays them, and `storage/recording_files.py` has the files.
docs/formats.md specifies the format. Whatever a release has written must stay readable.
"""

import json
from collections.abc import Callable, Iterator
from typing import NamedTuple, TextIO

from ds4maze.engine import schema
from ds4maze.engine.controls import Controls
from ds4maze.engine.dice import Seed
from ds4maze.engine.game import Game, Outcome
from ds4maze.engine.schema import JsonObject
from ds4maze.errors import BadInput

FORMAT = "ds4maze"
VERSION = 1
CHECK_MS = 1000
MAX_MS = 24 * 3600 * 1000
MAX_LINE = 8_000_000  # characters: room for the largest board
_ENCODER = json.JSONEncoder(separators=(",", ":"))


class Header(NamedTuple):
    """The first line, less its format and version."""

    game: str
    seed: Seed
    options: str  # as the scores name them
    setup: JsonObject


class Check(NamedTuple):
    """What the game must look like at some time. The last check is the result, and has the outcome."""

    state: JsonObject
    outcome: str | None = None
    score: int | None = None


class Entry(NamedTuple):
    """A line after the header."""

    t_ms: int
    record: Controls | Check


class Recorder:
    """Turns what a run tells it into lines, and passes them to `write`.

    Lines are written at each check and at each `flush`, so that the game loop can draw its frame first.
    """

    def __init__(self, write: Callable[[str], None], header: Header) -> None:
        self.full = False  # the game has gone past MAX_MS, and lines are being dropped
        self._write = write
        self._check_due_ms = CHECK_MS
        self._unwritten: list[tuple[int, str, Controls | Check]] = []
        write(_format_line({"format": FORMAT, "version": VERSION, **header._asdict()}))

    def record_controls(self, game: Game, controls: Controls) -> None:
        self._unwritten.append((game.now_ms, "controls", controls))

    def record_check_if_due(self, game: Game) -> None:
        if game.now_ms >= self._check_due_ms and not game.outcome:
            self._check_due_ms = game.now_ms - game.now_ms % CHECK_MS + CHECK_MS
            self._unwritten.append((game.now_ms, "check", Check(game.state())))
            self.flush()

    def record_result(self, game: Game) -> None:
        self._unwritten.append((game.now_ms, "result", Check(game.state(), game.outcome, game.score())))
        self.flush()

    def flush(self) -> None:
        entries, self._unwritten = self._unwritten, []
        for t_ms, field, record in entries:
            self.full = t_ms > MAX_MS
            if not self.full:
                self._write(_format_line({"t": t_ms, field: schema.dump(record, brief=True)}))


def read_header(text: TextIO) -> Header:
    fields = _parse_line(_read_line(text, 1))
    if fields is None:
        raise BadInput("line 1 is damaged or cut short: it is not a JSON object")
    if fields.pop("format", None) != FORMAT:
        raise BadInput("it is JSON, but not a ds4maze recording")
    version = fields.pop("version", None)
    if type(version) is not int or version < 1:
        raise BadInput("line 1 is damaged: it has no format version")
    if version > VERSION:
        raise BadInput(f"it has format version {version}, from a newer ds4maze: upgrade to play it")
    return schema.load(Header, fields, "the header")


class ReadingPlace(NamedTuple):
    """How far a recording has been read."""

    position: int  # as the file tells it
    lines: int
    previous: Entry | None


class EntryReader:
    """Reads the lines after the header, and can go back to a place.

    Empty lines are left out, and so is a last line that a crash has cut short.
    """

    def __init__(self, text: TextIO) -> None:
        self._text = text
        self._lines = 1
        self._previous: Entry | None = None

    def __iter__(self) -> Iterator[Entry]:
        while line := _read_line(self._text, self._lines + 1):
            self._lines += 1
            fields = _parse_line(line)
            if fields is None and (line.isspace() or not line.endswith("\n")):
                continue
            try:
                self._previous = _load_entry(fields, self._previous)
            except BadInput as error:
                raise BadInput(f"line {self._lines} is damaged: {error}") from None
            yield self._previous

    def place(self) -> ReadingPlace:
        return ReadingPlace(self._text.tell(), self._lines, self._previous)

    def go_to(self, place: ReadingPlace) -> None:
        position, self._lines, self._previous = place
        self._text.seek(position)


def read_entries(text: TextIO) -> Iterator[Entry]:
    """The lines after the header, once through."""
    return iter(EntryReader(text))


def result_in(entry: Entry) -> Check | None:
    """The result, if this is the entry that holds it."""
    record = entry.record
    return record if isinstance(record, Check) and record.outcome else None


def _load_entry(fields: JsonObject | None, previous: Entry | None) -> Entry:
    if previous and result_in(previous):
        raise BadInput("it follows the result")
    if fields is None:
        raise BadInput("it is not a JSON object")
    t_ms = fields.get("t")
    earliest_ms = previous.t_ms if previous else 0
    if type(t_ms) is not int or t_ms < earliest_ms:
        raise BadInput("its time is missing or goes back")
    if t_ms > MAX_MS:
        raise BadInput("its time is past the limit of 24 hours")
    if "controls" in fields:
        return Entry(t_ms, schema.load(Controls, fields["controls"], "controls"))
    check = schema.load(Check, fields.get("check", fields.get("result")), "the entry")
    allowed_outcomes = list(Outcome) if "result" in fields else [None]
    if check.outcome not in allowed_outcomes:
        raise BadInput("its outcome is wrong")
    return Entry(t_ms, check)


def _format_line(fields: JsonObject) -> str:
    return _ENCODER.encode(fields) + "\n"


def _read_line(text: TextIO, number: int) -> str:
    line = text.readline(MAX_LINE)
    if len(line) == MAX_LINE:
        raise BadInput(f"line {number} is longer than the limit of {MAX_LINE:,} characters")
    return line


def _parse_line(line: str) -> JsonObject | None:
    try:
        fields = json.loads(line)
    except (ValueError, RecursionError):
        return None
    return fields if isinstance(fields, dict) else None
