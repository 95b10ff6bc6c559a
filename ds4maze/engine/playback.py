"""Plays a recording into a fresh game, and checks as it goes that the game does what it did when it was recorded."""

import json
from collections.abc import Callable, Iterable

from ds4maze.engine.controls import Controls
from ds4maze.engine.game import Game, Outcome
from ds4maze.engine.recording import Check, Entry
from ds4maze.engine.run import Run
from ds4maze.engine.script import NotReady, Script
from ds4maze.errors import BadInput


class Playback(Run):
    """A run whose script is a recording. `advance` raises BadInput at the first check that disagrees.

    It never advances past `end_ms`. `name` is for the error message.
    """

    def __init__(self, game: Game, entries: Iterable[Entry], name: str, end_ms: int) -> None:
        self.end_ms = end_ms
        self._name = name
        self.play_on_from(game, entries)

    def play_on_from(self, game: Game, entries: Iterable[Entry]) -> None:
        """Take up another game, with the entries that are still to come for it."""
        self.next_entry: Entry | None = None  # the last that was read. Between calls of `advance`, it is not yet due
        self._steps = self._play(entries)
        super().__init__(game, self._steps)

    def advance(self, to_ms: int, out_of_time: Callable[[], bool] | None = None) -> NotReady | None:
        not_ready = super().advance(min(to_ms, self.end_ms), out_of_time)
        if self.game.outcome:
            for _ in self._steps:  # only the result may be left, and it must agree
                pass
        return not_ready

    def has_reached(self, t_ms: int) -> bool:
        """Whether advancing to this time would play nothing more."""
        return bool(self.game.outcome) or self.game.now_ms >= min(t_ms, self.end_ms)

    def _play(self, entries: Iterable[Entry]) -> Script:
        for entry in entries:
            self.next_entry = entry
            t_ms, record = entry
            yield t_ms
            if isinstance(record, Controls):
                self._expect_moment(t_ms, outcome=None)
                yield record
            else:
                self._expect_check(t_ms, record)

    def _expect_check(self, t_ms: int, check: Check) -> None:
        if check.outcome in (Outcome.QUIT, Outcome.UNFINISHED):  # these come from outside the rules
            self.game.end(Outcome(check.outcome))
        self._expect_moment(t_ms, check.outcome)
        state = self.game.state()
        for name, recorded in check.state.items():
            self._expect(name, state.get(name), recorded)
        if check.outcome:
            self._expect("the score", self.game.score(), check.score)

    def _expect_moment(self, t_ms: int, outcome: str | None) -> None:
        self._expect("the outcome", self.game.outcome, outcome)
        self._expect("the time", self.game.now_ms, t_ms)

    def _expect(self, what: str, found: object, recorded: object) -> None:
        if found != recorded:
            raise BadInput(
                f"{self._name}: the replay drifts at {self.game.now_ms / 1000:.3f} s: "
                f"{what[:40]} is {json.dumps(found)[:40]}, but was recorded as {json.dumps(recorded)[:40]}"
            )
