"""The recordings of the last few races that people played. They are apart from the games for one, and displace none."""

import json
import os
import shutil
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from ds4input.shared import system
from ds4maze import notices
from ds4maze.errors import BadInput
from ds4maze.storage import folders, kept_runs, run_order
from ds4maze.storage.recording_writer import RecordingWriter
from ds4maze.storage.run_summaries import summarise

RACES_KEPT = 5
_SEATS_FILE = "seats.json"
_MOST_SEATS_BYTES = 10_000


class KeptSeat(NamedTuple):
    """What a race knows of a seat, and the seat's recording does not."""

    name: str = ""  # what steered, such as "WASD" or "computer, fair"
    place: int | None = None  # from 1. A race that was left before its end has no places


def new_race(names: Sequence[str]) -> list[RecordingWriter]:
    """A file for each seat of a race that is starting. The oldest races are removed to make room for it."""
    folder = folders.races() / run_order.next_name()
    for old in run_order.surplus(folders.races(), RACES_KEPT - 1, paths_in):
        shutil.rmtree(old, ignore_errors=True)
    with suppress(OSError):  # the writers will warn
        folder.mkdir(parents=True)
    _write_seats(folder, [KeptSeat(name) for name in names])
    return [RecordingWriter(folder / f"p{number}.jsonl") for number in range(1, len(names) + 1)]


def note_ended(writers: Sequence[RecordingWriter]) -> None:
    """A race that has just ended is the last one, whatever another window has begun meanwhile."""
    if writers:
        folder = run_order.move_to_end(writers[0].path.parent)
        for writer in writers:
            writer.path = folder / writer.path.name


def note_places(writers: Sequence[RecordingWriter], places: Sequence[int]) -> None:
    """Of a race that was run to its end."""
    if writers:
        seats = seats_of([writer.path for writer in writers])
        placed = [seat._replace(place=place) for seat, place in zip(seats, places, strict=True)]
        _write_seats(writers[0].path.parent, placed)


def seats_of(paths: Sequence[Path]) -> list[KeptSeat]:
    """One for each of a kept race's recordings. They are blank where its file of seats is missing or damaged."""
    try:
        with (paths[0].parent / _SEATS_FILE).open("rb") as file:
            written = json.loads(file.read(_MOST_SEATS_BYTES))
        seats = [KeptSeat(written[path.stem]["name"], written[path.stem]["place"]) for path in paths]
    except (OSError, ValueError, KeyError, TypeError, RecursionError):
        return [KeptSeat()] * len(paths)
    return [seat if _is_sound(seat) else KeptSeat() for seat in seats]


def _is_sound(seat: KeptSeat) -> bool:
    return isinstance(seat.name, str) and seat.name.isprintable() and isinstance(seat.place, int | None)


def _write_seats(race: Path, seats: Sequence[KeptSeat]) -> None:
    written = {f"p{number}": seat._asdict() for number, seat in enumerate(seats, 1)}
    with suppress(OSError):  # the race replays without it
        (race / _SEATS_FILE).write_text(json.dumps(written) + "\n", encoding="utf-8")


def all_races() -> list[Path]:
    """The folder of each race, with the newest first."""
    return run_order.stamped_in(folders.races())


def all_first_seats() -> list[kept_runs.KeptRun]:
    """The first recording of each race that has any, with the newest first. The others are beside it."""
    runs = []
    for race in all_races():
        with suppress(OSError):  # another window may have just removed it
            runs += [kept_runs.KeptRun(path, path.stat().st_mtime) for path in paths_in(race)[:1]]
    return runs


def is_race_last() -> bool:
    """Whether the last thing played was a race, and not a game for one."""
    newest = all_races()[:1] + run_order.stamped_in(folders.recent_runs())[:1]
    return bool(newest) and max(newest, key=run_order.stamp_of).parent == folders.races()


def last_played() -> list[Path]:
    """The recordings of the last race or game for one.

    One that another window is still playing is passed over, and so is one that has no readable first line.
    """
    races = {race: paths_in(race) for race in all_races()}
    runs = {run: [run] for run in run_order.stamped_in(folders.recent_runs())}
    played = races | runs
    for name in sorted(played, key=run_order.stamp_of, reverse=True):
        paths = played[name]
        if any(map(system.is_in_use, paths)):
            continue
        if paths and all(summarise(path).match for path in paths):
            return paths
        notices.warn(f"{name} is empty or damaged, and was passed over")
    if played:
        raise BadInput("no game has been recorded whole, so there is no last one to replay")
    if not folders.is_absent(folders.recent_runs()) and not os.access(folders.recent_runs(), os.R_OK):
        raise BadInput("the recent games cannot be read, so there is no last one to replay")
    raise BadInput("no game has been played yet, so there is no last one to replay")


def paths_in(race: Path) -> list[Path]:
    """A race's recordings, by seat."""
    try:
        return sorted(race.glob("p[0-9].jsonl"))
    except OSError:
        return []
