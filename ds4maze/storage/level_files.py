"""Reads the level that `--level` names, which is a file or one of the levels that come with a game."""

from collections.abc import Mapping
from pathlib import Path

from ds4input.shared.text import read_small
from ds4maze.engine.definition import SomeDefinition
from ds4maze.engine.levels import Level
from ds4maze.engine.options import GameOptions, OptionValue


def load_level(definition: SomeDefinition, name: str) -> Level:
    """A file comes before a bundled level of the same name."""
    bundled = None if Path(name).is_file() else definition.bundled_levels().get(name)
    if bundled:
        return bundled
    text, _ = read_small(name)
    return Level(name, text)


def load_options(definition: SomeDefinition, values: Mapping[str, OptionValue]) -> GameOptions:
    """A game's options from the values that the player gave, with any level read in. None means not given."""
    given: dict[str, OptionValue | Level] = {name: value for name, value in values.items() if value is not None}
    level_name = given.get("level")
    if isinstance(level_name, str):
        given["level"] = load_level(definition, level_name)
    return definition.make_options(**given)
