"""The file that `--plot` names. It is checked before any log is read, and is written whole or not at all."""

import os
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from ds4maze.errors import BadInput, Failure
from ds4maze.storage.record_target import is_being_read

FORMATS = ("png", "svg", "pdf")
CREATOR = "ds4maze inspect"  # in each figure's metadata, by which it is known again

_METADATA_WITHIN_BYTES = 1024  # of the start of a PNG or an SVG
_PDF_START = b"%PDF-1.4\n%\xac\xdc \xab\xba"  # matplotlib's own
_MAX_PDF_BYTES = 64 * 1024 * 1024


class FigureTarget:
    """Making one raises BadInput if the name will not do.

    An earlier figure is replaced freely. Any other file, such as a student's report.pdf, needs `force`.
    """

    def __init__(self, name: str, force: bool, inputs: Sequence[str]) -> None:
        self.name = name
        _, dot, ending = name.rpartition(".")
        self.format = ending.lower()
        if not dot or self.format not in FORMATS:
            raise BadInput(f"--plot {name}: the figure's name must end in .png, .svg or .pdf")
        try:
            self._path = Path(os.path.realpath(name))  # so that a link stays a link
            self._check(force, inputs)
        except OSError as error:
            raise BadInput(f"--plot {name} cannot be written: {error.strerror}") from None

    def write(self, figure: bytes) -> None:
        draft = self._path.with_name(f".ds4maze-{os.getpid()}.tmp")
        try:
            draft.write_bytes(figure)
            draft.replace(self._path)
        except OSError as error:
            remedy = ". Close any program that has it open" if isinstance(error, PermissionError) else ""
            raise Failure(f"--plot {self.name} cannot be written: {error.strerror}{remedy}") from None
        finally:
            with suppress(OSError):
                draft.unlink()

    def _check(self, force: bool, inputs: Sequence[str]) -> None:
        path = self._path
        if not path.parent.is_dir() or not os.access(path.parent, os.W_OK):
            raise BadInput(f"--plot {self.name}: name a file in a folder that exists and can be written")
        if not path.exists():
            return
        if is_being_read(path, inputs):
            raise BadInput(f"--plot {self.name} is one of the files to inspect: choose another name")
        if not path.is_file() or not os.access(path, os.W_OK):
            raise BadInput(f"--plot {self.name} is not a file that can be written: choose another name")
        if not force and path.stat().st_size > 0 and not _is_our_figure(path):
            remedy = "choose another name, or add --force to overwrite it"
            raise BadInput(f"{self.name} exists, and is not a figure that ds4maze drew: {remedy}")


def _is_our_figure(path: Path) -> bool:
    """A document that includes one of our figures may hold its metadata too, but does not begin as it does."""
    with path.open("rb") as file:
        start = file.read(_METADATA_WITHIN_BYTES)
        if not start.startswith(b"%PDF"):
            return CREATOR.encode() in start
        return start.startswith(_PDF_START) and CREATOR.encode() in start + file.read(_MAX_PDF_BYTES)
