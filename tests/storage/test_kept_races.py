import pytest

from ds4maze.storage import kept_races
from ds4maze.storage.kept_races import KeptSeat


def test_names_are_kept_from_the_start_and_places_from_the_end(home):
    writers = kept_races.new_race(["WASD", "computer, fair"])
    paths = [writer.path for writer in writers]
    assert kept_races.seats_of(paths) == [KeptSeat("WASD"), KeptSeat("computer, fair")]
    kept_races.note_places(writers, [2, 1])
    assert kept_races.seats_of(paths) == [KeptSeat("WASD", 2), KeptSeat("computer, fair", 1)]
    assert kept_races.seats_of(paths[1:]) == [KeptSeat("computer, fair", 1)]


@pytest.mark.parametrize(
    "damage",
    [
        None,
        b"",
        b"\xff",
        b"[" * 9000,
        b"[]",
        b'{"p1": 1}',
        b'{"p1": {"name": 1, "place": 1}}',
        b'{"p1": {"name": "a", "place": []}}',
        b'{"p1": {"name": "\\u001b[2J", "place": 1}}',
    ],
    ids=lambda damage: repr(damage)[:40],
)
def test_seats_that_are_missing_or_damaged_are_blank(home, damage):
    path = kept_races.new_race(["WASD", "arrows"])[0].path
    seats_file = path.with_name("seats.json")
    seats_file.unlink()
    if damage is not None:
        seats_file.write_bytes(damage)
    assert kept_races.seats_of([path]) == [KeptSeat()]
