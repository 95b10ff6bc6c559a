"""The card that names a stage during its countdown.

It keeps to the edge that is far from the player. Where it would hide too much, it is a strip over the status line.
So it is in the last second too, which leaves the player time to see the whole board.
"""

from collections.abc import Iterator, Sequence

from ds4maze.engine.campaign import Stage
from ds4maze.graphics.canvas import Canvas, Cell, cells
from ds4maze.graphics.geometry import Size
from ds4maze.graphics.scene import Sprite
from ds4maze.screens import stage_words
from ds4maze.screens.game_display import GameDisplay
from ds4maze.widgets import bars
from ds4maze.widgets.arrival import Arrival, rows_to_go
from ds4maze.widgets.box import Line, draw_box
from ds4maze.widgets.medals import medal_cells
from ds4maze.widgets.panels import PADDING, Panels, first_to_fit
from ds4maze.widgets.sheet import Sheet, side_by_side, stacked

_LOWEST_PLAYER = 0.66  # of the way down the room. If the player is lower, the card is at the top
_GAP = 3
_WINDOW_FOR_CARD = Size(60, 20)
# The number's shares of the way down, and the lowest player that it can go beneath.
_HIGH_NUMBER = 0.18
_LOW_NUMBER = 0.58
_LOWEST_ABOVE_NUMBER = 0.36


class CountdownCard:
    """It arrives once, and then keeps still."""

    def __init__(self, display: GameDisplay, stage: Stage) -> None:
        self._display = display
        self._campaign = display.match.definition.campaign
        self._stage = stage
        self._arrival = Arrival(display.console.animates)

    def number_height(self) -> float:
        """How far down the room the countdown's number is clear of both the player and the card."""
        board = self._display.board
        height = board.clear_height()
        if height <= _LOW_NUMBER:
            return height
        return _LOW_NUMBER if board.focus_height() <= _LOWEST_ABOVE_NUMBER else _HIGH_NUMBER

    def draw(self, canvas: Canvas, overlay: Sequence[Sprite], count: int) -> None:
        """Draw the game with these sprites over it, and the card over that. `count` is the countdown's number."""
        display = self._display
        has_room = canvas.width >= _WINDOW_FOR_CARD.cols and canvas.height >= _WINDOW_FOR_CARD.rows
        if not has_room or display.needs_whole_board or count == 1:
            display.draw(canvas, overlay=overlay, running=False)
            self._draw_strip(canvas, count)
        elif display.board.shows_art:
            self._draw_panel(canvas, overlay)
        else:
            display.draw(canvas, running=False)
            self._draw_box(canvas)

    def _draw_strip(self, canvas: Canvas, count: int) -> None:
        """As much as fits. In a narrow window, the name and the targets take turns."""
        campaign, stage = self._campaign, self._stage
        colour = campaign.world_of(stage).colour
        name = cells(f" {stage_words.stage_name(campaign, stage)} ", f"bold ink on {colour}")
        if len(name) > canvas.width:
            name = cells(f" Stage {stage.number}: {stage.title} ", f"bold ink on {colour}")
        idea = cells(f"  {stage_words.stage_idea(stage)}", bars.on_bar("white"))
        targets, short_targets = self._target_cells(canvas, is_short=False), self._target_cells(canvas, is_short=True)
        forms = [[*name, *idea, *targets], [*name, *targets], [*name, *short_targets]]
        forms += [list(name)] if count % 2 else [targets, short_targets]
        bars.clear_bar(canvas, 0)
        canvas.put(0, 0, next((form for form in forms if len(form) <= canvas.width), name))

    def _target_cells(self, canvas: Canvas, is_short: bool) -> list[Cell]:
        """The short form leaves it to the stars to name each medal."""
        run: list[Cell] = []
        for medal, words in stage_words.targets(self._campaign, self._stage):
            run += cells("  ", bars.on_bar("white"))
            run += [(glyph, bars.on_bar(style)) for glyph, style in medal_cells(medal, canvas.ascii_only)]
            run += cells(f" {words.partition(' ')[2] if is_short else words}", bars.on_bar("white"))
        return run

    def _draw_box(self, canvas: Canvas) -> None:
        campaign, stage = self._campaign, self._stage
        targets = "  ".join(badge.in_text(canvas.ascii_only) for badge in stage_words.targets(campaign, stage))
        lines = [Line(stage_words.stage_idea(stage)), Line(targets)]
        is_at_top = self._display.board.focus_height() > _LOWEST_PLAYER
        top = 3 if is_at_top else canvas.height - len(lines) - 3
        name, colour = stage_words.stage_name(campaign, stage), campaign.world_of(stage).colour
        draw_box(canvas, lines, top, title=name, colour=colour)

    def _draw_panel(self, canvas: Canvas, overlay: Sequence[Sprite]) -> None:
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
