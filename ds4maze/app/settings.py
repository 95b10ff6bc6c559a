"""The settings file: read with care, and saved without losing a comment."""

import json
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from ds4input.shared.text import read_small
from ds4maze.app import bindings, folders, notices
from ds4maze.engine.steering import TiltResponse
from ds4maze.errors import BadInput, Failure
from ds4maze.terminal.keys import NAMES
from ds4maze.terminal.themes import THEMES

RANGES = {"tolerance": (1.0, 45.0), "sensitivity": (0.25, 4.0)}
FULL_TILT_DEG, LEAST_SPAN_DEG = 25, 10


class Settings(NamedTuple):
    tolerance: float = 8.0  # degrees
    sensitivity: float = 1.0
    invert_roll: bool = False
    invert_pitch: bool = False
    rumble: bool = True
    light_bar: bool = True
    theme: str = THEMES[0]
    keys: Mapping[str, Sequence[str]] = bindings.KEYS

    @property
    def tilt(self) -> TiltResponse:
        span_deg = max(FULL_TILT_DEG - self.tolerance, LEAST_SPAN_DEG) / self.sensitivity
        return TiltResponse(round(self.tolerance * 10), round(span_deg * 10))

    def as_toml(self) -> str:
        lines = [f"{name} = {json.dumps(value)}" for name, value in self._asdict().items() if name != "keys"]
        keys = [f"{action} = {json.dumps(keys)}" for action, keys in self.keys.items()]
        return "\n".join([*lines, "", "[keys]", *keys])


def load() -> Settings:
    path = folders.settings_file()
    text, _ = _read(path)
    return _parse(text, path) if text else Settings()


def save(changes: Mapping[str, Any]) -> None:
    """Write only what changed, in the file's own encoding and line ends."""
    import tomlkit

    path = folders.settings_file().resolve()
    text, encoding = _read(path)
    _parse(text, path)  # it may have been edited since the start, and a broken file must not be overwritten
    document = tomlkit.parse(_plain_lines(text))
    for name, value in changes.items():
        document[name] = value
    draft = path.with_suffix(".new")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        draft.write_text(document.as_string(), encoding, newline="\r\n" if "\r\n" in text else "\n")
        draft.replace(path)
    except OSError as error:
        raise Failure(f"the settings cannot be saved in {path}: {error.strerror}") from None


def nearest(word: object, known: Iterable[str]) -> str:
    from difflib import get_close_matches

    return get_close_matches(str(word).lower()[:40], list(known), n=1, cutoff=0)[0]


def _read(path: Path) -> tuple[str, str]:
    try:
        path.stat()
    except OSError:
        return "", "utf-8"
    return read_small(path)


def _plain_lines(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n")


def _parse(text: str, path: Path) -> Settings:
    import tomllib

    try:
        table = tomllib.loads(_plain_lines(text))
        return Settings(**{name: _value(name, value) for name, value in table.items()})
    except (ValueError, RecursionError) as error:  # tomllib's own is a ValueError, and gives the line
        raise BadInput(f"{path}: {str(error)[:200]}. Mend the file, or move it away") from None


def _value(name: str, value: Any) -> Any:
    if name not in Settings._fields:
        raise ValueError(f"there is no setting {name[:40]!r}; the nearest is {nearest(name, Settings._fields)}")
    wrong = f"{name} cannot be {str(value)[:40]!r}"
    if name == "keys":
        if not isinstance(value, dict):
            raise ValueError(f"{wrong}; it is a table, [keys]")
        bound = bindings.with_changes({action: _keys(action, keys) for action, keys in value.items()})
        if bare := [action for action, keys in bound.items() if not keys and action not in value]:
            notices.warn(f"your [keys] leave no key for {', '.join(bare)}")
        return bound
    if name in RANGES:
        low, high = RANGES[name]
        if type(value) not in (int, float) or not low <= value <= high:
            raise ValueError(f"{wrong}; give a number from {low:g} to {high:g}, without quotes")
        return float(value)
    if name == "theme" and value not in THEMES:
        raise ValueError(f"{wrong}; the nearest is {nearest(value, THEMES)}")
    if name != "theme" and not isinstance(value, bool):
        raise ValueError(f"{wrong}; give true or false, without quotes")
    return value


def _keys(action: str, keys: Any) -> list[str]:
    if action not in bindings.KEYS:
        raise ValueError(f"[keys] has no action {action[:40]!r}; the nearest is {nearest(action, bindings.KEYS)}")
    names = [str(key).lower() for key in (keys if isinstance(keys, list) else [keys])]
    for name in names:
        if name not in NAMES and not (len(name) == 1 and "!" <= name <= "~"):
            raise ValueError(f"[keys] {action}: there is no key {name[:40]!r}; the nearest is {nearest(name, NAMES)}")
    return names
