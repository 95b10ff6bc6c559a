"""The stored recordings, and what the first release printed when it replayed them."""

import json
from pathlib import Path

from tests.support import ROOT

RECORDINGS = ROOT / "tests" / "recordings"
RESULTS = json.loads((RECORDINGS / "results.json").read_text(encoding="utf-8"))  # by the recording's file name


def header(path):
    with path.open(encoding="utf-8") as lines:
        return json.loads(next(lines))


def edited(game, number, change):
    """Copy a game's recording into the working folder with one line changed, and return the copy's name."""
    lines = (RECORDINGS / f"{game}.jsonl").read_text(encoding="utf-8").splitlines(keepends=True)
    lines[number] = change(lines[number])
    Path("edited").write_text("".join(lines), encoding="utf-8")
    return "edited"


def known_fields(found, stored):
    """The fields of a JSON object that a stored one has too. Later releases may add others."""
    return {name: value for name, value in found.items() if name in stored}


def agrees(path, result):
    """Whether a replay's result is the stored one. A later release's recording has only the checks inside it."""
    stored = RESULTS.get(path.name, {})
    return known_fields(result, stored) == stored
