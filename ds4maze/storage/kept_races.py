"""The recordings of the last few races that people played. They are apart from the games for one, and displace none."""

import os
import shutil
import time
from contextlib import suppress
from pathlib import Path

from ds4maze.storage import folders, kept_runs
from ds4maze.storage.recording_writer import RecordingWriter

RACES_KEPT = 5


def new_race(seats: int) -> list[RecordingWriter]:
    """A file for each seat of a race that is starting. The oldest races are removed to make room for it."""
    folder = folders.races() / f"{time.time_ns()}-{os.getpid()}"
    with suppress(OSError):  # the writers will warn
        for old in all_races()[RACES_KEPT - 1 :]:
            shutil.rmtree(old)
    with suppress(OSError):
        folder.mkdir(parents=True)
    return [RecordingWriter(folder / f"p{number}.jsonl") for number in range(1, seats + 1)]


def all_races() -> list[Path]:
    """The folder of each race, with the newest first."""
    return sorted(folders.races().glob("[0-9]*-[0-9]*"), reverse=True)


def all_first_seats() -> list[kept_runs.KeptRun]:
    """The first recording of each race that has any, with the newest first. The others are beside it."""
    runs = []
    for race in all_races():
        with suppress(OSError):  # another window may have just removed it
            runs += [kept_runs.KeptRun(path, path.stat().st_mtime) for path in paths_in(race)[:1]]
    return runs


def last_played() -> list[Path]:
    """The recordings of the last race, or that of the last game for one if it is newer. Each is named by its time."""
    races, runs = all_races(), kept_runs.all_recent()
    if races and (not runs or races[0].name > runs[0].path.name) and (paths := paths_in(races[0])):
        return paths
    return [kept_runs.last_path()]


def paths_in(race: Path) -> list[Path]:
    """A race's recordings, by seat."""
    return sorted(race.glob("p[0-9].jsonl"))
