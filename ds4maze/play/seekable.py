"""A playback that can go back, or on to a part that it has played, in about the same time however long it is."""

import time
from collections.abc import Callable
from itertools import chain
from typing import NamedTuple

from ds4input.shared.text import open_text
from ds4maze.engine.game import Game
from ds4maze.engine.playback import Playback
from ds4maze.engine.recording import Entry, EntryReader, ReadingPlace, read_header
from ds4maze.engine.script import NotReady
from ds4maze.storage.recording_files import Recording
from ds4maze.storage.snapshots import Snapshots

STRETCH_MS = 250  # of game time. A snapshot can be taken after each


class _Moment(NamedTuple):
    """All that is needed to play on."""

    game: Game
    next_entry: Entry | None  # it has been read, and is not yet due
    place: ReadingPlace


class SeekablePlayback(Playback):
    """Takes a snapshot whenever playing has cost `work_s` since the last, so that is the most that a jump must redo.

    `clock_s` measures the cost, and tests pass their own. Close it afterwards.
    """

    def __init__(
        self, recording: Recording, max_ms: int | None, work_s: float, clock_s: Callable[[], float] = time.perf_counter
    ) -> None:
        self._recording = recording
        self._work_s = work_s
        self._clock_s = clock_s
        self._work_left_s = work_s
        self._snapshots: Snapshots[_Moment] = Snapshots(recording.match.setup)
        self._text = open_text(recording.path)
        read_header(self._text)
        self._reader = EntryReader(self._text)
        self._first_place = self._reader.place()
        entries = recording.blamed_for_faults(self._reader)
        super().__init__(recording.match.start(), entries, str(recording.path), recording.end_ms(max_ms))

    def advance(self, to_ms: int, out_of_time: Callable[[], bool] | None = None) -> NotReady | None:
        to_ms = min(to_ms, self.end_ms)
        while True:
            started_s = self._clock_s()
            super().advance(min(to_ms, self.game.now_ms + STRETCH_MS))
            if self.game.outcome:
                return None
            self._take_snapshot_if_due(self._clock_s() - started_s)
            if self.game.now_ms >= to_ms:
                return None

    def jump_toward(self, to_ms: int) -> bool:
        """Go to the last snapshot before a time, unless playing on is about as quick. Returns whether it did.

        If so, `game` is another object.
        """
        snapshots, now_ms = self._snapshots, self.game.now_ms
        is_near = self.game.outcome or snapshots.count_until(to_ms) <= snapshots.count_until(now_ms) + 1
        if to_ms >= now_ms and is_near:
            return False
        moment = snapshots.latest_until(to_ms) or _Moment(self._recording.match.start(), None, self._first_place)
        self._reader.go_to(moment.place)
        waiting = [moment.next_entry] if moment.next_entry else []
        self.play_on_from(moment.game, chain(waiting, self._recording.blamed_for_faults(self._reader)))
        return True

    def close(self) -> None:
        self._text.close()
        self._snapshots.close()

    def _take_snapshot_if_due(self, worked_s: float) -> None:
        times_ms, now_ms = self._snapshots.times_ms, self.game.now_ms
        if times_ms and now_ms <= times_ms[-1]:  # this part has its snapshots
            return
        self._work_left_s -= worked_s
        if times_ms and self._work_left_s > 0:
            return
        started_s = self._clock_s()
        self._snapshots.add(now_ms, _Moment(self.game, self.next_entry, self._reader.place()))
        # On a huge board a snapshot is dear, and one that costs more than it saves is not worth taking.
        self._work_left_s = max(self._work_s, self._clock_s() - started_s)
