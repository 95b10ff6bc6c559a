"""Ends the sound process if it gets stuck. faulthandler's timer works even during a call to C that never returns."""

import faulthandler


def restart(timeout_s: float) -> None:
    """The process ends after this long, unless the watchdog is restarted or stopped first."""
    faulthandler.dump_traceback_later(timeout_s, exit=True)


def stop() -> None:
    faulthandler.cancel_dump_traceback_later()
