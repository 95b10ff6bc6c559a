from math import dist

from hypothesis import given
from hypothesis import strategies as st

from ds4maze.graphics.motion import Chase, Glide, chance
from ds4maze.graphics.particles import Burst

steps = st.lists(st.tuples(st.integers(-3, 3), st.integers(-3, 3), st.integers(0, 150)), max_size=20)


def test_a_step_shows_in_its_first_frame_and_ends_on_time():
    glide = Glide(100)
    assert glide.follow((0, 0), 0) == (0, 0) and not glide.moving
    places = [glide.follow((1, 0), now_ms)[0] for now_ms in (500, 550, 599)]
    assert 0.3 < places[0] < places[1] < places[2] < 1 and glide.moving
    assert glide.follow((1, 0), 600) == (1, 0) and not glide.moving


@given(steps)
def test_a_glide_is_never_more_than_a_unit_behind(steps):
    glide, now_ms = Glide(200, head_start=0), 0
    for x, y, wait_ms in steps:
        now_ms += wait_ms
        assert dist(glide.follow((x, y), now_ms), (x, y)) <= 1.0001


@given(steps)
def test_without_animation_it_is_at_the_true_place(steps):
    glide = Glide(200)
    for now_ms, (x, y, _) in enumerate(steps):
        assert glide.follow((x, y), now_ms, animated=False) == (x, y) and not glide.moving


def test_a_chase_smooths_a_jump_even_after_a_long_rest_and_then_stops():
    chase = Chase(30)
    chase.follow(0, 0)
    assert 0 < chase.follow(1, 5000) < chase.follow(1, 5020) < 1
    assert chase.follow(1, 5300) == 1 and not chase.moving


def test_chance_is_spread_evenly():
    tenths = [int(chance(seed, 1) * 10) for seed in range(2000)]
    assert all(150 < tenths.count(tenth) < 250 for tenth in range(10))


def test_a_burst_spreads_within_its_reach_is_the_same_each_time_and_ends():
    burst = Burst(particles=8, life_ms=300, reach=2)
    early, late = (burst.sprites((5, 5), age_ms, ["red"], seed=1) for age_ms in (20, 170))
    assert len(early) == len(late) == 8
    assert all(dist(a.at, (5, 5)) < dist(b.at, (5, 5)) <= 2 for a, b in zip(early, late, strict=True))
    assert late == burst.sprites((5, 5), 170, ["red"], seed=1) != burst.sprites((5, 5), 170, ["red"], seed=2)
    assert burst.sprites((5, 5), 300, ["red"], 1) == burst.sprites((5, 5), -1, ["red"], 1) == []
