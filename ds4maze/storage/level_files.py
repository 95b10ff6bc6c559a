"""Reads the level that `--level` names, which is a file or one of the levels that come with a game."""

import locale
import os
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from ds4input.shared import system
from ds4input.shared.text import read_small
from ds4maze.engine.definition import SomeDefinition
from ds4maze.engine.levels import Level
from ds4maze.engine.options import GameOptions, OptionValue


def load_level(definition: SomeDefinition, name: str) -> Level:
    """A file comes before a bundled level of the same name."""
    bundled = None if os.path.isfile(name) else definition.bundled_levels().get(name)  # noqa: PTH113
    if bundled:
        return bundled
    return Level(name, read_level_text(name))


def read_level_text(path: str | Path) -> str:
    """A file does not say which code page it is in. It is taken for this Windows' own, or else for the Western one."""
    text, encoding = read_small(path)
    if encoding == "latin-1" and system.WINDOWS and locale.getencoding() != "cp1252":
        with suppress(UnicodeError, LookupError):
            return text.encode(encoding).decode(locale.getencoding())
    return text


def load_options(definition: SomeDefinition, values: Mapping[str, OptionValue]) -> GameOptions:
    """A game's options from the values that the player gave, with any level read in. None means not given."""
    given: dict[str, OptionValue | Level] = {name: value for name, value in values.items() if value is not None}
    level_name = given.get("level")
    if isinstance(level_name, str):
        given["level"] = load_level(definition, level_name)
    return definition.make_options(**given)
