"""Writes a file whole or not at all."""

import os
from contextlib import suppress
from pathlib import Path


def write_whole(path: Path, content: bytes) -> None:
    """Make or replace a file, and its folder. If this raises OSError, the file is as it was."""
    draft = path.with_name(f"{path.name}.{os.getpid()}.new")  # another window may be writing the same file
    path.parent.mkdir(parents=True, exist_ok=True)
    try:
        draft.write_bytes(content)
        draft.replace(path)
    finally:
        with suppress(OSError):
            draft.unlink()
