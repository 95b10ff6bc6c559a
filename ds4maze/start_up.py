"""The garbage collector is off while the program starts, because importing makes many objects and no garbage."""

import gc


def begin() -> None:
    gc.disable()


def finish() -> None:
    """Call this once the imports are done. What they made is never scanned, which keeps later collections short."""
    gc.freeze()
    gc.enable()
