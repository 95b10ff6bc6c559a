"""Where the panes of a race lie, and what window they need."""

from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ds4maze import games
from ds4maze.graphics.geometry import Size
from ds4maze.renderers.areas import Area
from ds4maze.screens.race.display import window_needed
from ds4maze.screens.race.layout import choose_layout, needs_of, smallest_window
from tests.support.race_window import match_of


def needs_in(match):
    return needs_of(match.definition.view(match.start()))


def fits(needed, window):
    return needed.cols <= window.cols and needed.rows <= window.rows


NEEDS = [needs_in(match_of(name)) for name in games.GAMES]


@pytest.mark.parametrize("name", games.GAMES)
def test_two_fit_in_80x24_and_four_in_160x48_with_the_whole_sight_of_every_stage(name):
    stages = [{"stage": stage.number} for world in games.load(name).campaign.worlds for stage in world.stages]
    for options in [{}, *stages]:
        match = match_of(name, **options)
        needs = needs_in(match)
        for seats, window in ((2, Size(80, 24)), (3, Size(160, 48)), (4, Size(160, 48))):
            assert fits(window_needed(match, seats, window), window), options
            assert fits(needs.sight, choose_layout(needs, seats, window).room), options


@settings(max_examples=300, deadline=None)
@given(st.sampled_from(NEEDS), st.integers(2, 4), st.builds(Size, st.integers(20, 260), st.integers(8, 100)))
def test_a_window_that_is_accepted_holds_every_pane_and_one_that_is_refused_cannot(needs, seats, window):
    needed = smallest_window(needs, seats, window)
    assert fits(smallest_window(needs, seats, needed), needed)
    if not fits(needed, window):
        grown = Size(max(needed.cols, window.cols), max(needed.rows, window.rows))
        assert fits(needs.least, choose_layout(needs, seats, grown).room)
        return
    layout = choose_layout(needs, seats, window)
    panes = [Area(0, 0, layout.room.cols, layout.room.rows + 1).moved(*corner) for corner in layout.corners]
    assert fits(needs.least, layout.room)
    assert len(panes) == seats
    assert all(Area(0, 1, window.cols, window.rows - 1).holds(pane) for pane in panes)
    assert not any(first.meets(second) for first, second in combinations(panes, 2))


@pytest.mark.parametrize(
    ("seats", "window", "corners"),
    [
        (2, Size(80, 24), ((0, 1), (40, 1))),
        (2, Size(45, 50), ((0, 1), (0, 25))),
        (3, Size(160, 48), ((0, 1), (80, 1), (40, 24))),
        (4, Size(160, 24), ((0, 1), (40, 1), (80, 1), (120, 1))),
    ],
)
def test_the_layout_follows_the_shape_of_the_window(seats, window, corners):
    match = match_of("breakout")
    assert fits(window_needed(match, seats, window), window)
    assert choose_layout(needs_in(match), seats, window).corners == corners


def test_a_window_that_is_too_small_is_told_the_nearest_size():
    assert window_needed(match_of("breakout"), 4, Size(100, 40)) == Size(80, 46)
    assert window_needed(match_of("breakout"), 4, Size(150, 24)) == Size(160, 24)
