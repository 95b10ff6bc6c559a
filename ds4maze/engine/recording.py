"""The recording format: JSON Lines of a header, changes of the controls, checks, and the result.

docs/formats.md specifies it. Whatever was released must stay readable.
"""

import json
from collections.abc import Callable, Iterable, Iterator
from typing import Any, NamedTuple, TextIO

from ds4maze.engine import records
from ds4maze.engine.controls import Controls
from ds4maze.engine.dice import Seed
from ds4maze.engine.errors import BadInput
from ds4maze.engine.game import Game, Outcome
from ds4maze.engine.run import Run, Script

FORMAT = "ds4maze"
VERSION = 1
CHECK_MS = 1000
MAX_MS = 24 * 3600 * 1000
MAX_LINE = 8_000_000  # room for the largest board


class Header(NamedTuple):
    game: str
    seed: Seed
    options: str  # as the scores name them
    setup: dict  # type: ignore[type-arg]


class Check(NamedTuple):
    """What the game must look like. The last one has the outcome."""

    state: dict  # type: ignore[type-arg]
    outcome: str | None = None
    score: int | None = None


Entry = tuple[int, Controls | Check]


class Recorder:
    """Writes as play goes: at each check, and whenever the loop has a moment to spare."""

    def __init__(self, write: Callable[[str], None], header: Header) -> None:
        self.full = False
        self._write = write
        self._check_due_ms = CHECK_MS
        self._unwritten: list[tuple[int, str, Controls | Check]] = []
        write(_line({"format": FORMAT, "version": VERSION, **header._asdict()}))

    def saw_controls(self, game: Game[Any], controls: Controls) -> None:
        self._unwritten.append((game.now_ms, "controls", controls))

    def saw_time_pass(self, game: Game[Any]) -> None:
        if game.now_ms >= self._check_due_ms and not game.outcome:
            self._check_due_ms = game.now_ms - game.now_ms % CHECK_MS + CHECK_MS
            self._unwritten.append((game.now_ms, "check", Check(game.state())))
            self.flush()

    def saw_end(self, game: Game[Any]) -> None:
        self._unwritten.append((game.now_ms, "result", Check(game.state(), game.outcome, game.score())))
        self.flush()

    def flush(self) -> None:
        entries, self._unwritten = self._unwritten, []
        for t_ms, kind, record in entries:
            self.full = t_ms > MAX_MS
            if not self.full:
                self._write(_line({"t": t_ms, kind: records.dump(record, brief=True)}))


def _line(fields: dict[str, Any]) -> str:
    return json.dumps(fields, separators=(",", ":")) + "\n"


def read_header(text: TextIO) -> Header:
    fields = _parse(_read_line(text, 1))
    if fields is None:
        raise BadInput("line 1 is damaged or cut short: it is not a JSON object")
    if fields.pop("format", None) != FORMAT:
        raise BadInput("it is JSON, but not a ds4maze recording")
    version = fields.pop("version", None)
    if type(version) is not int or version < 1:
        raise BadInput("line 1 is damaged: it has no format version")
    if version > VERSION:
        raise BadInput(f"it has format version {version}, from a newer ds4maze: upgrade to play it")
    return records.load(Header, fields, "the header")


def read_entries(text: TextIO) -> Iterator[Entry]:
    """What follows the header. A last line that a crash has cut short is left out."""
    number, last_ms, ended = 1, 0, False
    while line := _read_line(text, number := number + 1):
        fields = _parse(line)
        if fields is None and not (line.strip() and line.endswith("\n")):
            continue
        try:
            if ended:
                raise BadInput("it follows the result")
            t_ms, record = _entry(fields, last_ms)
        except BadInput as error:
            raise BadInput(f"line {number} is damaged: {error}") from None
        last_ms, ended = t_ms, isinstance(record, Check) and record.outcome is not None
        yield t_ms, record


def _entry(fields: dict[str, Any] | None, last_ms: int) -> Entry:
    if fields is None:
        raise BadInput("it is not a JSON object")
    t_ms = fields.get("t")
    if type(t_ms) is not int or t_ms < last_ms:
        raise BadInput("its time is missing or goes back")
    if t_ms > MAX_MS:
        raise BadInput("its time is past the limit of 24 hours")
    if "controls" in fields:
        return t_ms, records.load(Controls, fields["controls"], "controls")
    check = records.load(Check, fields.get("check", fields.get("result")), "the entry")
    if check.outcome not in (list(Outcome) if "result" in fields else [None]):
        raise BadInput("its outcome is wrong")
    return t_ms, check


def _read_line(text: TextIO, number: int) -> str:
    line = text.readline(MAX_LINE)
    if len(line) == MAX_LINE:
        raise BadInput(f"line {number} is longer than the limit of {MAX_LINE:,} characters")
    return line


def _parse(line: str) -> dict[str, Any] | None:
    try:
        fields = json.loads(line)
    except (ValueError, RecursionError):
        return None
    return fields if isinstance(fields, dict) else None


class Playback:
    """A recording played into a fresh game. Raises BadInput at the first check that disagrees."""

    def __init__(self, game: Game[Any], entries: Iterable[Entry], name: str) -> None:
        self.game = game
        self._name = name
        self._script = self._play(entries)
        self.run = Run(game, self._script)

    def advance(self, to_ms: int) -> None:
        self.run.advance(to_ms)
        if self.game.outcome:
            for _ in self._script:  # only the result may be left, and it must agree
                pass

    def _play(self, entries: Iterable[Entry]) -> Script:
        game = self.game
        for t_ms, record in entries:
            yield t_ms
            outcome = None if isinstance(record, Controls) else record.outcome
            if outcome in (Outcome.QUIT, Outcome.UNFINISHED):
                game.end(Outcome(outcome))
            self._expect("the outcome", game.outcome, outcome)
            self._expect("the time", game.now_ms, t_ms)
            if isinstance(record, Controls):
                yield record
                continue
            state = game.state()
            for name, recorded in record.state.items():
                self._expect(name, state.get(name), recorded)
            if outcome:
                self._expect("the score", game.score(), record.score)

    def _expect(self, what: str, found: object, recorded: object) -> None:
        if found != recorded:
            found, recorded = (json.dumps(value)[:40] for value in (found, recorded))
            raise BadInput(
                f"{self._name}: the replay drifts at {self.game.now_ms / 1000:.3f} s: "
                f"{what[:40]} is {found}, but was recorded as {recorded}"
            )
