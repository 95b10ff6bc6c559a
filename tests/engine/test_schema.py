import json
from typing import Annotated, NamedTuple

import pytest

from ds4maze.engine import schema
from ds4maze.engine.game import Outcome
from ds4maze.errors import BadInput


class Inner(NamedTuple):
    size: Annotated[int, range(1, 10)] = 5
    on: bool = False


class Outer(NamedTuple):
    name: str
    inner: Inner = Inner()
    many: tuple[Inner, ...] = ()
    point: tuple[int, int] | None = None
    tags: frozenset[str] = frozenset()
    outcome: Outcome = Outcome.WON


FULL = Outer("full", Inner(9), (Inner(), Inner(on=True)), (1, 2), frozenset("dcba"), Outcome.LOST)


@pytest.mark.parametrize("brief", [False, True])
@pytest.mark.parametrize("record", [Outer("bare"), FULL], ids=["bare", "full"])
def test_a_record_comes_back_from_json_with_its_types(record, brief):
    loaded = schema.load(Outer, json.loads(json.dumps(schema.dump(record, brief))), "it")
    assert loaded == record
    assert [type(value) for value in loaded] == [type(value) for value in record]


def test_a_brief_dump_leaves_out_defaults_at_every_depth_and_has_only_plain_types():
    expected = {
        "name": "full",
        "inner": {"size": 9},
        "many": [{}, {"on": True}],
        "point": [1, 2],
        "tags": ["a", "b", "c", "d"],
        "outcome": "lost",
    }
    assert repr(schema.dump(FULL, brief=True)) == repr(expected)  # a board's id is made from this text


def test_a_whole_dump_has_the_defaults_too():
    assert schema.dump(Inner()) == {"size": 5, "on": False}


def test_a_blank_field_is_null_even_at_its_default():
    assert schema.dump(Outer("bare"), brief=True, blank="inner") == {"name": "bare", "inner": None}


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"name": 1}, "name has the wrong type"),
        ({"name": None}, "name has the wrong type"),
        ({"inner": []}, "inner has the wrong type"),
        ({"inner": {"size": True}}, "size has the wrong type"),
        ({"inner": {"size": 5.0}}, "size has the wrong type"),
        ({"inner": {"size": 10}}, "size has a value that is not allowed"),
        ({"many": [{"on": 1}]}, "on has the wrong type"),
        ({"point": [1, 2, 3]}, "point has the wrong type"),
        ({"tags": "ab"}, "tags has the wrong type"),
        ({"outcome": "drawn"}, "outcome has a value that is not allowed"),
        ({"colour": 1}, "it has a field 'colour', perhaps from a newer ds4maze"),
    ],
)
def test_what_the_annotations_forbid_is_refused_by_name(fields, message):
    with pytest.raises(BadInput, match=message):
        schema.load(Outer, {"name": "x"} | fields, "it")


def test_a_field_with_no_default_is_required():
    with pytest.raises(BadInput, match="it lacks name"):
        schema.load(Outer, {}, "it")
