"""Where the maze's avatar is shown, and in what pose. The rules move it in steps, and here it falls smoothly."""

from ds4maze.engine.actions import DIRECTIONS
from ds4maze.engine.cues import Cue, CueEvent
from ds4maze.engine.game import Outcome
from ds4maze.engine.view import Moment
from ds4maze.games.maze.avatar_art import Mood, Pose
from ds4maze.games.maze.rules import LiveMaze
from ds4maze.games.maze.tile_rules import TileMaze
from ds4maze.games.maze.tiles import TILES
from ds4maze.graphics.geometry import Spot
from ds4maze.graphics.motion import Chase, Glide, share_of

TOUCHDOWN_MS = 60  # from entering a row that has a floor to standing on it
SQUASH_MS = 200
_SQUASHES = (2, 2, 1, 1)  # through that time
_STEP_MS = 110
_GAZE_MS = 400  # it looks the way of a step or a bump for this long
_SMOOTHING_MS = 30
_HOP_MS = 400
_HOPS = 3
_HOP_HEIGHT = 0.8


class Avatar:
    """Call `follow` for each frame, and then read the attributes."""

    def __init__(self, maze: LiveMaze) -> None:
        self.at: Spot = (0, 0)
        self.pose = Pose()
        self.moving = False
        self._maze = maze
        self._across = Glide(_STEP_MS, head_start=0.5)
        self._down = Chase(_SMOOTHING_MS)
        self._row = maze.y
        self._came_from_below = False

    def follow(self, moment: Moment) -> None:
        maze = self._maze
        if maze.y != self._row:
            self._came_from_below, self._row = maze.y < self._row, maze.y
        x, _ = self._across.follow((maze.x + 0.5, 0), moment.now_ms, moment.animated)
        if not moment.animated:
            self.at = x, self._down.jump(maze.y + 0.5)
            self.pose = Pose(self._mood())
            self.moving = False
            return
        y = self._down.follow(maze.y + 0.5 + self._offset(moment.now_ms), moment.now_ms)
        self.at = x, max(y, maze.y - 0.5) - self._hop(moment.now_ms)
        gaze, squash = self._gaze(moment.now_ms), self._squash(moment.now_ms)
        self.pose = Pose(self._mood(), gaze, self._is_falling() and not self._is_rising(), squash)
        in_motion = self._across.moving or self._down.moving or self._is_falling() or self._is_hopping(moment.now_ms)
        has_landed = bool(self._landings(moment.now_ms))
        self.moving = in_motion or has_landed or gaze != 0

    def _is_falling(self) -> bool:
        maze = self._maze
        return not maze.outcome and (self._is_rising() or not self._is_solid(1))

    def _is_rising(self) -> bool:
        return isinstance(self._maze, TileMaze) and self._maze.rise > 0 and not self._maze.outcome

    def _is_solid(self, rows_down: int) -> bool:
        maze = self._maze
        return TILES[maze.grid[maze.x, maze.y + rows_down]].solid

    def _landings(self, now_ms: float) -> list[CueEvent]:
        """Its own recent ones. The crusher's have a subject."""
        events = self._maze.cues.since(now_ms - TOUCHDOWN_MS - SQUASH_MS)
        return [event for event in events if event.cue is Cue.LAND and not event.subject]

    def _offset(self, now_ms: float) -> float:
        """How far it is shown below the middle of its row.

        It crosses into a row just as the rules move it there, so the row that it is mostly in is always the true one.
        """
        maze = self._maze
        since_fall_ms = now_ms - maze.last_fall_ms
        share = share_of(since_fall_ms, maze.fall_ms())
        if self._is_rising():
            return max(0 if self._is_solid(-1) else -0.5, min(0 if self._is_solid(1) else 0.5, 0.5 - share))
        if self._came_from_below and self._is_falling():  # it is at the top of a bounce
            return 0.5 - 2 * share * (1 - share)
        came_from_above = maze.last_drop_ms == maze.last_fall_ms and not self._is_solid(-1)
        highest = -0.5 if came_from_above else 0
        if not self._is_falling():
            return highest * (1 - share_of(since_fall_ms, TOUCHDOWN_MS))
        return max(highest, share - 0.5)

    def _is_hopping(self, now_ms: float) -> bool:
        return self._maze.outcome is Outcome.WON and now_ms - self._maze.now_ms < _HOPS * _HOP_MS

    def _hop(self, now_ms: float) -> float:
        """How high it has jumped for joy."""
        if not self._is_hopping(now_ms):
            return 0
        share = (now_ms - self._maze.now_ms) % _HOP_MS / _HOP_MS
        return _HOP_HEIGHT * 4 * share * (1 - share)

    def _mood(self) -> Mood:
        if self._maze.outcome is Outcome.WON:
            return Mood.GLAD
        return Mood.BEATEN if self._maze.outcome is Outcome.LOST else Mood.CALM

    def _gaze(self, now_ms: float) -> int:
        for event in reversed(self._maze.cues.since(now_ms - _GAZE_MS)):
            if event.subject in DIRECTIONS and not self._maze.outcome:
                return DIRECTIONS[event.subject][0]
        return 0

    def _squash(self, now_ms: float) -> int:
        for event in self._landings(now_ms):
            age_ms = now_ms - event.at_ms - TOUCHDOWN_MS
            if 0 <= age_ms < SQUASH_MS:
                return _SQUASHES[int(age_ms * len(_SQUASHES) / SQUASH_MS)]
        return -1 if self._is_rising() or (self._maze.diving and self._is_falling()) else 0
