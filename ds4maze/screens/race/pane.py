"""One seat's board in a race, with all that lies over it. It is drawn afresh only when it must be."""

import time
from collections.abc import Sequence
from math import ceil, inf
from typing import NamedTuple

from ds4maze.engine.controls import Controls
from ds4maze.engine.match import Match
from ds4maze.engine.view import GhostAt
from ds4maze.graphics.canvas import Canvas
from ds4maze.graphics.geometry import sign
from ds4maze.graphics.scene import OVERLAY_UNITS, Sprite
from ds4maze.renderers.renderer import Graphics
from ds4maze.screens.race import captions
from ds4maze.screens.race.lanes import Lane, Standing
from ds4maze.widgets import moments
from ds4maze.widgets.board import BoardWidget
from ds4maze.widgets.console import Console

WINNER_MS = 2200
ENDING_MS = 1300  # of any other game
# Heights, as shares of the room.
_ABOVE_RACKET = 0.68
_BELOW_BANNER = 0.22
_LOW_FOCUS = 0.7
_FEWEST_ROWS_FOR_LETTERING = 14
_LEGIBLE_UNIT = 1.6  # the half blocks that an overlay's unit needs, for lettering to be read


class Phase(NamedTuple):
    """What is the same in every pane of a frame."""

    running: bool
    countdown_s: float
    go_age_ms: float  # since the countdown ended
    last_seconds: int


class RacePane:
    """Its game's ending starts when it is first drawn with an outcome, and again if it then turns out to have won."""

    def __init__(self, console: Console, match: Match, lane: Lane, family: str) -> None:
        self.lane = lane
        self.board = BoardWidget(console, lane.game, match.definition.view(lane.game), family, lane.style.colour)
        self._console = console
        self._match = match
        self._has_won = False
        self._ended_at_s: float | None = None
        self._banner_height: float | None = None
        self._drawn_from: object = None  # all that the last drawing depended on
        self._controls = lane.game.controls  # at the last drawing

    @property
    def ending_left_ms(self) -> float:
        if self._ended_at_s is None or not self.board.is_animated:
            return 0
        return max(0, (WINNER_MS if self._has_won else ENDING_MS) - self._ending_age_ms)

    def draw(self, room: Canvas, standing: Standing, ghosts: Sequence[GhostAt], phase: Phase, can_wait: bool) -> None:
        """In a frame that `can_wait`, a change that is not a press of this pane's player is left for the next."""
        game = self.lane.game
        self._note_ending(standing)
        overlay = self._overlay(room, phase)
        drawn_from = game.next_timer_ms, game.now_ms // 1000, game.outcome, ghosts, overlay, phase.running
        has_changed = drawn_from != self._drawn_from or game.controls is not self._controls or self.board.is_moving
        is_put_off = has_changed and can_wait and not self._is_steered()
        if is_put_off:
            room.note_motion()
        if (has_changed and not is_put_off) or not self.board.repeat(room):
            self.board.draw(room, ghosts, overlay, phase.running)
            self._drawn_from, self._controls = drawn_from, game.controls
        self._draw_caption(room, standing, phase)

    @property
    def _ending_age_ms(self) -> float:
        return inf if self._ended_at_s is None else (time.monotonic() - self._ended_at_s) * 1000

    def _note_ending(self, standing: Standing) -> None:
        if not self.lane.game.outcome:
            return
        if self._ended_at_s is None or standing.has_won != self._has_won:
            self._ended_at_s = time.monotonic()
            self._has_won = standing.has_won

    def _is_steered(self) -> bool:
        """Whether a person has done more since the last drawing than to shift their tilt a little."""
        player = self.lane.player
        if not player:
            return False
        if player.number in self._console.heard_from:
            return True
        return self._coarse(self._controls) != self._coarse(self.lane.game.controls)

    def _coarse(self, controls: Controls) -> object:
        """What is held, and which way the stick and the tilt lean."""
        tilt, angles = self._match.setup.tilt, (controls.roll, controls.pitch)
        return controls.held, [sign(push) for push in (*controls.stick, *map(tilt.strength, angles))]

    # Art over the board.

    def _has_lettering(self, room: Canvas) -> bool:
        return self.board.is_animated and room.height >= _FEWEST_ROWS_FOR_LETTERING

    def _has_large_number(self, room: Canvas) -> bool:
        return self._has_lettering(room) and not self._match.definition.is_puzzle

    def _overlay(self, room: Canvas, phase: Phase) -> list[Sprite]:
        """While it moves, this asks for the next frame."""
        if self.lane.game.outcome:
            return self._ending_overlay(room)
        if not self._has_large_number(room):
            return []
        if phase.countdown_s > 0:
            count = ceil(phase.countdown_s)
            age_ms = (count - phase.countdown_s) * 1000
            if age_ms < moments.POP_MS:
                room.note_motion()
            self._banner_height = self._clear_height()
            return moments.number(count, age_ms, self._banner_height, self._zoom(room))
        if phase.go_age_ms < moments.GO_MS:
            room.note_motion()
            return moments.go(phase.go_age_ms, self._banner_height or self._clear_height(), self._zoom(room))
        self._banner_height = None
        return []

    def _ending_overlay(self, room: Canvas) -> list[Sprite]:
        if self.ending_left_ms:
            room.note_motion()
        if not self._has_won or not self.board.is_animated:
            return []
        age_ms = min(self._ending_age_ms, WINNER_MS)
        if not self._has_large_number(room):  # a finished puzzle's picture is the reward
            return moments.confetti(age_ms)
        return moments.winner(age_ms, self._ending_height(), self.lane.style.colour, self._zoom(room))

    def _zoom(self, room: Canvas) -> float:
        """How much larger than usual lettering must be in this room."""
        if self._console.session.renderer.kind is not Graphics.BLOCKS:
            return 1
        unit = min(room.width / OVERLAY_UNITS.cols, 2 * room.height / OVERLAY_UNITS.rows)
        return max(1, _LEGIBLE_UNIT / unit)

    def _clear_height(self) -> float:
        return _ABOVE_RACKET if self._match.definition.follows_pointer else self.board.clear_height()

    def _ending_height(self) -> float:
        """It is chosen once, since the camera may still move."""
        if self._banner_height is None:
            self._banner_height = self.board.clear_height()
        return self._banner_height

    # Words over the board.

    def _draw_caption(self, room: Canvas, standing: Standing, phase: Phase) -> None:
        colour = self.lane.style.colour
        if self.lane.game.outcome:
            lines = captions.ending(self.lane, self._match, standing, self.board.view, room.width)
            height = 1 if self._match.definition.is_puzzle else self._ending_height()
            if self._has_won and self._has_large_number(room):
                lines, height = lines[1:], height + _BELOW_BANNER
            captions.draw_plate(room, lines, height, colour)
        elif phase.countdown_s > 0:
            lines = [] if self._has_large_number(room) else [f"Get ready: {ceil(phase.countdown_s)}"]
            if advice := captions.advice(self.lane, self._match, room.width):
                lines.append(advice)
            if lines:
                captions.draw_plate(room, lines, self._advice_height(room), colour)

    def _advice_height(self, room: Canvas) -> float:
        """It is at an edge, away from the player's start."""
        definition = self._match.definition
        if definition.follows_pointer:
            return 1 if self._has_large_number(room) else _ABOVE_RACKET
        return 0 if self.board.focus_height() > _LOW_FOCUS else 1
