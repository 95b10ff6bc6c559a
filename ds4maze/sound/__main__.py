"""The sound process. It plays the requests on its standard input, and ends when that closes or anything fails.

The game discards what it prints. To see why there is no sound, run `python -m ds4maze.sound`.
"""

import os
import signal
import sys
import threading
import time
import traceback
from collections.abc import Callable

from ds4maze.sound import watchdog
from ds4maze.sound.request import Request, decode

_LONGEST_START_S = 15.0
_FADE_OUT_S = 0.1


def main() -> None:
    if sys.platform != "win32":
        signal.pthread_sigmask(signal.SIG_SETMASK, [])  # the thread that started us had every signal blocked
    watchdog.restart(_LONGEST_START_S)
    sys.modules["numpy"] = None  # type: ignore[assignment]  # miniaudio would load it if it is there, for nothing
    # Imported late, so that the watchdog covers the loading of miniaudio too.
    from ds4maze.sound.output import Output

    output = Output()
    watchdog.stop()
    threading.Thread(target=_run_and_exit, args=[lambda: _read_requests(output.handle)]).start()
    _run_and_exit(output.run)


def _read_requests(handle: Callable[[Request], None]) -> None:
    for line in sys.stdin.buffer:
        handle(decode(line))
    handle(Request(volume=0))
    time.sleep(_FADE_OUT_S)


def _run_and_exit(work: Callable[[], None]) -> None:
    """Nothing is cleaned up, since closing a device that has gone can hang. The system frees it."""
    try:
        work()
    except BaseException:
        traceback.print_exc()
        os._exit(1)
    os._exit(0)


if __name__ == "__main__":
    main()
