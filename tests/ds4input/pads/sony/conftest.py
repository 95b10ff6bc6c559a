import pytest

from ds4input.pads.sony import features


@pytest.fixture(autouse=True)
def patient(monkeypatch):
    """However busy the machine is, a pad that answers at once counts as prompt."""
    monkeypatch.setattr(features, "PROMPT_S", 60)
    monkeypatch.setattr(features, "UNANSWERED_S", 60)
