"""Gathers the logs that `inspect` reads into one figure, and warns of whatever cannot be in it."""

from collections.abc import Callable, Sequence

from ds4maze import notices
from ds4maze.errors import BadInput
from ds4maze.reports.figures.curves import LogCurves
from ds4maze.reports.figures.panel import Subject
from ds4maze.reports.figures.sheet import render
from ds4maze.reports.figures.target import FigureTarget
from ds4maze.reports.file_facts import FileFacts, FileKind, LogFacts, examine


class Plotter:
    """`windows` are the numbers of samples in the moving averages, if there are to be any."""

    def __init__(self, target: FigureTarget, windows: Sequence[int]) -> None:
        self._target = target
        self._windows = windows
        self._subjects: list[Subject] = []
        self._left_out: list[tuple[str, str]] = []  # each a path and the reason

    def examine(self, path: str, columns: str | None, tell_progress: Callable[[str], None]) -> FileFacts:
        """Examine a file as usual, and keep its curves. It is read only once, since it may be a pipe."""
        curves = LogCurves(self._windows)
        facts = examine(path, columns, tell_progress, curves.add)
        if isinstance(facts.details, LogFacts) and not curves.is_empty and (facts.is_gyro or not facts.reason):
            self._subjects.append(Subject(path, facts.details, curves))
            self._warn_of_missing_averages(path, facts.details.samples)
        else:
            self._left_out.append((path, _why_not_drawn(facts)))
        return facts

    def write(self) -> None:
        """Raises BadInput if there is nothing to draw."""
        if not self._subjects:
            (_, reason), *others = self._left_out
            cause = "none of the files is a sound log of gravity or of the gyro" if others else reason
            raise BadInput(f"{self._target.name} was not written: {cause}")
        for path, reason in self._left_out:
            notices.warn(f"{path} is not in the figure: {reason}")
        self._target.write(render(self._subjects, self._target.format))

    def _warn_of_missing_averages(self, path: str, samples: int) -> None:
        for window in self._windows:
            if window > samples:
                notices.warn(f"{path} has too few samples for an average of {window}: only {samples}")


def _why_not_drawn(facts: FileFacts) -> str:
    if facts.kind is FileKind.RECORDING:
        return "a recording holds a game's controls, and --plot draws ds4rd logs"
    if not facts.details:
        return facts.reason or "it cannot be read"
    if facts.reason and isinstance(facts.details, LogFacts) and {"a", "g"} & set(facts.details.columns.split(",")):
        return f"its numbers are not known to be gravity in g, or a gyro's ({facts.reason.partition(':')[0]})"
    return "the log has no readings of gravity (-g) or of the gyro (-a)"
