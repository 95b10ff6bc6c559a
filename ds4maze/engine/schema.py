"""Turns NamedTuples into JSON's types and back, by field name. A NamedTuple's annotations are its schema.

A field may be a plain JSON type, a StrEnum, another NamedTuple, a tuple or frozenset of these, `X | None`, a
`JsonObject`, or `Annotated[X, allowed]`, where `allowed` holds the values that it may have.

This is the boundary with JSON, and so the one place in the engine where values are typed as Any.
"""

from collections.abc import Mapping, Sequence
from enum import StrEnum
from types import UnionType
from typing import Annotated, Any, TypeVar, get_args, get_origin

from ds4maze.errors import BadInput

Json = bool | int | float | str | Sequence["Json"] | Mapping[str, "Json"] | None
JsonObject = dict[str, Json]

T = TypeVar("T")


def dump(record: Any, brief: bool = False, blank: str = "") -> JsonObject:
    """A NamedTuple as an object. `brief` leaves out fields at their default; the field named `blank` becomes null."""
    defaults = record._field_defaults if brief else {}
    fields: JsonObject = {}
    for name, value in zip(record._fields, record, strict=True):
        if name == blank:
            fields[name] = None
        elif name not in defaults or value != defaults[name]:
            fields[name] = _dump_value(value, brief)
    return fields


def _dump_value(value: Any, brief: bool) -> Any:
    if hasattr(value, "_fields"):
        return dump(value, brief)
    if isinstance(value, frozenset):
        value = tuple(sorted(value))
    if isinstance(value, tuple):
        return [_dump_value(item, brief) for item in value]
    if isinstance(value, StrEnum):
        return value.value
    return value


def load(record_type: type[T], data: Json, name: str) -> T:
    """Make a NamedTuple from JSON. Raises BadInput, naming the field, for anything that its annotations forbid."""
    record: T = _load_value(record_type, data, name)
    return record


def _load_value(schema: Any, data: Any, name: str) -> Any:
    origin, parts = get_origin(schema), get_args(schema)
    if origin is Annotated:
        return _load_one_of(parts[0], parts[1], data, name)
    if origin is UnionType:
        return None if data is None else _load_value(parts[0], data, name)
    if origin in (tuple, frozenset) and isinstance(data, list):
        any_length = origin is frozenset or parts[-1] is ...
        schemas = [parts[0]] * len(data) if any_length else parts
        if len(schemas) == len(data):
            return origin(_load_value(part, item, name) for part, item in zip(schemas, data, strict=True))
    elif origin is dict and isinstance(data, dict):
        return data
    elif hasattr(schema, "_fields") and isinstance(data, dict):
        return _load_record(schema, data, name)
    elif type(data) is schema:
        return data
    elif origin is None and issubclass(schema, StrEnum):
        return schema(_load_one_of(str, list(schema), data, name))
    raise BadInput(f"{name} has the wrong type")


def _load_one_of(schema: Any, allowed: Any, data: Any, name: str) -> Any:
    value = _load_value(schema, data, name)
    if value not in allowed:
        raise BadInput(f"{name} has a value that is not allowed")
    return value


def _load_record(schema: Any, data: dict[str, Any], name: str) -> Any:
    unknown = data.keys() - set(schema._fields)
    if unknown:
        raise BadInput(f"{name} has a field {min(unknown)[:40]!r}, perhaps from a newer ds4maze")
    missing = set(schema._fields) - data.keys() - schema._field_defaults.keys()
    if missing:
        raise BadInput(f"{name} lacks {min(missing)}")
    return schema(**{key: _load_value(schema.__annotations__[key], item, key) for key, item in data.items()})
