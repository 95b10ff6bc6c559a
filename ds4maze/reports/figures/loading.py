"""Loads matplotlib. It is an optional extra, and takes about a second to import, so only `--plot` does this."""

import logging
import os

from ds4input.shared import shell
from ds4maze.errors import Failure


def load_matplotlib() -> None:
    """Make the rest of this package safe to import, or raise Failure with the way to install what it needs."""
    os.environ.pop("MPLBACKEND", None)  # no window is opened, and a notebook's backend would fail the import
    logging.getLogger("matplotlib").setLevel(logging.ERROR)  # it remarks on its caches and on fonts
    try:
        # Imported late, since it may be missing.
        import matplotlib.figure  # noqa: F401
    except ImportError as error:
        missing = isinstance(error, ModuleNotFoundError) and (error.name or "").startswith("matplotlib")
        cause = "is not installed" if missing else f"cannot be loaded ({error})"
        pip = shell.pip_command("install matplotlib")
        pipx = "`pipx inject ds4maze matplotlib`"
        raise Failure(f"--plot needs matplotlib, which {cause}: run {pip}, or if you used pipx, {pipx}") from None
