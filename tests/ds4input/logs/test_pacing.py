from types import SimpleNamespace

import pytest

from ds4input import Sample
from ds4input.logs import paced, pacing


def test_samples_come_when_their_stamps_are_due_however_long_each_takes_to_use(monkeypatch):
    passed_s = []
    monkeypatch.setattr(pacing, "time", SimpleNamespace(monotonic=lambda: sum(passed_s), sleep=passed_s.append))
    arrivals_s = []
    for _ in paced([Sample(t_ms, (0, 1, 0)) for t_ms in (5000, 6000, 9000)], speed=2):
        arrivals_s.append(sum(passed_s))
        passed_s.append(0.1)
    assert arrivals_s == pytest.approx([0, 0.5, 2])
