import pytest
from hypothesis import given
from hypothesis import strategies as st

from ds4maze.input.stick import DEAD_ZONE, Stick, directions_of

any_position = st.tuples(st.integers(-128, 127), st.integers(-128, 127))


def recentred_at(position):
    stick = Stick()
    stick.recentre(position)
    return stick


@given(any_position)
def test_wherever_it_was_recentred_the_true_centre_gives_nothing_and_the_ends_give_all(rest):
    stick = recentred_at(rest)
    assert [stick.push(at) for at in ((0, 0), (127, -128), (-128, 127))] == [(0, 0), (100, -100), (-100, 100)]


@pytest.mark.parametrize("drift", [0, 60, -60])
def test_the_push_never_falls_as_the_stick_goes_right(drift):
    stick = recentred_at((drift, 0))
    pushes = [stick.push((x, 0))[0] for x in range(-128, 128)]
    assert pushes == sorted(pushes) and pushes.count(0) == 2 * DEAD_ZONE + abs(drift) + 1


def test_a_stick_that_is_pushed_hard_is_not_taken_to_be_drifting():
    assert recentred_at((100, 0)).push((100, 0)) == Stick().push((100, 0))


def test_a_direction_starts_farther_out_than_it_ends_and_a_second_one_farther_still():
    ways, seen = frozenset(), []
    for position in ((45, 0), (50, 0), (45, 0), (42, 0), (127, 55), (127, 70), (127, 55)):
        ways = directions_of(Stick().push(position), ways)
        seen.append(" ".join(sorted(ways)))
    assert seen == ["", "right", "right", "", "right", "down right", "down right"]
