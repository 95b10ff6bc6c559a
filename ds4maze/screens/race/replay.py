"""Recordings of one board, side by side."""

from collections.abc import Sequence

from ds4maze.storage.recording_files import Recording
from ds4maze.widgets.console import Console


def watch_race(console: Console, recordings: Sequence[Recording], names: Sequence[str]) -> None:
    """Returns when the players go back. Raises BadInput if a replay drifts."""
