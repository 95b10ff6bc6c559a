"""A racer as the lobby and the podium show them: in art, and in a few characters."""

from ds4maze.play.race.entrants import SeatStyle
from ds4maze.widgets.plain_panels import AnyPanels, PlainPanels
from ds4maze.widgets.racer_art import Face, paint_racer
from ds4maze.widgets.sheet import Painting, Sheet, sheet_of

_FEWEST_ROWS_IN_BLOCKS = 3


def racer_sheet(panels: AnyPanels, style: SeatStyle, face: Face, rows: int) -> Sheet:
    """A square of this height. It is empty in text, and where half blocks are too few to show the mark."""
    if isinstance(panels, PlainPanels) or (rows < _FEWEST_ROWS_IN_BLOCKS and not panels.has_images):
        return Sheet()
    colour = panels.skin.tones.raised if face is Face.NOBODY else panels.skin.lettering_colour(style.colour)
    return sheet_of(Painting(paint_racer, (style.number, colour, face)), 2 * rows, rows)


def seat_label(style: SeatStyle, ascii_only: bool, with_mark: bool = True) -> str:
    """Without Unicode, the seat's number is its only mark."""
    return f"{style.mark} {style.name}" if with_mark and not ascii_only else style.name
