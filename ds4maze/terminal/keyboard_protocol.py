"""Agrees with the terminal on how much of the kitty keyboard protocol to use. It does no I/O.

The protocol is the only way to hear of a key's release. A terminal may have all of it, some of it or none.
"""

ASK = "\x1b[?u"

# Its flags.
ESCAPE_CODES = 1
RELEASES = 2
PLACES = 4
ALL_KEYS = 8
TEXT = 16
WANTED = ESCAPE_CODES | RELEASES | PLACES | ALL_KEYS | TEXT

_POP = "\x1b[<u"


class KeyboardProtocol:
    """Send `ASK` first, and pass each answer to `reply_to`. A terminal without the protocol never answers."""

    def __init__(self) -> None:
        self._flags = 0  # that we have switched on
        self._settled = False
        self.reports_releases = False  # by the terminal's own account

    @property
    def on(self) -> str:
        """What switches the agreed flags on again."""
        return f"\x1b[>{self._flags}u" if self._flags else ""

    @property
    def off(self) -> str:
        return _POP if self._flags else ""

    def reply_to(self, flags: int) -> str:
        """What to send after an answer. The first shows that the protocol is there, and the second what we got."""
        if self._settled:
            return ""
        if not self._flags:
            self._flags = WANTED
            return self.on + ASK
        self._settled = True
        if flags & RELEASES and not flags & ALL_KEYS:
            # Some terminals then send Enter, Tab and Backspace a second time on release, just like another press.
            self._flags = flags & ~RELEASES
            return _POP + self.on
        self.reports_releases = bool(flags & RELEASES)
        return ""
