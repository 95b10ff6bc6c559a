"""Lays the logs' panels out on one sheet, and turns it into the bytes of a PNG, an SVG or a PDF."""

from collections.abc import Sequence
from contextlib import AbstractContextManager
from io import BytesIO
from math import ceil, sqrt

from matplotlib import style
from matplotlib.figure import Figure

from ds4maze.reports.figures.panel import WIDTH_IN, Panel, Subject
from ds4maze.reports.figures.target import CREATOR
from ds4maze.reports.figures.titles import FONT, short_names

_DOTS_PER_INCH = 200
_MAX_PIXELS = 24_000_000  # a sheet of many panels has fewer dots to the inch
_MAX_IN_ONE_COLUMN = 3

# With no dates, and a fixed salt for the SVG's ids, the same logs give the same bytes.
_METADATA: dict[str, dict[str, str | None]] = {
    "png": {"Software": CREATOR},
    "svg": {"Creator": CREATOR, "Date": None},
    "pdf": {"Creator": CREATOR, "CreationDate": None},
}
_STYLE = {
    "svg.hashsalt": CREATOR,
    "svg.fonttype": "none",  # text stays text, which can be searched and edited
    "text.parse_math": False,  # a file's name may have dollar signs
    "font.family": [FONT, "sans-serif"],
    "font.size": 9,
    "axes.grid": True,
    "axes.axisbelow": True,
    "axes.formatter.useoffset": False,
    "axes.formatter.limits": (-6, 9),
    "axes.ymargin": 0.08,
    "grid.color": "black",
    "grid.alpha": 0.11,  # so that it shows on a shaded fall too
    "grid.linewidth": 0.6,
    "hatch.linewidth": 0.5,
    "legend.frameon": False,
    "legend.fontsize": 8.25,
    "legend.borderpad": 0,
    "legend.borderaxespad": 0.35,
    "legend.columnspacing": 1.2,
    "legend.handletextpad": 0.5,
    "agg.path.chunksize": 1000,  # a jagged line that is drawn in one piece takes a lot of memory
}


def own_style() -> AbstractContextManager[None]:
    """Within it, the user's own settings for matplotlib have no effect."""
    return style.context(["default", _STYLE])


def render(subjects: Sequence[Subject], file_format: str) -> bytes:
    with own_style():
        figure = draw(subjects)
        width_in, height_in = figure.get_size_inches()
        dots_per_inch = min(_DOTS_PER_INCH, int(sqrt(_MAX_PIXELS / (width_in * height_in))))
        file = BytesIO()
        figure.savefig(file, format=file_format, dpi=dots_per_inch, metadata=_METADATA[file_format])
    return file.getvalue()


def draw(subjects: Sequence[Subject]) -> Figure:
    """A few panels go one under another. More go in rows, to be read like text."""
    names = short_names([subject.path for subject in subjects])
    panels = [Panel(subject, name) for subject, name in zip(subjects, names, strict=True)]
    columns = 1 if len(panels) <= _MAX_IN_ONE_COLUMN else ceil(sqrt(len(panels) / 2))
    rows = [panels[first : first + columns] for first in range(0, len(panels), columns)]
    heights_in = [max(panel.height_in for panel in row) for row in rows]
    top_in = sum(heights_in)
    figure = Figure(figsize=(columns * WIDTH_IN, top_in))
    for row, height_in in zip(rows, heights_in, strict=True):
        for column, panel in enumerate(row):
            panel.draw(figure, column * WIDTH_IN, top_in)
        top_in -= height_in
    return figure
