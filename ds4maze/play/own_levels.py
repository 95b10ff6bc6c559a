"""Finds the player's own levels in their folder, and which game each is for.

A file in a subfolder that is named for a game is that game's. A loose file is for every game that accepts it.
"""

import os
import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

from ds4input import InputError
from ds4input.shared.text import printable
from ds4maze import games
from ds4maze.engine.definition import SetupRequest
from ds4maze.engine.game import Outcome
from ds4maze.engine.level_text import as_written, board_lines
from ds4maze.engine.levels import Level, LevelFormat
from ds4maze.engine.match import Match, make_match
from ds4maze.errors import BadInput
from ds4maze.storage import folders
from ds4maze.storage.level_files import read_level_text

MOST_CELLS_CHECKED = 10_000  # a larger board may take many seconds, so its rules are checked only once it is chosen
_COMPARED_CHARS = 20_000  # of a file, to tell which game it is most like


class OwnLevel(NamedTuple):
    """One file as a level of one game. A large one has neither a match nor a fault until it has been checked."""

    path: Path
    game: str | None  # None where nothing tells which
    title: str = ""
    match: Match | None = None
    fault: str = ""
    is_large: bool = False

    @property
    def name(self) -> str:
        """Its path within the folder, in characters that can be printed and stored."""
        return printable(self.path.relative_to(folders.own_levels()).as_posix())


def make_folder() -> str:
    """Make the folder if it is missing. Returns what is wrong with it, or nothing."""
    folder = folders.own_levels()
    try:
        folder.mkdir(parents=True, exist_ok=True)
        os.scandir(folder).close()
    except FileExistsError:
        return "a file has its name"
    except OSError as error:
        return error.strerror or "it cannot be read"
    return ""


def find_levels(request: SetupRequest) -> Iterator[OwnLevel]:
    """Every level, as it is read and checked. No file and no folder makes this raise."""
    try:
        paths = _contents(folders.own_levels())
    except OSError:  # `make_folder` says why
        return
    for path in paths:
        if os.path.isdir(path):  # noqa: PTH112 (Path.is_dir raises where it may not look)
            yield from _levels_in_subfolder(path, request)
        else:
            yield from _levels_in_file(path, None, request)


def check_level(listed: OwnLevel, request: SetupRequest) -> OwnLevel:
    """Read a listed level again, and check all of it however large it is."""
    is_loose = listed.path.parent == folders.own_levels()
    if is_loose and os.path.isdir(listed.path):  # noqa: PTH112
        return listed
    game_was_guessed = is_loose and bool(listed.fault)
    return _levels_in_file(listed.path, None if game_was_guessed else listed.game, request, checks_large=True)[0]


def _contents(folder: Path) -> list[Path]:
    """By name, less the hidden files and the backups that editors leave."""
    paths = [path for path in folder.iterdir() if not path.name.startswith(".") and not path.name.endswith("~")]
    return sorted(paths, key=lambda path: path.name.casefold())


def _levels_in_subfolder(folder: Path, request: SetupRequest) -> Iterator[OwnLevel]:
    game = folder.name.lower()
    if game not in _formats():
        yield OwnLevel(folder, None, fault=f"A folder is read only if its name is one of {', '.join(_formats())}")
        return
    try:
        paths = _contents(folder)
    except OSError as error:
        yield OwnLevel(folder, game, fault=f"The folder cannot be read: {error.strerror}")
        return
    for path in paths:
        yield from _levels_in_file(path, game, request)


def _levels_in_file(path: Path, game: str | None, request: SetupRequest, checks_large: bool = False) -> list[OwnLevel]:
    unread = OwnLevel(path, game)
    if not os.path.isfile(path):  # noqa: PTH113 (reading a pipe might never end)
        return [unread._replace(fault=f"{unread.name} is not an ordinary file")]
    try:
        level = Level(unread.name, read_level_text(path))
    except InputError as error:
        return [unread._replace(fault=str(error).replace(str(path), unread.name))]
    except OSError as error:
        return [unread._replace(fault=f"{unread.name} cannot be read: {error.strerror}")]
    read = unread._replace(title=as_written(level.title), is_large=_cells_in(level) > MOST_CELLS_CHECKED)
    tried = {name: _checked(read, name, level, request, checks_large) for name in ([game] if game else _formats())}
    accepted = [own for own in tried.values() if not own.fault]
    return accepted or [tried[min(tried, key=lambda name: _unlikeness(level, name, tried[name].fault))]]


def _checked(read: OwnLevel, game: str, level: Level, request: SetupRequest, checks_large: bool) -> OwnLevel:
    own = read._replace(game=game)
    if own.is_large and not checks_large and _has_format(level, _formats()[game]):
        return own
    definition = games.load(game)
    try:
        match = make_match(definition, definition.make_options(level=level), request)
        outcome = match.start().outcome  # the rules refuse a setup that cannot be played
    except BadInput as error:
        return own._replace(fault=str(error))
    if outcome is Outcome.LOST:
        return own._replace(fault=f"{level.name}: there is no way on from the start, so it is lost at once")
    return own._replace(match=match)


def _cells_in(level: Level) -> int:
    lines = [line for _, line in board_lines(level.text)]
    return len(lines) * max(map(len, lines), default=0)


def _has_format(level: Level, allowed: LevelFormat) -> bool:
    """Whether its symbols and its size suit a game, which is quick to tell."""
    try:
        Level(level.name, "\n".join(allowed.rows_in(level.text))).rows(allowed.legend, allowed.limit)
    except BadInput:
        return False
    return True


def _unlikeness(level: Level, game: str, fault: str) -> tuple[int, int]:
    """The least is that of the game which knows most of the symbols, and then of the one that read furthest."""
    allowed = _formats()[game]
    symbols = "".join(allowed.rows_in(level.text[:_COMPARED_CHARS]))
    foreign = sum(symbol not in allowed.legend and symbol != "." for symbol in symbols)
    place = re.search(r", line ([0-9]+), column", fault)
    return foreign, -int(place[1]) if place else 0


@cache
def _formats() -> dict[str, LevelFormat]:
    """Of each game that takes levels."""
    definitions = map(games.load, games.GAMES)
    return {definition.name: definition.level_format for definition in definitions if definition.level_format}
