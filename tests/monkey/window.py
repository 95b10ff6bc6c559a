"""A model of a terminal's window, under the real session. It fails when something is drawn outside it."""

import io
import re
import zlib
from contextlib import nullcontext, suppress

import blessed
from wcwidth import wcwidth

from ds4maze.graphics.geometry import Size
from ds4maze.terminal.parser import Parser
from tests.support.image_screen import OK, QUERY, ImageScreen

_CLEAR = "\x1b[2J"
_QUESTION = re.compile(r"\x1b\[6n|\x1b\[\?u|\x1b\[>(\d+)u|\x1b\[<u|" + re.escape(QUERY.decode()))
_WITHOUT_EFFECT_ON_CURSOR = re.compile(r"\x1b\[[0-?]*[mhlnutJK]|\x1b[_\]][^\x1b]*\x1b\\|\x1b\\|\x1b\(B|\x1b[M78]")
_MOVE_OR_TEXT = re.compile(
    r"\x1b\[(?P<numbers>[\d;]*)(?P<final>[HCr])|(?P<text>[^\x00-\x1f\x7f-\x9f]+)|(?P<other>.|\n)"
)


class _NoMoreInput(Exception):
    """Takes the keyboard's reader out of its loop, where on a thread it would block."""


class Window:
    """`protocol` is its share of kitty's keyboard protocol, or None. It answers every question at once."""

    encoding = "utf-8"

    def __init__(self, size, protocol, colours):
        self.size = Size(*size)
        self.images = ImageScreen()
        self.flags = 0  # of the keyboard protocol, as they are now
        self.checksum = 0  # of all that was written
        self.is_stale = True  # it has not been painted afresh since its size changed
        self._protocol = protocol
        self._colours = colours
        self._modes = set()
        self._parser = Parser()
        self._unread = []
        self._read_keyboard = None
        self._signal_handlers = {}
        self._x = self._y = 0

    def install(self, monkeypatch):
        window = self

        class Terminal(blessed.Terminal):
            width = property(lambda _: window.size.cols)
            height = property(lambda _: window.size.rows)

        term = Terminal(kind="xterm-256color", stream=io.StringIO(), force_styling=True)
        term.number_of_colors = self._colours
        cell = self.images.cell
        for name, value in {
            "ds4maze.terminal.session.open_terminal": lambda: term,
            "ds4maze.terminal.session.lacks_unicode": lambda: False,
            "ds4maze.terminal.session.read_input": self._read_input,
            "ds4maze.terminal.modes.key_mode": lambda _: nullcontext(),
            "ds4maze.terminal.questions._may_ask_for_graphics": lambda _: True,
            "ds4maze.commands.play.window_size": lambda: self.size,
            "ds4input.shared.system.start_thread": self._start_reader,
            "ds4input.shared.system.on_signal": self._signal_handlers.__setitem__,
            "ds4input.shared.system.suspend_self": lambda: None,
            "ds4input.shared.system.cell_pixels": lambda: cell,
            "ds4input.shared.system.stdin_is_piped": lambda: False,
            "sys.stdout": self,
        }.items():
            monkeypatch.setattr(name, value)

    # What the user does.

    def send(self, text):
        self._unread += self._parser.feed(text.encode().decode("latin-1"))
        self._unread += self._parser.give_up()
        if self._read_keyboard:
            with suppress(_NoMoreInput):
                self._read_keyboard()

    def has_mode(self, number):
        return str(number) in self._modes

    def resize(self, cols, rows):
        self.size = Size(cols, rows)
        self.is_stale = True
        self.signal("SIGWINCH")

    def signal(self, name):
        if handler := self._signal_handlers.get(name):
            handler()

    def check_restored(self):
        assert self.images.is_empty, "an image was left behind"
        assert not self._modes and not self.flags, "a mode was left on"

    # What the program does.

    def write(self, text):
        self.checksum = zlib.crc32(text.encode(), self.checksum)
        if "\x1b_" in text or _CLEAR in text:
            self.images.feed(text.encode())
        for number, switch in re.findall(r"\x1b\[\?(100\d|1049|20\d\d)([hl])", text):
            (self._modes.add if switch == "h" else self._modes.discard)(number)
        if _CLEAR in text and "?1049" not in text:
            self.is_stale = False
        if not self.is_stale:
            self._check_text(text)
            self._check_images()
        for question in _QUESTION.finditer(text):
            self._answer(question)

    def flush(self):
        pass

    def _answer(self, question):
        if question[0] == "\x1b[6n":
            self.send("\x1b[1;1R")
        elif question[0] == QUERY.decode():
            self.send(OK.decode())
        elif self._protocol is not None and question[0] == "\x1b[?u":
            self.send(f"\x1b[?{self.flags}u")
        elif self._protocol is not None:
            self.flags = int(question[1] or 0) & self._protocol

    def _check_text(self, text):
        cols, rows = self.size
        for token in _MOVE_OR_TEXT.finditer(_WITHOUT_EFFECT_ON_CURSOR.sub("", text)):
            numbers = [int(number) for number in (token["numbers"] or "").split(";") if number]
            if token["final"] == "H":
                row, column, *_ = *numbers, 1, 1
                self._y, self._x = row - 1, column - 1
                assert 0 <= self._x < cols and 0 <= self._y < rows, f"the cursor left the window: {token[0]!r}"
            elif token["final"] == "C":
                self._x += numbers[0] if numbers else 1
            elif token["final"] == "r":
                assert max(numbers, default=0) <= rows, "it scrolls rows that are outside the window"
            elif run := token["text"]:
                self._x += len(run) if run.isascii() else sum(map(wcwidth, run))
                last_x = cols - 1 if self._y == rows - 1 else cols  # printing in the last cell would scroll
                assert self._x <= last_x, f"{run!r} runs out of row {self._y} of the window"
            elif token[0] == "\r":
                self._x = 0
            else:
                assert token[0] == "\n", f"a control character was printed: {token.string[token.start() :][:20]!r}"

    def _check_images(self):
        width, height = self.size.cols * self.images.cell[0], self.size.rows * self.images.cell[1]
        for shown in self.images.placements.values():
            assert shown.box[2] <= width and shown.box[3] <= height, f"{shown} hangs out of the window"

    def _start_reader(self, read_keyboard):
        self._read_keyboard = read_keyboard
        self.send("")

    def _read_input(self, _term):
        while self._unread:
            yield self._unread.pop(0)
        raise _NoMoreInput
