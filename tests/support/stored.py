"""The stored recordings, and what the first release printed when it replayed them."""

import json

from tests.support import ROOT

RECORDINGS = ROOT / "tests" / "recordings"
RESULTS = json.loads((RECORDINGS / "results.json").read_text(encoding="utf-8"))  # by the recording's file name


def header(path):
    with path.open(encoding="utf-8") as lines:
        return json.loads(next(lines))


def known_fields(found, stored):
    """The fields of a JSON object that a stored one has too. Later releases may add others."""
    return {name: value for name, value in found.items() if name in stored}


def agrees(path, result):
    """Whether a replay's result is the stored one. A later release's recording has only the checks inside it."""
    stored = RESULTS.get(path.name, {})
    return known_fields(result, stored) == stored
