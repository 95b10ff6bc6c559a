"""Where a recorded run was at each moment, and when it first came so far."""

from bisect import bisect_left, bisect_right
from collections.abc import Generator
from contextlib import closing
from operator import itemgetter

from ds4maze.engine.game import Progress
from ds4maze.engine.script import NotReady
from ds4maze.graphics.geometry import Point
from ds4maze.storage.recording_files import Recording

SAMPLE_MS = 20  # the position is noted at least this often
LONGEST_MS = 15 * 60 * 1000  # a run is followed for no longer

_first = itemgetter(0)


class GhostTrack:
    """It plays the recording a little at a time, and answers for the part that it has played. Close it afterwards."""

    def __init__(self, recording: Recording) -> None:
        self.played_ms = -1
        self.is_complete = False  # there is no more to play
        self.is_searching = False  # on a huge board, for how far the run has come
        self._moves: list[tuple[int, Point]] = []  # each time at which it moved, and where to
        self._milestones: list[tuple[int, int]] = []  # each distance that was its farthest yet, and when it got there
        self._samples = _samples_of(recording)

    def play_on(self) -> None:
        """Take one more sample, or search for a moment. Raises BadInput if the recording drifts or is damaged there."""
        sample = next(self._samples, None)
        self.is_complete = sample is None
        self.is_searching = sample is NotReady.THINKING
        if not isinstance(sample, tuple):
            return
        self.played_ms, progress = sample
        if not self._moves or progress.position != self._moves[-1][1]:
            self._moves.append((self.played_ms, progress.position))
        if not self._milestones or progress.distance > self._milestones[-1][0]:
            self._milestones.append((progress.distance, self.played_ms))

    def close(self) -> None:
        self._samples.close()

    def position_at(self, t_ms: int) -> Point | None:
        return self._moves[bisect_right(self._moves, t_ms, key=_first) - 1][1] if self._moves else None

    def next_move_ms(self, t_ms: int) -> int | None:
        index = bisect_right(self._moves, t_ms, key=_first)
        return self._moves[index][0] if index < len(self._moves) else None

    def time_to_reach(self, distance: int) -> int | None:
        index = bisect_left(self._milestones, distance, key=_first)
        return self._milestones[index][1] if index < len(self._milestones) else None


def _samples_of(recording: Recording) -> Generator[tuple[int, Progress] | NotReady, None, None]:
    with closing(recording.entries()) as entries:
        playback = recording.playback(entries=entries)
        game = playback.game
        while True:
            while game.search_for_progress():
                yield NotReady.THINKING
            progress = game.progress()
            assert progress, "only a game that reports its progress has ghosts"
            yield game.now_ms, progress
            if game.outcome or game.now_ms >= LONGEST_MS:
                return
            playback.advance(min(game.now_ms + SAMPLE_MS, playback.next_ms or LONGEST_MS))
