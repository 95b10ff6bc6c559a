"""Where the user's files are kept: in the system's usual folders, or all in the one that DS4MAZE_HOME names."""

import os
from pathlib import Path
from typing import NamedTuple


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


def _folders() -> _Folders:
    if home := os.environ.get("DS4MAZE_HOME"):
        return _Folders(Path(home).expanduser(), Path(home).expanduser())
    # Imported late, since `--help`, `doctor` and those who set DS4MAZE_HOME never need it.
    from platformdirs import PlatformDirs

    usual = PlatformDirs("ds4maze", appauthor=False)
    return _Folders(usual.user_config_path, usual.user_data_path)
