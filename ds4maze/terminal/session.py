"""A session holds the terminal while our screens are open.

It reads the keyboard on a thread, keeps the renderer that suits the terminal, and has all painted again when it must.
"""

import os
import threading
import time
from collections.abc import Callable
from functools import partial

from ds4input.shared import system
from ds4maze import notices, start_up
from ds4maze.graphics.canvas import Canvas
from ds4maze.graphics.geometry import Point, Size
from ds4maze.renderers.renderer import Graphics, Renderer
from ds4maze.renderers.stand_in import StandInRenderer
from ds4maze.terminal import graphics_choice
from ds4maze.terminal.graphics_choice import Abilities, Choice
from ds4maze.terminal.keys import Click, CursorAnswer, Key, KeyboardAnswer, Motion, Signal, TerminalInput
from ds4maze.terminal.link_speed import Width
from ds4maze.terminal.modes import Modes, Mouse
from ds4maze.terminal.opening import USUAL_SIZE, lacks_unicode, open_terminal
from ds4maze.terminal.output import Output
from ds4maze.terminal.painter import Painter
from ds4maze.terminal.questions import Answer, Questions
from ds4maze.terminal.reading import read_input
from ds4maze.terminal.themes import Scheme, Theme, choose_scheme

PAINTING_S = 0.03  # in one frame. Keys are not read meanwhile
_FIRST_ANSWERS_S = 0.05  # the first frame waits this long for them at most, so as not to be painted twice
_SYSTEM_SIGNALS = {"SIGWINCH": Signal.RESIZED, "SIGTSTP": Signal.STOPPED, "SIGCONT": Signal.CONTINUED}
_NEED_REPAINT = (*_SYSTEM_SIGNALS.values(), Signal.REPAINT)


