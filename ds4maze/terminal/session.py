"""A session holds the terminal while our screens are open.

It switches the terminal's modes on and puts them back, reads the keyboard on a thread, and sends the frames.
"""

import os
import sys
import threading
import time
from collections.abc import Callable
from contextlib import ExitStack, suppress
from functools import partial
from typing import NamedTuple

from ds4input.shared import system
from ds4maze.graphics.canvas import Canvas
from ds4maze.graphics.geometry import Size
from ds4maze.renderers.renderer import Graphics
from ds4maze.terminal import glyph_width, keyboard_protocol
from ds4maze.terminal.backlog import Backlog
from ds4maze.terminal.graphics_choice import choose_renderer
from ds4maze.terminal.keyboard_protocol import KeyboardProtocol
from ds4maze.terminal.keys import CursorAnswer, Key, KeyboardAnswer, Signal, TerminalInput
from ds4maze.terminal.opening import USUAL_SIZE, key_mode, lacks_unicode, open_terminal
from ds4maze.terminal.painter import Painter
from ds4maze.terminal.reading import read_input
from ds4maze.terminal.themes import GroundAnswer, Theme, choose_scheme


class _Mode(NamedTuple):
    on: str
    off: str


# Terminals ignore the modes and questions that they do not know.
_FOCUS_AND_PASTE = _Mode("\x1b[?1004h\x1b[?2004h", "\x1b[?2004l\x1b[?1004l")
_MOUSE = _Mode("\x1b[?1000h\x1b[?1006h", "\x1b[?1006l\x1b[?1000l")
_WHOLE_FRAME = _Mode("\x1b[?2026h", "\x1b[?2026l")
_ASK_BACKGROUND = "\x1b]11;?\x1b\\"
_ASK_POSITION = "\x1b[6n"

_LARGE_FRAME = 1000  # characters: the terminal is asked to show a longer frame all at once, so that it does not tear
_FIRST_ANSWERS_S = 0.05  # the first frame waits this long for them at most, so as not to be painted twice
_SYSTEM_SIGNALS = {"SIGWINCH": Signal.RESIZED, "SIGTSTP": Signal.STOPPED, "SIGCONT": Signal.CONTINUED}
_NEED_REPAINT = (*_SYSTEM_SIGNALS.values(), Signal.REPAINT)


