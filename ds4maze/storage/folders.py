"""Where the user's files are kept: in the system's usual folders, or all in the one that DS4MAZE_HOME names."""

import os
from pathlib import Path
from typing import NamedTuple

from ds4maze import notices


class _Folders(NamedTuple):
    config: Path
    data: Path


def settings_file() -> Path:
    return _folders().config / "settings.toml"


def scores_file() -> Path:
    return _folders().data / "scores.sqlite"


def waiting_scores() -> Path:
    return _folders().data / "waiting-scores"


def own_levels() -> Path:
    return _folders().data / "levels"


def recent_runs() -> Path:
    return _folders().data / "recordings" / "recent"


def best_runs() -> Path:
    return _folders().data / "recordings" / "best"


def races() -> Path:
    return _folders().data / "recordings" / "races"


def is_absent(path: Path) -> bool:
    """Whether it is known not to be there. What lies in a folder that cannot be read is not."""
    try:
        path.stat()
    except OSError as error:
        return isinstance(error, FileNotFoundError | NotADirectoryError)
    return False


def entries_in(folder: Path) -> list[os.DirEntry[str]]:
    """A folder that is not there has none. One that cannot be read has none either, and costs a warning."""
    try:
        with os.scandir(folder) as entries:
            return list(entries)
    except OSError as error:
        # `Path.is_file` raises where it may not look.
        if not is_absent(folder) and not os.path.isfile(folder):  # noqa: PTH113
            notices.warn(f"{folder} cannot be read: {error.strerror}")
        return []


def _folders() -> _Folders:
    if home := os.environ.get("DS4MAZE_HOME"):
        return _Folders(Path(home).expanduser(), Path(home).expanduser())
    # Imported late, since `--help`, `doctor` and those who set DS4MAZE_HOME never need it.
    from platformdirs import PlatformDirs

    usual = PlatformDirs("ds4maze", appauthor=False)
    return _Folders(usual.user_config_path, usual.user_data_path)
