"""The settings file, which is TOML. Reading it checks every value, and saving it keeps the user's comments."""

import json
import re
from collections.abc import Mapping
from pathlib import Path

from ds4input.shared.dsu_address import parse_address
from ds4input.shared.text import read_small
from ds4maze import notices
from ds4maze.engine.actions import Action
from ds4maze.errors import BadInput, Failure, nearest, suggestion
from ds4maze.renderers.renderer import Graphics
from ds4maze.storage import folders
from ds4maze.storage.key_bindings import DEFAULT_KEYS, KeyBindings, with_changes
from ds4maze.storage.settings import RANGES, Settings
from ds4maze.storage.whole_files import write_whole
from ds4maze.terminal import keys
from ds4maze.terminal.themes import Theme


def load() -> Settings:
    """The user's settings, or the defaults if there is no file. Raises BadInput for a wrong one."""
    path = folders.settings_file()
    text, _ = _read(path)
    return _parse(text, path) if text else Settings()


def save(changes: Mapping[str, float | bool | str]) -> None:
    """Write only these settings, by name, in the file's own encoding and line ends."""
    path = folders.settings_file().resolve()
    text, encoding = _read(path)
    _parse(text, path)  # it may have been edited since the start, and a broken file must not be overwritten
    new_text = _with_values(_with_plain_line_ends(text), changes)
    if "\r\n" in text:
        new_text = new_text.replace("\n", "\r\n")
    try:
        write_whole(path, new_text.encode(encoding))
    except OSError as error:
        raise Failure(f"the settings cannot be saved in {path}: {error.strerror}") from None


def as_toml(settings: Settings) -> str:
    """Every setting, as a file would give it. For these values, JSON's notation is TOML's too."""
    values = [f"{name} = {json.dumps(value)}" for name, value in settings._asdict().items() if name != "keys"]
    bindings = [f"{action} = {json.dumps(names)}" for action, names in settings.keys.items()]
    return "\n".join([*values, "", "[keys]", *bindings])


def _with_values(text: str, changes: Mapping[str, float | bool | str]) -> str:
    """The text with these settings changed. One that it lacks goes after the others."""
    # Imported late, since it is slow to load and only saving needs it.
    import tomlkit

    values, table = _split_before_table(text)
    document = tomlkit.parse(values)
    for name, value in changes.items():
        document[name] = value
    return document.as_string() + table


def _split_before_table(text: str) -> tuple[str, str]:
    """The text of the plain settings, and that of the [keys] table together with the comments that lead up to it."""
    header = re.search(r"""^[ \t]*\[[ \t]*["']?keys""", text, re.MULTILINE)
    if not header:
        return text, ""
    lines = [line + "\n" for line in text[: header.start()].split("\n")[:-1]]
    blanks = [index for index, line in enumerate(lines) if not line.strip()]
    values = [index for index, line in enumerate(lines) if line.strip() and not line.lstrip().startswith("#")]
    if values:
        end = values[-1] + 1
    elif blanks:  # the comments before the last blank line are about the whole file
        end = blanks[-1]
    else:
        end = 0
    before = "".join(lines[:end])
    return before, text[len(before) :]


def _read(path: Path) -> tuple[str, str]:
    """The file's text and encoding. A file that is not there is empty."""
    try:
        path.stat()
    except OSError:
        return "", "utf-8"
    return read_small(path)


def _with_plain_line_ends(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n")


def _parse(text: str, path: Path) -> Settings:
    # Imported late, since many players have no settings file.
    import tomllib

    try:
        table = tomllib.loads(_with_plain_line_ends(text))
        for name, value in table.items():
            table[name] = _checked(name, value)
        return Settings(**table)
    except (ValueError, RecursionError) as error:  # tomllib's own is a ValueError, and gives the line
        raise BadInput(f"{path}: {str(error)[:200]}. Mend the file, or move it away") from None


def _checked(name: str, value: object) -> float | bool | str | KeyBindings:
    """A value from the file as `Settings` holds it. Raises ValueError with the remedy."""
    if name not in Settings._fields:
        raise ValueError(f"there is no setting {name[:40]!r}; {suggestion(name, Settings._fields)}")
    wrong = f"{name} cannot be {str(value)[:40]!r}"
    if name == "keys":
        if not isinstance(value, dict):
            raise ValueError(f"{wrong}; it is a table, [keys]")
        return _checked_bindings(value)
    if name == "theme":
        if not isinstance(value, str) or value not in list(Theme):
            raise ValueError(f"{wrong}; {suggestion(value, Theme)}")
        return Theme(value)
    if name == "graphics":
        if not isinstance(value, str) or value not in list(Graphics):
            raise ValueError(f"{wrong}; {suggestion(value, Graphics)}")
        return Graphics(value)
    if name == "dsu":
        if not isinstance(value, str):
            raise ValueError(f'{wrong}; give "HOST" or "HOST:PORT" in quotes, or "" for none')
        return _checked_server(value)
    if name in RANGES:
        low, high = RANGES[name]
        is_whole = name == "volume"
        remedy = f"give a {'whole number' if is_whole else 'number'} from {low:g} to {high:g}, without quotes"
        if isinstance(value, bool) or not isinstance(value, int | float) or not low <= value <= high:
            raise ValueError(f"{wrong}; {remedy}")
        if is_whole and value != int(value):
            raise ValueError(f"{wrong}; {remedy}")
        return int(value) if is_whole else float(value)
    if not isinstance(value, bool):
        raise ValueError(f"{wrong}; give true or false, without quotes")
    return value


def _checked_server(text: str) -> str:
    try:
        return text if text and parse_address(text) else ""
    except ValueError as error:
        raise ValueError(f"dsu: {error}") from None


def _checked_bindings(table: dict[str, object]) -> KeyBindings:
    changes = {}
    for name, value in table.items():
        if name not in DEFAULT_KEYS:
            raise ValueError(f"[keys] has no action {name[:40]!r}; {suggestion(name, DEFAULT_KEYS)}")
        given = value if isinstance(value, list) else [value]
        changes[Action(name)] = [_checked_key(name, key) for key in given]
    bindings = with_changes(changes)
    # Files that are older than the mute key may have another use for it, and deserve no warning.
    excused = {*changes, Action.MUTE}
    left_without = [action for action, names in bindings.items() if not names and action not in excused]
    if left_without:
        notices.warn(f"your [keys] leave no key for {', '.join(left_without)}")
    return bindings


def _checked_key(action: str, key: object) -> str:
    name = str(key).lower()
    is_character = len(name) == 1 and "!" <= name <= "~"
    if not is_character and name not in keys.NAMES:
        close = nearest(name, keys.NAMES, least_likeness=0)  # they are too many to list
        raise ValueError(f"[keys] {action}: there is no key {name[:40]!r}; the nearest is {close}")
    return name
