"""The columns of the scores file's tables, and how a sound row is told from a damaged one."""

from collections.abc import Sequence
from typing import NamedTuple

Value = str | int | None

_TEXT, _WHOLE, _WHOLE_OR_NONE = ("text",), ("integer",), ("integer", "null")  # as SQLite's `typeof` names them
_TYPE_NAMES: dict[type, str] = {str: "text", int: "integer", type(None): "null"}
_LARGEST_WHOLE = 2**63 - 1

COLUMNS: dict[str, dict[str, tuple[str, ...]]] = {
    "scores": {
        "game": _TEXT,
        "options": _TEXT,
        "score": _WHOLE,
        "unit": _TEXT,
        "better": _TEXT,
        "seed": _WHOLE,
        "board": _TEXT,
        "played": _TEXT,
    },
    "finishes": {"game": _TEXT, "stage": _TEXT, "score": _WHOLE_OR_NONE, "played": _TEXT},
}


class NewRow(NamedTuple):
    """A row that is to be added to a table."""

    table: str
    values: Sequence[Value]

    @property
    def is_sound(self) -> bool:
        columns = COLUMNS.get(self.table)
        if not columns or len(self.values) != len(columns):
            return False
        return all(map(_has_type, self.values, columns.values()))

    @property
    def statement(self) -> str:
        columns = COLUMNS[self.table]
        return f"INSERT INTO {self.table} ({', '.join(columns)}) VALUES ({', '.join('?' * len(columns))})"


def sound_rows_of(table: str) -> str:
    """SQL to select from in place of the table. SQLite lets a column hold anything, and an edit may leave it so."""
    checks = [f"typeof({name}) IN ({', '.join(map(repr, types))})" for name, types in COLUMNS[table].items()]
    return f"(SELECT rowid AS rowid, * FROM {table} WHERE {' AND '.join(checks)})"


def storable(values: Sequence[Value]) -> list[Value]:
    """The values as SQLite takes them. Each byte of a file's name that is not UTF-8 becomes a question mark."""
    return [value.encode(errors="replace").decode() if isinstance(value, str) else value for value in values]


def _has_type(value: object, types: Sequence[str]) -> bool:
    if isinstance(value, int) and abs(value) > _LARGEST_WHOLE:
        return False
    return _TYPE_NAMES.get(type(value)) in types
