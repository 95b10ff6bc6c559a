"""Choose the layout of a log, where the user has named none: by its header, by ds4rd's flags, or by its values."""

from collections.abc import Sequence
from typing import NamedTuple

from ds4input.logs.content import Evidence
from ds4input.logs.groups import GROUPS
from ds4input.logs.header import layout_from_header
from ds4input.logs.layout import Layout, Rows, describe_layout, layout_of, layout_width, shift_right

_MAX_RIVALS_NAMED = 4


class Choice(NamedTuple):
    """The layout that was chosen, and any doubts about it."""

    layout: Layout
    rivals: Sequence[Layout] = ()  # others that fit as well, the likeliest first
    unused_columns: int = 0

    def warnings(self) -> list[str]:
        """Say what the doubts are."""
        warnings = []
        if self.rivals:
            taken = describe_layout(self.layout)
            others = " or ".join(map(describe_layout, self.rivals[:_MAX_RIVALS_NAMED]))
            if len(self.rivals) > _MAX_RIVALS_NAMED:
                others += ", or whichever flags it was made with"
            warnings.append(f"the columns are ambiguous: read as {taken}; else pass --columns {others}")
        if self.unused_columns:
            width = layout_width(self.layout) + self.unused_columns
            warnings.append(f"ignoring the last {self.unused_columns} of {width} columns; --columns can name them")
        return warnings


def choose_layout(header: list[str], rows: Rows, line: str, wanted_flags: frozenset[str] | None) -> Choice:
    """Believe the header if it names every column or contradicts the values. Otherwise go by the values.

    `line` is one row as it was written. `wanted_flags` are those of a ds4rd that replays the log.
    """
    width = len(rows[0])
    from_header = layout_from_header(header, rows)
    if from_header and sum(map(len, from_header.values())) == width:
        return Choice(from_header)
    choice = _choose_by_values(rows, line, wanted_flags or frozenset())
    if from_header and not _includes(choice.layout, from_header):
        return Choice(from_header)
    if "g" not in choice.layout and wanted_flags is None:  # it will be refused, so other doubts do not matter
        return Choice(choice.layout)
    return choice


def _choose_by_values(rows: Rows, line: str, wanted_flags: frozenset[str]) -> Choice:
    evidence = Evidence(rows, line)
    own_layout = layout_of([flag for flag in GROUPS if flag in wanted_flags])
    if own_layout and evidence.bears_out(own_layout):
        return Choice(own_layout)
    layouts = evidence.best_layouts()
    if "g" not in layouts[0] and len(rows[0]) > 1 and not evidence.is_as_printed(layouts[0]):
        # Perhaps a spreadsheet has added a first column, which is empty or holds row numbers.
        without_first = Evidence([row[1:] for row in rows], line).best_layouts()
        if "g" in without_first[0]:
            layouts = [shift_right(layout) for layout in without_first]
    if wanted_flags:
        # Where the buttons or the sticks are in doubt, take those that were asked for.
        controls = wanted_flags - {"t", "a", "g"}
        layouts.sort(key=lambda layout: len(controls - layout.keys()))
    layout, *rivals = layouts
    return Choice(layout, rivals, unused_columns=len(rows[0]) - layout_width(layout))


def _includes(layout: Layout, part: Layout) -> bool:
    """Whether `layout` has every group of `part`, in the same columns."""
    return all(list(layout.get(flag, ())) == list(columns) for flag, columns in part.items())
