"""The card that names a stage during its countdown. It keeps to an edge, so that the board can be studied."""

from collections.abc import Iterator, Sequence

from ds4maze.engine.campaign import Stage
from ds4maze.graphics.canvas import Canvas
from ds4maze.graphics.geometry import Size
from ds4maze.graphics.scene import Sprite
from ds4maze.screens import stage_words
from ds4maze.screens.game_display import GameDisplay
from ds4maze.widgets import bars
from ds4maze.widgets.arrival import Arrival, rows_to_go
from ds4maze.widgets.box import Line, widest_line
from ds4maze.widgets.panels import PADDING, Panels, first_to_fit
from ds4maze.widgets.sheet import Sheet, side_by_side, stacked

_LOWEST_PLAYER = 0.66  # of the way down the room. If the player is lower, the card is at the top
_GAP = 3


class StageCard:
    """It arrives once, and then keeps still."""

    def __init__(self, display: GameDisplay, stage: Stage) -> None:
        self._display = display
        self._campaign = display.match.definition.campaign
        self._stage = stage
        self._arrival = Arrival(display.console.animates)

    def lines(self, canvas: Canvas) -> list[Line]:
        """The same in text, for a box on this canvas."""
        badges = stage_words.targets(self._campaign, self._stage)
        targets = [badge.in_text(canvas.ascii_only) for badge in badges]
        if len("  ".join(targets)) <= widest_line(canvas):
            targets = ["  ".join(targets)]
        name = Line(stage_words.stage_name(self._campaign, self._stage), "bold")
        return [line for line in (name, Line(stage_words.stage_idea(self._stage)), *map(Line, targets)) if line.text]

    def draw(self, canvas: Canvas, overlay: Sequence[Sprite]) -> None:
        """Draw the game with these sprites over it, and the card over that."""
        display, area = self._display, bars.board_area(canvas)
        room = Size(area.width, area.height)
        found = first_to_fit(display.console, room, lambda panels: self._lay_out(panels, room), may_use_images=True)
        if not found:
            display.draw(canvas, overlay=overlay, running=False)
            return
        panels, sheet = found
        from_edge = (1 if panels.is_large else 0) - rows_to_go(canvas, self._arrival.age_ms(), panels.is_large)
        top = room.rows - sheet.rows - from_edge
        if display.board.focus_height() > _LOWEST_PLAYER:
            top = from_edge + bool(display.view.tip())
        corner = (room.cols - sheet.cols) // 2, top
        display.draw(canvas, overlay=[*overlay, *panels.overlay(sheet, corner, room)], running=False)
        panels.draw(area, sheet, corner)
        self._arrival.note_drawn()

    def _lay_out(self, panels: Panels, room: Size) -> Iterator[Sheet]:
        campaign, stage = self._campaign, self._stage
        colour = campaign.world_of(stage).colour
        cols = room.cols - 2 * PADDING
        idea = panels.lines([Line(stage_words.stage_idea(stage))], cols)
        badges = panels.badges(stage_words.targets(campaign, stage), cols, most_rows=3)
        words = stacked([idea, badges], gap=1 if panels.is_large else 0)
        most = Size(cols - words.cols - 2 * _GAP, 7) if panels.is_large else Size(cols - words.cols - _GAP, 3)
        heading = panels.heading(stage.title, (colour,), most) if panels.is_large or panels.has_images else Sheet()
        content = side_by_side([heading, words], 2 * _GAP if panels.is_large else _GAP)
        content = stacked([Sheet(0, 1), content, Sheet(0, 1 if panels.is_large else 0)])
        yield panels.panel(content, stage_words.stage_name(campaign, stage), colour)
