"""Checks that recordings can race each other."""

from collections.abc import Sequence

from ds4maze.errors import BadInput
from ds4maze.storage.recording_files import Recording


def check_same_board(recordings: Sequence[Recording]) -> None:
    """Raises BadInput with the first difference. The players' tilt settings may differ."""
    first, *others = recordings
    for other in others:
        if other.match.board_id != first.match.board_id:
            raise BadInput(f"{first.path} and {other.path} are not of one board: {_difference(first, other)}")


def _difference(first: Recording, second: Recording) -> str:
    one, other = first.match, second.match
    if one.definition.name != other.definition.name:
        return f"one is {one.definition.name}, and the other {other.definition.name}"
    if one.label != other.label:
        return f"one is {one.label!r}, and the other {other.label!r}"
    if one.seed != other.seed:
        return f"one has the seed {one.seed}, and the other {other.seed}. Play with the same --seed, or with --daily"
    return f"both are {one.label!r}, but their boards or rules differ. They may be from different versions of ds4maze"