class Session:
    """The open terminal, as a context manager.

    All input goes to `post`, which is called from a thread and from signal handlers. Whoever receives something other
    than a key or a click must give it back to `handle_input`, on the main thread.
    """

    def __init__(
        self, post: Callable[[TerminalInput], None], theme: Theme, ascii_only: bool, graphics: Graphics = Graphics.TEXT
    ) -> None:
        self._environment = dict(os.environ)  # opening the terminal takes NO_COLOR out of it
        self._term = open_terminal()
        self._post = post
        self.ascii_only = ascii_only or lacks_unicode()
        self.skipped_frame = False  # the terminal was behind, so the last frame should be offered again
        self._ground: GroundAnswer | None = None
        self._mouse = False
        self._keyboard = KeyboardProtocol()
        self._measuring_glyphs = not self.ascii_only
        self._answered = threading.Event()  # the first questions have had their answers, or their time
        self._backlog = Backlog()
        self._cbreak = ExitStack()
        self._size = self._measure()
        self._theme = theme
        self._graphics = graphics

    def __enter__(self) -> "Session":
        for name, signal in _SYSTEM_SIGNALS.items():
            system.on_signal(name, partial(self._post, signal))
        try:
            self._switch_modes_on()
            self._ask_first_questions()
            system.start_thread(self._read_keyboard)
            self._answered.wait(_FIRST_ANSWERS_S)
            self._answered.set()
            self.set_theme(self._theme)
        except BaseException:
            self._switch_modes_off()
            raise
        return self

    def __exit__(self, *_: object) -> None:
        self._switch_modes_off()
        for name in _SYSTEM_SIGNALS:
            system.on_signal(name, None)

    @property
    def size(self) -> Size:
        return self._size if system.TELLS_OF_RESIZE else self._measure()

    @property
    def type(self) -> str | None:
        """The terminal's name in terminfo."""
        return self._term.kind

    @property
    def colours(self) -> int:
        return self._term.number_of_colors

    @property
    def reports_releases(self) -> bool:
        return self._keyboard.reports_releases

    @property
    def awaits_answers(self) -> bool:
        return self._backlog.has_open_questions

    def new_canvas(self) -> Canvas:
        """An empty canvas that fills the window."""
        return Canvas(*self.size, self.ascii_only)

    def show(self, canvas: Canvas) -> None:
        """Send a frame, unless the terminal is still busy with earlier ones."""
        self.renderer.end_frame()
        backlog, now_s = self._backlog, time.monotonic()
        self.skipped_frame = True  # set first, so that an answer which comes during the check wakes us
        if backlog.is_too_long(now_s):
            if backlog.answer_may_be_lost(now_s):
                self._ask("")
            return
        self.skipped_frame = False
        frame = self._painter.paint(canvas)
        backlog.note_frame(len(frame), now_s)
        if len(frame) > _LARGE_FRAME:
            frame = _WHOLE_FRAME.on + frame + _WHOLE_FRAME.off
        if backlog.question_is_due:
            self._ask(frame)
        elif frame:
            self._write(frame)

    def set_theme(self, theme: Theme) -> None:
        """The next frame is painted whole, in this theme."""
        self._theme = theme
        scheme = choose_scheme(theme, self._ground, self._environment)
        wanted = self._graphics
        if wanted is Graphics.AUTO and self._environment.get("DS4MAZE_GRAPHICS") in list(Graphics):
            wanted = Graphics(self._environment["DS4MAZE_GRAPHICS"])
        self.renderer = choose_renderer(wanted, scheme, self.colours, self.ascii_only)
        self._painter = Painter(self._term, scheme, self.ascii_only, blocks_spill="XTERM_VERSION" in self._environment)

    def set_graphics(self, graphics: Graphics) -> None:
        self._graphics = graphics
        self.set_theme(self._theme)

    def set_mouse(self, wanted: bool) -> None:
        if wanted != self._mouse:
            self._mouse = wanted
            self._write(_MOUSE.on if wanted else _MOUSE.off)

    def handle_input(self, item: TerminalInput) -> None:
        match item:
            case KeyboardAnswer(flags):
                if reply := self._keyboard.reply_to(flags):
                    self._ask(reply)
            case Signal.INTERRUPT:
                raise SystemExit(130)
            case Signal.GONE:
                raise SystemExit(1)
            case Signal.SUSPEND:
                system.suspend_job()
            case Signal.STOPPED:
                self._switch_modes_off()
                system.suspend_self()
                self._switch_modes_on()
            case Signal.CONTINUED:  # the shell may have changed the modes meanwhile
                self._switch_modes_off()
                self._switch_modes_on()
        if item in _NEED_REPAINT:
            self._size = self._measure()
            self.set_theme(self._theme)

    def _measure(self) -> Size:
        return Size(self._term.width or USUAL_SIZE.cols, self._term.height or USUAL_SIZE.rows)

    def _modes(self) -> list[_Mode]:
        term = self._term
        modes = [
            _Mode(term.enter_fullscreen, term.normal + (term.exit_fullscreen or term.clear)),
            _Mode(term.hide_cursor, term.normal_cursor),
            _FOCUS_AND_PASTE,
            _Mode(self._keyboard.on, self._keyboard.off),
        ]
        if self._mouse:
            modes.append(_MOUSE)
        return modes

    def _switch_modes_on(self) -> None:
        self._cbreak.enter_context(key_mode(self._term))
        self._write("".join(mode.on for mode in self._modes()))

    def _switch_modes_off(self) -> None:
        with suppress(SystemExit):
            off = "".join(mode.off for mode in reversed(self._modes()))
            if self._keyboard.off:  # the release of the key that quit may be on its way, and must not reach the shell
                self._ask(off)
            else:
                self._write(off)
            self._wait_for_answers()
        with suppress(Exception):  # the terminal may have gone, and termios's error is not an OSError
            self._cbreak.close()

    def _wait_for_answers(self) -> None:
        """An answer that came after we had left would be typed into the shell."""
        deadline_s = time.monotonic() + (1 if self._backlog.terminal_answers else 0.1)
        while self._backlog.has_open_questions and time.monotonic() < deadline_s:
            time.sleep(0.002)

    def _ask_first_questions(self) -> None:
        questions = keyboard_protocol.ASK + _ASK_BACKGROUND
        if self._measuring_glyphs:
            self._ask(questions + glyph_width.PRINT_SAMPLE)
            self._write(glyph_width.ERASE_SAMPLE)
        else:
            self._ask(questions)

    def _ask(self, text: str) -> None:
        """Send text, and then the question whose answer shows that the terminal has dealt with it."""
        self._backlog.note_question()
        self._write(text + _ASK_POSITION)

    def _write(self, text: str) -> None:
        try:
            sys.stdout.write(text)
            sys.stdout.flush()
        except OSError:
            system.drop_output()
            raise SystemExit(1) from None

    def _read_keyboard(self) -> None:
        """The keyboard's thread."""
        for item in read_input(self._term):
            if isinstance(item, Key):
                self._post(item._replace(at_s=time.monotonic()))
            elif isinstance(item, CursorAnswer):
                self._note_answer(item)
            elif isinstance(item, GroundAnswer):
                self._ground = item
                self._repaint_if_late()
            else:
                self._post(item)
        self._backlog.forget_questions()
        self._post(Signal.GONE)

    def _note_answer(self, answer: CursorAnswer) -> None:
        """On the keyboard's thread, so that the main one wakes only if it has reason to."""
        self._backlog.note_answer()
        is_wide = glyph_width.sample_is_wide(answer.at) if self._measuring_glyphs else None
        if is_wide is not None:
            self._measuring_glyphs = False
        if is_wide:
            self.ascii_only = True
            self._repaint_if_late()
        self._answered.set()
        if self.skipped_frame:
            self._post(Signal.CAUGHT_UP)

    def _repaint_if_late(self) -> None:
        """An answer that changes the picture may come after the first frame."""
        if self._answered.is_set():
            self._post(Signal.REPAINT)
