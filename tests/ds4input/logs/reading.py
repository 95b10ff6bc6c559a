"""Reads a log that a test has made."""

from pathlib import Path

from ds4input import Sample
from ds4input.logs import Log
from ds4input.logs.groups import format_line
from ds4input.shared.text import open_text


def read(content, named=None):
    """The samples of a file with this text or these bytes, and the log that gave them."""
    path = Path("log with spaces é.csv")
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    with open_text(path) as text:
        log = Log(text, path.name, named)
        return list(log.samples()), log


def printed(vectors, step_ms=16):
    """What `ds4rd -t -g` prints for these readings."""
    return "".join(format_line(Sample(step_ms * (n + 1), vector), "tg") for n, vector in enumerate(vectors))
