"""Keys become samples. The clock is the test's own."""

from types import SimpleNamespace

from ds4input.ds4rd import keyboard
from tests.support import LEFT


def type_keys(monkeypatch, *typed):
    """Type each string a tenth of a second after the last, then quit, and return the samples."""
    times_s = (step / 10 for step in range(len(typed) + 1))
    monkeypatch.setattr(keyboard, "time", SimpleNamespace(monotonic=lambda: next(times_s)))
    keys = iter([*typed, "q"])
    return list(keyboard.keyboard_samples(lambda: next(keys), 100))


def test_an_arrow_tilts_until_another_arrow_or_space(monkeypatch):
    samples = type_keys(monkeypatch, LEFT, "", "\x1bOC", " ")
    assert [sample.accel for sample in samples] == [(1, 0, 0), (1, 0, 0), (-1, 0, 0), (0, 1, 0)]


def test_a_key_holds_its_button_for_a_quarter_of_a_second(monkeypatch):
    samples = type_keys(monkeypatch, "x", "", "", "")
    assert [sample.buttons for sample in samples] == [{"cross"}, {"cross"}, {"cross"}, set()]
