"""Turns a log's samples into a script, through the same filter and grip as a live pad's."""

from collections.abc import Iterable

from ds4input import Sample
from ds4maze.engine.actions import COMMANDS
from ds4maze.engine.controls import Press
from ds4maze.engine.script import NotReady, Script
from ds4maze.input.grip import Grip
from ds4maze.input.poses import PoseTracker
from ds4maze.storage.settings import Settings

_LONGEST_READ_AHEAD_MS = 250  # where nothing changes for long, the game still gets its turn this often


def log_script(samples: Iterable[Sample | NotReady], settings: Settings) -> Script:
    """Game time starts at the first stamp. A log's buttons play, but they never pause, restart or quit."""
    tracker = PoseTracker()
    grip = Grip(settings, level_on_desk=False)
    start_ms = None
    t_ms = 0
    yielded_ms = 0
    for sample in samples:
        if isinstance(sample, NotReady):
            yield t_ms
            yield sample
            continue
        if start_ms is None:
            start_ms = sample.t_ms
        t_ms = round(sample.t_ms - start_ms)
        pose = tracker.update(sample)
        if pose or t_ms > yielded_ms + _LONGEST_READ_AHEAD_MS:
            yielded_ms = t_ms
            yield t_ms
        if pose:
            presses = tuple(Press(action) for action in grip.handle_pose(pose) if action not in COMMANDS)
            yield grip.controls._replace(presses=presses)
    yield t_ms
