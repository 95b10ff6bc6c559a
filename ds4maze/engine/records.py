"""NamedTuples to JSON's types and back, by field name. Their annotations are the schema."""

from types import UnionType
from typing import Annotated, Any, TypeVar, get_args, get_origin

from ds4maze.engine.errors import BadInput

T = TypeVar("T")


def dump(value: Any, brief: bool = False) -> Any:
    """With `brief`, fields at their default are left out."""
    if hasattr(value, "_asdict"):
        defaults = value._field_defaults if brief else {}
        items = value._asdict().items()
        return {name: dump(item, brief) for name, item in items if name not in defaults or item != defaults[name]}
    if isinstance(value, frozenset):
        return sorted(value)
    if isinstance(value, tuple):
        return [dump(item, brief) for item in value]
    return value


def load(record: type[T], data: object, name: str) -> T:
    """Raises BadInput, naming the field, for anything that the annotations do not allow."""
    loaded: T = _load(record, data, name)
    return loaded


def _load(schema: Any, data: Any, name: str) -> Any:
    origin, parts = get_origin(schema), get_args(schema)
    if origin is Annotated:
        if _load(parts[0], data, name) not in parts[1]:
            raise BadInput(f"{name} has a value that is not allowed")
        return data
    if origin is UnionType:
        return None if data is None else _load(parts[0], data, name)
    if origin in (tuple, frozenset) and isinstance(data, list):
        schemas = parts[:1] * len(data) if origin is frozenset or parts[-1] is ... else parts
        if len(schemas) == len(data):
            return origin(_load(part, item, name) for part, item in zip(schemas, data, strict=True))
    if hasattr(schema, "_fields") and isinstance(data, dict):
        if unknown := data.keys() - set(schema._fields):
            raise BadInput(f"{name} has a field {min(unknown)[:40]!r}, perhaps from a newer ds4maze")
        if missing := set(schema._fields) - data.keys() - schema._field_defaults.keys():
            raise BadInput(f"{name} lacks {min(missing)}")
        return schema(**{key: _load(schema.__annotations__[key], item, key) for key, item in data.items()})
    if type(data) is not schema:
        raise BadInput(f"{name} has the wrong type")
    return data
