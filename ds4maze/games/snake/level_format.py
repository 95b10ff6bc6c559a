"""Reads a snake level: its board, and the lines such as `length 20` and `bonus 3` that may stand beside it."""

import re
from itertools import islice
from typing import NamedTuple

from ds4maze.engine.actions import DIRECTIONS, OPPOSITE
from ds4maze.engine.grid import OPEN, START, WALL, Grid, neighbours
from ds4maze.engine.level_text import COMMENT, MOST_LINES, with_plain_line_ends
from ds4maze.engine.levels import Level, LevelFormat
from ds4maze.engine.options import whole_number
from ds4maze.errors import BadInput, nearest
from ds4maze.games.snake.bonus import MOST_BITES_TO_A_STAR, BonusRules
from ds4maze.games.snake.field import LEGEND, PORTALS, Field
from ds4maze.games.snake.rules import LONGEST, START_LENGTH

_SETTING = re.compile(r"^[ \t]*(length|bonus)[ \t:=]*(.*)", re.IGNORECASE | re.MULTILINE)
_WORD_AND_NUMBER = re.compile(r"^[ \t]*([a-z]{4,8})[ \t:=]*[0-9]", re.IGNORECASE | re.MULTILINE)
_PARSERS = {"length": whole_number(START_LENGTH + 1, LONGEST), "bonus": whole_number(1, MOST_BITES_TO_A_STAR)}
_EXAMPLES = {"length": "length 20", "bonus": "bonus 3, for a star at every third bite"}

LEVEL_FORMAT = LevelFormat(LEGEND, setting=_SETTING)


class Layout(NamedTuple):
    """What a level says."""

    rows: tuple[str, ...]  # with the start marked, in the middle if the level marks none
    goal: int  # 0 for none
    bonus: BonusRules | None


class _Setting(NamedTuple):
    value: int
    place: str  # the file and the line, for a fault


def read_layout(level: Level, wrap: bool) -> Layout:
    """Raises BadInput, with the place of the fault."""
    settings, board = _take_settings(level)
    grid = Grid(board.rows(LEGEND), LEGEND)
    _check_pairs(board, grid)
    field = Field(grid, wrap)
    _check_ways_out(board, grid, field)
    start = next(grid.find(START), (grid.size.cols // 2, grid.size.rows // 2))
    if grid[start] not in (OPEN, START):
        middle = "wall" if grid[start] == WALL else "portal"
        raise board.fault(start, f"the middle is a {middle}: mark a start with {START}")
    if all(grid[near] == WALL for near in neighbours(start)):
        raise board.fault(start, "the start is walled in")
    rows = tuple(grid.marked({start: START}))
    length, bonus = settings.get("length"), settings.get("bonus")
    cells = 1 + sum(row.count(OPEN) for row in rows)
    if length and length.value > cells:
        raise BadInput(f"{length.place}: the board has room for a length of only {cells}")
    return Layout(rows, length.value if length else 0, BonusRules(bonus.value) if bonus else None)


def _take_settings(level: Level) -> tuple[dict[str, _Setting], Level]:
    """The settings by name, and the level with comments in their place, so that its lines keep their numbers."""
    settings: dict[str, _Setting] = {}
    text = with_plain_line_ends(level.text)
    _check_spelling(level, text)
    for found in _SETTING.finditer(text):
        name, place = found[1].casefold(), _place_of(level, found)
        if name in settings:
            raise BadInput(f"{place}: a second {name}: keep one")
        try:
            settings[name] = _Setting(_PARSERS[name](found[2].partition(COMMENT)[0].strip()[:40]), place)
        except ValueError as error:
            raise BadInput(f"{place}: {error}: write {_EXAMPLES[name]}") from None
    return settings, level._replace(text=_SETTING.sub(COMMENT, text)) if settings else level


def _check_spelling(level: Level, text: str) -> None:
    """A misspelt setting would be taken for a bare title, and made a comment on that advice."""
    for found in islice(_WORD_AND_NUMBER.finditer(text), MOST_LINES):
        name = None if _SETTING.match(found[0]) else nearest(found[1], _PARSERS)
        if name:
            raise BadInput(f"{_place_of(level, found)}: there is no setting {found[1]!r}: write {_EXAMPLES[name]}")


def _place_of(level: Level, found: re.Match[str]) -> str:
    number = found.string.count("\n", 0, found.start()) + 1
    return f"{level.name}, line {number}"


def _check_pairs(level: Level, grid: Grid) -> None:
    for symbol in PORTALS:
        portals = list(grid.find(symbol))
        if len(portals) == 1:
            raise level.fault(portals[0], f"portal {symbol} has no twin: mark one more cell with {symbol}")
        if len(portals) > 2:
            raise level.fault(portals[2], f"a third portal {symbol}: keep two")


def _check_ways_out(level: Level, grid: Grid, field: Field) -> None:
    """No portal may throw the snake into something that the player is not looking at."""
    for portal, twin in field.twins.items():
        for way in DIRECTIONS:
            if field.beside(portal, way) in field.twins:
                raise level.fault(portal, "this portal touches another: leave a cell between them")
        for way in DIRECTIONS:
            can_be_entered = grid[field.beside(twin, OPPOSITE[way])] != WALL
            if can_be_entered and grid[field.beside(portal, way)] == WALL:
                cause = f"a snake that goes {way} into portal {grid[portal]} comes out here into a wall"
                raise level.fault(portal, f"{cause}: clear the way, or wall off that side of its twin")
