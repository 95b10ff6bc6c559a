"""Let a thread that reads and writes, such as a pad's, keep up while another thread computes.

A reading thread gives up Python's global lock for each report, and gets it back from a busy thread only after the
interpreter's switch interval. At the usual 5 ms that is fewer than 200 reports a second, so the system's queue of
reports overflows. hidapi cannot fetch several reports in one call, which leaves shortening the interval.

That setting belongs to the whole program. So it is changed only while it is needed, it is never lengthened, and
it is put back afterwards, unless the program has set it in the meantime.
"""

import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager

SHORT_S = 0.0002

_lock = threading.Lock()  # guards the variables below
_users = 0
_before_s = 0.0
_during_s = 0.0


@contextmanager
def short_switch_interval() -> Iterator[None]:
    """Keep the switch interval short during the `with`. Any number of threads may be in one at once."""
    global _users, _before_s, _during_s
    with _lock:
        if _users == 0:
            _before_s = sys.getswitchinterval()
            if _before_s > SHORT_S:
                sys.setswitchinterval(SHORT_S)
            _during_s = sys.getswitchinterval()
        _users += 1
    try:
        yield
    finally:
        with _lock:
            _users -= 1
            if _users == 0 and _before_s != _during_s == sys.getswitchinterval():
                # Python rounds down to whole microseconds, so half of one is added to get the very same number.
                sys.setswitchinterval(_before_s + 0.5e-6)
