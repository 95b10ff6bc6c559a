"""Writes to the terminal: frames, with their text and their images, and the questions that show how far it has got."""

import sys
import time

from ds4input.shared import system
from ds4maze.graphics.canvas import Canvas
from ds4maze.renderers import graphics_protocol
from ds4maze.renderers.image_store import ImageStore
from ds4maze.terminal.backlog import Backlog
from ds4maze.terminal.painter import Painter

_ASK_POSITION = "\x1b[6n"
# kitty 0.26 loses an escape sequence that comes first in a whole frame, if it arrives in two pieces, as an image does.
# So a carriage return comes first. It does no harm, since a frame moves the cursor before it prints.
_BEGIN_WHOLE_FRAME = "\x1b[?2026h\r"
_END_WHOLE_FRAME = "\x1b[?2026l"
_POLL_S = 0.001
_LARGE_FRAME = 1000  # characters: the terminal is asked to show a longer frame all at once, so that it does not tear


class Output:
    """The terminal's screen. `start_afresh` must come before the first frame."""

    def __init__(self) -> None:
        self.backlog = Backlog()
        self.images = ImageStore()
        self.skipped_frame = False  # the terminal was behind, so the last frame should be offered again
        self._is_mid_frame = False  # it stays true if a signal ends the program during the write

    def start_afresh(self, painter: Painter) -> None:
        """A new painter clears the screen, which makes terminals drop images. So those are sent again too."""
        self.remove_images()
        self._painter = painter

    def remove_images(self) -> None:
        if self._is_mid_frame:
            self._is_mid_frame = False
            self.backlog.forget_sizes()  # the rest of the frame will never be sent, and must not be waited for
            self.write((graphics_protocol.BREAK_OFF if self.images.in_use else "") + _END_WHOLE_FRAME)
        if commands := self.images.clear():
            self.write(commands)

    def show(self, canvas: Canvas) -> None:
        """Send a frame, unless the terminal is still busy with earlier ones."""
        backlog, now_s = self.backlog, time.monotonic()
        self.skipped_frame = True  # set first, so that an answer which comes during the check wakes us
        if self._must_wait(now_s):
            return
        frame = self._frame_for(canvas)
        self.skipped_frame = self._painter.is_behind
        backlog.note_frame(len(frame.encode()), now_s)
        self._is_mid_frame = True
        if backlog.question_is_due:
            self.ask(frame)
        elif frame:
            self.write(frame)
        self._is_mid_frame = False

    def check_link(self) -> None:
        """Find out now how much the link can carry. That takes a few round trips, or about a second if it is narrow."""
        self.ask("")  # the check must not start while the last frame is still on its way
        self.backlog.link.is_checking = True
        while self._must_wait(time.monotonic()):
            time.sleep(_POLL_S)

    def ask(self, text: str) -> None:
        """Send text, and then the question whose answer shows that the terminal has dealt with it."""
        self.backlog.note_question(time.monotonic())
        self.write(text + _ASK_POSITION)

    def write(self, text: str) -> None:
        try:
            sys.stdout.write(text)
            sys.stdout.flush()
        except OSError:
            system.drop_output()
            raise SystemExit(1) from None

    def wait_for_answers(self) -> None:
        """An answer that came after we had left would be typed into the shell."""
        deadline_s = time.monotonic() + (1 + self.backlog.sending_s if self.backlog.terminal_answers else 0.1)
        while self.backlog.has_open_questions and time.monotonic() < deadline_s:
            time.sleep(_POLL_S)

    def _must_wait(self, now_s: float) -> bool:
        """Whether a frame must wait. If so, this asks any question that would end the wait."""
        backlog = self.backlog
        if backlog.is_too_long:
            backlog.give_up_if_silent(now_s)
        if not backlog.is_too_long:
            return False
        probe = backlog.take_probe(now_s)
        if probe is not None:
            self.write(probe + _ASK_POSITION)
        elif backlog.answer_may_be_lost(now_s):
            self.ask("")
        return True

    def _frame_for(self, canvas: Canvas) -> str:
        pictures = self.images.changes()
        if self.images.in_use:
            canvas.scroll = None  # the terminal would move the images with the text
        frame = self._painter.paint(canvas, self.backlog.link.frame_bytes) + pictures
        if len(frame) > _LARGE_FRAME or pictures.count("\x1b_") > 1:  # a sprite and its board must move together
            return _BEGIN_WHOLE_FRAME + frame + _END_WHOLE_FRAME
        return frame
