"""The parts that the lobby has in a window of any size."""

from collections.abc import Sequence

from ds4maze.graphics.canvas import cells
from ds4maze.widgets.plain_panels import AnyPanels
from ds4maze.widgets.sheet import Sheet, side_by_side
from ds4maze.widgets.stage_standing import Run, flowed

ARROWS_COLS = 6  # that a chooser adds to its value


def chooser(panels: AnyPanels, value: str, has_focus: bool) -> Sheet:
    """A value that left and right change. Brackets mark the one in focus, besides its colour."""
    if has_focus:
        return panels.pill(f"◄[{value}]►", "yellow")
    return side_by_side([panels.text(" ◄ ", "grey"), panels.text(value, "bold"), panels.text(" ► ", "grey")])


def join_lines(ways: Sequence[tuple[str, str]], most_cols: int) -> list[Run]:
    """Each key that joins, with whom it seats."""
    if not ways:
        return []
    runs = [[*cells(f" {key} ", "bold white on shade"), *cells(f" {whom}")] for key, whom in ways]
    return flowed([cells("Join:", "bold"), *runs], most_cols)
