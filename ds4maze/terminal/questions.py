"""The questions that we ask a terminal before the first frame, and what its answers have told us so far."""

from collections.abc import Mapping

from ds4input.shared import system
from ds4maze.graphics.geometry import Size
from ds4maze.renderers import graphics_protocol
from ds4maze.terminal import glyph_width, keyboard_protocol
from ds4maze.terminal.graphics_choice import FEWEST_COLOURS_FOR_ART
from ds4maze.terminal.keys import CellSizeAnswer, CursorAnswer, GraphicsAnswer
from ds4maze.terminal.output import Output
from ds4maze.terminal.themes import GroundAnswer

Answer = CursorAnswer | GroundAnswer | GraphicsAnswer | CellSizeAnswer

_ASK_BACKGROUND = "\x1b]11;?\x1b\\"
_ASK_CELL_SIZE = "\x1b[16t"
# A terminal that does not know this question may print it. So it is asked in concealed text, which is then erased.
_ASK_GRAPHICS = f"\r\x1b[8m{graphics_protocol.ASK}\x1b[m\r\x1b[K"
_FEWEST_CELL_PIXELS = 3  # each way. No font is smaller, so a terminal that says so does not know


class Questions:
    """`note` is called from the keyboard's thread."""

    def __init__(self, output: Output, environment: Mapping[str, str], ascii_only: bool) -> None:
        self.ascii_only = ascii_only
        self.ground: GroundAnswer | None = None
        self._output = output
        self._may_have_graphics = not ascii_only and _may_ask_for_graphics(environment)
        self.shows_images = False
        self._told_cell: Size | None = None
        self._measuring_glyphs = not ascii_only

    @property
    def image_cell(self) -> Size | None:
        """The pixels that a cell has now. None unless the terminal can show images, and we know that size."""
        if not self.shows_images:
            return None
        cell = system.cell_pixels()
        size = Size(*cell) if cell else self._told_cell
        return size if size and min(size) >= _FEWEST_CELL_PIXELS else None

    def ask_first(self, colour_count: int) -> None:
        questions = keyboard_protocol.ASK + _ASK_BACKGROUND
        if self._may_have_graphics and colour_count >= FEWEST_COLOURS_FOR_ART:
            questions += _ASK_GRAPHICS + ("" if system.cell_pixels() else _ASK_CELL_SIZE)
        if self._measuring_glyphs:
            self._output.ask(questions + glyph_width.PRINT_SAMPLE)
            self._output.write(glyph_width.ERASE_SAMPLE)
        else:
            self._output.ask(questions)

    def ask_after_resize(self) -> None:
        """The font's size may have changed."""
        if self.shows_images and not system.cell_pixels():
            self._output.ask(_ASK_CELL_SIZE)

    def note(self, answer: Answer) -> bool:
        """Returns whether the answer may change the picture."""
        match answer:
            case GroundAnswer():
                self.ground = answer
                return True
            case GraphicsAnswer(works):
                self.shows_images = works and self._may_have_graphics
                return self.shows_images
            case CellSizeAnswer(size):
                has_changed = size != self._told_cell
                self._told_cell = size
                return has_changed and self.shows_images
            case CursorAnswer(at):
                is_wide = glyph_width.sample_is_wide(at) if self._measuring_glyphs else None
                if is_wide is not None:
                    self._measuring_glyphs = False
                    self.ascii_only = is_wide
                return bool(is_wide)


def _may_ask_for_graphics(environment: Mapping[str, str]) -> bool:
    """tmux and screen would take the question for a new title. Neither they nor Windows's console pass images on."""
    in_multiplexer = environment.get("TMUX") or environment.get("STY")
    return not (system.WINDOWS or in_multiplexer or environment.get("TERM", "").startswith(("screen", "tmux")))