class Session:
    """The open terminal, as a context manager.

    All input goes to `post`, which is called from a thread and from signal handlers. Whoever receives something other
    than a key or a click must give it back to `handle_input`, on the main thread.
    """

    renderer: Renderer

    def __init__(
        self, post: Callable[[TerminalInput], None], theme: Theme, ascii_only: bool, graphics: Graphics = Graphics.TEXT
    ) -> None:
        self._environment = dict(os.environ)  # opening the terminal takes NO_COLOR out of it
        self._term = open_terminal()
        self.pointer: Point | None = None  # the cell where the mouse was last seen, since it was asked for
        self._post = post
        self._output = Output()
        self._modes = Modes(self._term, self._output)
        self._questions = Questions(self._output, self._environment, ascii_only or lacks_unicode())
        self._answered = threading.Event()  # the first questions have had their answers, or their time
        self._size = self._measure()
        self._theme = theme
        self._graphics = graphics
        self._choice: Choice | None = None  # that the renderer was made from
        self._has_shown_frame = False
        self._link_width = Width.WIDE  # as the renderer was chosen for

    def __enter__(self) -> "Session":
        for name, signal in _SYSTEM_SIGNALS.items():
            system.on_signal(name, partial(self._post, signal))
        try:
            self._modes.switch_on()
            self._questions.ask_first(self.colours)
            system.start_thread(self._read_keyboard)
            self._answered.wait(_FIRST_ANSWERS_S)
            self._answered.set()
            self._repaint()
        except BaseException:
            self._modes.switch_off()
            raise
        return self

    def __exit__(self, *_: object) -> None:
        self._modes.switch_off()
        for name in _SYSTEM_SIGNALS:
            system.on_signal(name, None)
        if notice := graphics_choice.fallback_notice(self._graphics, self._scheme(), self._abilities()):
            notices.warn(notice)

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
    def ascii_only(self) -> bool:
        return self._questions.ascii_only

    @property
    def reports_releases(self) -> bool:
        return self._modes.keyboard.reports_releases

    @property
    def awaits_answers(self) -> bool:
        return self._output.backlog.has_open_questions

    @property
    def choice(self) -> Choice | None:
        """What the renderer was made from. There is none while the first frame has a stand-in."""
        return self._choice

    @property
    def skipped_frame(self) -> bool:
        """Whether the terminal was behind, so that the last frame should be offered again."""
        return self._output.skipped_frame

    def new_canvas(self) -> Canvas:
        """An empty canvas that fills the window."""
        if self.size != self._size:  # the system has not told of it
            self.handle_input(Signal.RESIZED)
        return Canvas(*self._size, self.ascii_only)

    def show(self, canvas: Canvas) -> None:
        """Send a frame, unless the terminal is still busy with earlier ones."""
        self.renderer.end_frame()
        if self._output.backlog.link.width is not self._link_width:  # this frame may be too much for it
            self._link_width = self._output.backlog.link.width
            self._repaint()
            self._post(Signal.CAUGHT_UP)
            return
        self._output.show(canvas)
        if not self._has_shown_frame:
            self._has_shown_frame = True
            if isinstance(self.renderer, StandInRenderer):
                self._get_ready_for_art()

    def set_theme(self, theme: Theme) -> None:
        """The next frame is painted whole, in this theme."""
        self._theme = theme
        self._repaint()

    def set_graphics(self, graphics: Graphics) -> None:
        self._graphics = graphics
        self._repaint()

    def set_mouse(self, wanted: Mouse) -> None:
        self.pointer = None
        self._modes.set_mouse(wanted)

    def handle_input(self, item: TerminalInput) -> None:
        match item:
            case KeyboardAnswer(flags):
                if reply := self._modes.keyboard.reply_to(flags):
                    self._output.ask(reply)
            case Signal.INTERRUPT:
                raise SystemExit(130)
            case Signal.GONE:
                raise SystemExit(1)
            case Signal.SUSPEND:
                system.suspend_job()
            case Signal.STOPPED:
                self._modes.switch_off()
                system.suspend_self()
                self._modes.switch_on()
            case Signal.CONTINUED:  # the shell may have changed the modes meanwhile
                self._modes.switch_off()
                self._modes.switch_on()
        if item in (Signal.RESIZED, Signal.CONTINUED):
            self._questions.ask_after_resize()
        if item in _NEED_REPAINT:
            self._size = self._measure()
            self._repaint()

    def _measure(self) -> Size:
        return Size(self._term.width or USUAL_SIZE.cols, self._term.height or USUAL_SIZE.rows)

    def _scheme(self) -> Scheme:
        return choose_scheme(self._theme, self._questions.ground, self._environment)

    def _abilities(self) -> Abilities:
        return Abilities(self.colours, self.ascii_only, self._questions.image_cell, self._link_width)

    def _repaint(self) -> None:
        """Have the next frame painted whole."""
        self._choose_renderer()
        blocks_spill = "XTERM_VERSION" in self._environment
        self._output.start_afresh(Painter(self._term, self._scheme(), self.ascii_only, blocks_spill))

    def _get_ready_for_art(self) -> None:
        """Do the slow things that the first frame did not wait for."""
        self._output.check_link()
        self._link_width = self._output.backlog.link.width
        self._choose_renderer()
        start_up.finish()  # again, since Pillow has loaded

    def _choose_renderer(self) -> None:
        choice = graphics_choice.choose(self._graphics, self._scheme(), self._abilities(), self._environment)
        if choice.kind is not Graphics.TEXT and not self._has_shown_frame:
            self.renderer = StandInRenderer(choice.kind)
            self._choice = None
        elif choice != self._choice:
            self.renderer = graphics_choice.make_renderer(choice, self._output.images)
            self.renderer.limit_painting(PAINTING_S)
            self._choice = choice

    def _read_keyboard(self) -> None:
        """The keyboard's thread."""
        for item in read_input(self._term):
            if isinstance(item, Key):
                self._post(item._replace(at_s=time.monotonic()))
            elif isinstance(item, Motion):  # it wakes nobody: a game reads the newest just before each of its steps
                self.pointer = item.at
            elif isinstance(item, Click):
                self.pointer = item.at
                self._post(item)
            elif isinstance(item, Answer):
                self._note_answer(item)
            else:
                self._post(item)
        self._output.backlog.forget_questions()
        self._post(Signal.GONE)

    def _note_answer(self, answer: Answer) -> None:
        """On the keyboard's thread, so that the main one wakes only if it has reason to."""
        changes_picture = self._questions.note(answer)
        self._output.backlog.link.needs_room_for_images = self._questions.shows_images
        if changes_picture and self._answered.is_set():  # it has come after the first frame
            self._post(Signal.REPAINT)
        if isinstance(answer, CursorAnswer):
            self._output.backlog.note_answer(time.monotonic())
            self._answered.set()
            if self.skipped_frame:
                self._post(Signal.CAUGHT_UP)
