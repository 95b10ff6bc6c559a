"""The terminal for as long as we have it: its modes, its keyboard thread, and the flow of frames."""

import os
import sys
import time
from collections import deque
from collections.abc import Callable
from contextlib import ExitStack, suppress
from typing import TYPE_CHECKING

from ds4input.shared import system
from ds4maze.errors import Failure
from ds4maze.graphics.canvas import Canvas
from ds4maze.terminal import keys
from ds4maze.terminal.keys import Key
from ds4maze.terminal.painter import Painter

if TYPE_CHECKING:
    from blessed import Terminal

# Terminals ignore the modes and questions that they do not know, so none of these waits for an answer.
_FOCUS_AND_PASTE = "\x1b[?1004h\x1b[?2004h", "\x1b[?2004l\x1b[?1004l"
_MOUSE = "\x1b[?1000h\x1b[?1006h", "\x1b[?1006l\x1b[?1000l"
_RELEASES = "\x1b[>3u", "\x1b[<u"
_WHOLE_FRAME = "\x1b[?2026h", "\x1b[?2026l"
_ASK_RELEASES, _ASK_BACKGROUND, _ASK_POSITION = "\x1b[?u", "\x1b]11;?\x1b\\", "\x1b[6n"

_LARGE_FRAME = 1000

# Frames can queue up unseen in a slow terminal or link. So after every few characters we ask where the cursor is,
# and while too many have gone unanswered we draw nothing: the next frame is then a fresh one.
_ASK_EVERY, _MOST_UNANSWERED, _ANSWER_S = 250, 500, 5.0
RETRY_S = 0.25  # a frame that was held back should be offered again this soon


def check_terminal() -> None:
    if not os.isatty(1):
        remedy = "run this in one, or add --headless (for monitor, --json)"
        raise Failure(f"standard output is not a terminal: {remedy}{system.CONSOLE_ADVICE}")
    if os.environ.get("TERM") in ("dumb", "unknown"):
        raise Failure(f"TERM={os.environ['TERM']} cannot move the cursor: use another terminal, or add --headless")


def lacks_unicode() -> bool:
    """Python quietly turns the C locale into UTF-8, so the environment must be asked."""
    names = ("LC_ALL", "LANG") if sys.flags.utf8_mode else ("LC_ALL", "LC_CTYPE", "LANG")
    locale = next(filter(None, map(os.environ.get, names)), "")
    return locale in ("C", "POSIX") or "utf" not in (sys.stdout.encoding or "").lower()


def open_terminal() -> "Terminal":
    """A blessed Terminal whose keyboard works even when a log is piped in."""
    check_terminal()
    if not system.stdin_is_console():
        try:
            os.dup2(system.open_console(), 0)
        except OSError:
            raise Failure(system.NO_CONSOLE) from None
    os.environ.pop("NO_COLOR", None)  # blessed would stop moving the cursor too
    os.environ.setdefault("BLESSED_QUERY_TIMEOUT_SECONDS", "0.15")  # or a mute terminal costs 10 s
    from blessed import Terminal

    while True:
        with suppress(UnicodeDecodeError):  # it has read, and dropped, a bad byte that was typed ahead
            return Terminal()


