"""An earlier run beside the present one."""

from bisect import bisect_left, bisect_right

from ds4maze.app.recordings import Recording
from ds4maze.engine.game import Game
from ds4maze.graphics.geometry import Point

STRIDE_MS = 20
LONGEST_MS = 15 * 60 * 1000  # a ghost is followed for no longer


class Ghost:
    """The whole run is played first: a lead is known only from when the ghost will get to where we are."""

    def __init__(self, recording: Recording) -> None:
        self.lead_ms: int | None = None
        self._moves: list[tuple[int, Point]] = []
        self._records: list[tuple[int, int]] = []  # each new height of progress, and its time
        self._progress: int | None = None
        playback = recording.playback()
        game = playback.game
        while not game.outcome and game.now_ms < LONGEST_MS and (standing := game.progress()):
            if not self._moves:
                self._note(0, *standing)
            playback.advance(min(game.now_ms + STRIDE_MS, playback.next_ms or LONGEST_MS))
            self._note(game.now_ms, *(game.progress() or standing))

    def follow(self, game: Game) -> Point | None:
        """Where the ghost is at the game's time. Updates the lead."""
        standing = game.progress()
        if not standing or not self._moves:
            return None
        if self._progress is None or standing[1] > self._progress:
            self._progress = standing[1]
            reached = bisect_left(self._records, (self._progress, 0))
            self.lead_ms = self._records[reached][1] - game.now_ms if reached < len(self._records) else None
        elif self.lead_ms is not None:  # standing still, we lose ground once the ghost has gone farther
            passed = bisect_left(self._records, (self._progress + 1, 0))
            if passed < len(self._records):
                self.lead_ms = min(self.lead_ms, self._records[passed][1] - game.now_ms)
        return self._moves[bisect_right(self._moves, game.now_ms, key=lambda move: move[0]) - 1][1]

    def next_move_ms(self, now_ms: int) -> int | None:
        index = bisect_right(self._moves, now_ms, key=lambda move: move[0])
        return self._moves[index][0] if index < len(self._moves) else None

    def status(self) -> str:
        if self.lead_ms is None:
            return "ghost passed"
        tenths = round(self.lead_ms / 100)
        return f"{abs(tenths) / 10} s {'ahead' if tenths > 0 else 'behind'}" if tenths else "ghost level"

    def _note(self, t_ms: int, at: Point, progress: int) -> None:
        if not self._moves or at != self._moves[-1][1]:
            self._moves.append((t_ms, at))
        if not self._records or progress > self._records[-1][0]:
            self._records.append((progress, t_ms))
