import time
from datetime import datetime

import pytest

from ds4maze.play.options import PlayOptions, daily_seed


@pytest.mark.parametrize(
    ("moment", "seed"),
    [
        ("2026-01-31T23:59:59+00:00", 20260131),
        ("2026-02-01T00:00:00+00:00", 20260201),
        ("2026-02-01T08:00:00+09:00", 20260131),
    ],
)
def test_the_daily_seed_is_the_date_in_utc(moment, seed):
    assert daily_seed(datetime.fromisoformat(moment).timestamp()) == seed


def test_daily_starts_from_todays_seed(monkeypatch):
    monkeypatch.setattr(time, "time", lambda: 86_400.0)
    assert PlayOptions(daily=True).first_seed() == 19700102


@pytest.mark.parametrize("seed", [0, 7])
def test_a_given_seed_is_used(seed):
    assert PlayOptions(seed=seed).first_seed() == seed
    assert PlayOptions(seed=seed).names_a_seed


def test_otherwise_the_seed_is_random_and_fits_32_bits():
    seeds = {PlayOptions().first_seed() for _ in range(20)}
    assert len(seeds) > 1 and all(0 <= seed < 2**32 for seed in seeds)
    assert not PlayOptions().names_a_seed and PlayOptions(daily=True).names_a_seed