class Session:
    """`post` is called from a thread and from signal handlers. Give what it is passed back to `digest`."""

    def __init__(self, post: Callable[[Key], None], theme: str, ascii_only: bool) -> None:
        self._no_colour = bool(os.environ.get("NO_COLOR"))
        self._term = open_terminal()
        self._post = post
        self.ascii_only = ascii_only or lacks_unicode()
        self.has_releases = False
        self._light = self._mouse = self._answers = False
        self._asked: deque[int] = deque()  # the characters sent before each open question
        self._sent_at = 0.0
        self._unasked = 0
        self.behind = False  # the last frame was held back
        self._modes = ExitStack()
        self.set_theme(theme)
        self._size = self._measure()

    def __enter__(self) -> "Session":
        system.on_signal("SIGWINCH", lambda: self._post(Key(keys.RESIZED)))
        system.on_signal("SIGTSTP", lambda: self._post(Key(keys.STOPPED)))
        system.on_signal("SIGCONT", lambda: self._post(Key(keys.CONTINUED)))
        try:
            self._enter()
            self._ask(_ASK_RELEASES + _ASK_BACKGROUND * (self._theme == "auto"))
            system.start_thread(self._read_keys)
        except BaseException:
            self._leave()
            raise
        return self

    def __exit__(self, *_: object) -> None:
        self._leave()
        for name in ("SIGWINCH", "SIGTSTP", "SIGCONT"):
            system.on_signal(name, None)

    @property
    def size(self) -> tuple[int, int]:
        return self._size if system.TELLS_OF_RESIZE else self._measure()

    def canvas(self) -> Canvas:
        return Canvas(*self.size, self.ascii_only)

    def show(self, canvas: Canvas) -> None:
        self.behind = True
        if self._answers and sum(self._asked.copy()) > _MOST_UNANSWERED:
            waited_s = time.monotonic() - self._sent_at
            if waited_s < _ANSWER_S:
                if waited_s > RETRY_S * len(self._asked):  # an answer may have been lost
                    self._ask("")
                return
            self._answers = False
            self._asked.clear()
        self._sent_at = time.monotonic()
        self.behind = False
        frame = self._painter.paint(canvas)
        self._unasked += len(frame)
        if len(frame) > _LARGE_FRAME:
            frame = frame.join(_WHOLE_FRAME)
        if self._answers and self._unasked > _ASK_EVERY:
            self._ask(frame)
        elif frame:
            self._write(frame)

    def set_theme(self, theme: str) -> None:
        self._theme = theme
        if theme == "auto":
            theme = "monochrome" if self._no_colour else "light" if self._light else "dark"
        self._painter = Painter(self._term, theme, self.ascii_only)

    def set_mouse(self, wanted: bool) -> None:
        if wanted != self._mouse:
            self._mouse = wanted
            self._write(_MOUSE[not wanted])

    def digest(self, key: Key) -> None:
        """Act on what concerns the terminal itself."""
        match key.name:
            case keys.HAS_RELEASES if not self.has_releases:
                self.has_releases = True
                self._write(_RELEASES[0])
            case keys.INTERRUPT:
                raise SystemExit(130)
            case keys.SUSPEND:
                system.suspend_job()
            case keys.GONE:
                raise SystemExit(1)
            case keys.STOPPED | keys.CONTINUED:
                self._leave()
                if key.name == keys.STOPPED:
                    system.suspend_self()
                self._enter()
        self._light |= key.name == keys.LIGHT_BACKGROUND
        if key.name in (keys.RESIZED, keys.STOPPED, keys.CONTINUED, keys.REPAINT, keys.LIGHT_BACKGROUND):
            self._size = self._measure()
            self.set_theme(self._theme)  # a new painter paints everything

    def _measure(self) -> tuple[int, int]:
        return self._term.width or 80, self._term.height or 24

    def _switches(self) -> list[tuple[str, str]]:
        term = self._term
        return [
            (term.enter_fullscreen, term.normal + (term.exit_fullscreen or term.clear)),
            (term.hide_cursor, term.normal_cursor),
            _FOCUS_AND_PASTE,
            *[_MOUSE] * self._mouse,
            *[_RELEASES] * self.has_releases,
        ]

    def _enter(self) -> None:
        self._modes.enter_context(self._term.cbreak())
        self._write("".join(on for on, _ in self._switches()))

    def _leave(self) -> None:
        with suppress(SystemExit):
            self._write("".join(off for _, off in reversed(self._switches())))
            # An answer that came after we left would be typed into the shell.
            deadline = time.monotonic() + (1 if self._answers else 0.1)
            while self._asked and time.monotonic() < deadline:
                time.sleep(0.002)
        with suppress(Exception):  # the terminal may have gone, and termios's error is not an OSError
            self._modes.close()

    def _ask(self, text: str) -> None:
        self._asked.append(self._unasked)
        self._unasked = 0
        self._write(text + _ASK_POSITION)

    def _write(self, text: str) -> None:
        try:
            sys.stdout.write(text)
            sys.stdout.flush()
        except OSError:
            system.drop_output()
            raise SystemExit(1) from None

    def _read_keys(self) -> None:
        term, parser = self._term, keys.Parser()
        text = ""
        with suppress(UnicodeDecodeError):
            text = term.flushinp()  # typed while blessed was asking its questions
        with suppress(EOFError, OSError):
            found = parser.feed(text)
            while True:
                for key in found:
                    self._take(key)
                if term.kbhit(parser.patience_s):
                    found = parser.feed(term.getch(decode_latin1=True))
                elif parser.patience_s:
                    found = parser.give_up()
                else:  # blessed has already met the end of the input
                    break
        self._asked.clear()
        self._post(Key(keys.GONE))

    def _take(self, key: Key) -> None:
        if key.name == keys.ANSWER:
            self._answers = True
            with suppress(IndexError):
                self._asked.popleft()
            if not self.behind:
                return
        self._post(key)
