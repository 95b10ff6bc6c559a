"""Where the user's things are kept. DS4MAZE_HOME puts them all in one folder."""

import os
from pathlib import Path


def _folder(kind: str) -> Path:
    if home := os.environ.get("DS4MAZE_HOME"):
        return Path(home).expanduser()
    import platformdirs

    folder: Path = getattr(platformdirs.PlatformDirs("ds4maze", appauthor=False), f"user_{kind}_path")
    return folder


def settings_file() -> Path:
    return _folder("config") / "settings.toml"


def scores_file() -> Path:
    return _folder("data") / "scores.sqlite"


def recordings() -> Path:
    return _folder("data") / "recordings"
