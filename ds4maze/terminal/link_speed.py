"""Finds out how much the way to the terminal can carry. It does no I/O.

A late answer may mean a narrow link, a distant one, or a busy moment. A check tells them apart: it times a bare
question, and then questions that follow more and more padding. Only on a narrow link do those take longer, time after
time.
"""

from enum import Enum, auto
from math import inf
from typing import NamedTuple

FRAME_S = 0.1  # on a narrow link, a frame may take this long to get through

_PADDING = "\x1b[H"  # moves the hidden cursor, and so shows nothing
_LATE_S = 0.15  # beyond a bare question's time
_PROMPT_S = 0.01
_PROMPT_ANSWERS = 12  # in a row, before a link that is not wide is checked again
_REST_S = 2.0  # between checks. After each that does not find the link wider, the rest before a hopeful one doubles
_LEAST_BYTES = 100  # a much smaller frame says nothing of the link, and no frame is cut shorter


class Width(Enum):
    """What a link has room for."""

    NARROW = auto()  # text
    MIDDLING = auto()  # half blocks
    WIDE = auto()  # anything that the terminal can show


class _Trial(NamedTuple):
    """A link that carries this much padding more slowly than this has that width."""

    size: int
    bytes_per_s: int
    width: Width


# The small ones come first, since the large would hold a narrow link up for long.
_TRIALS = (_Trial(600, 8000, Width.NARROW), _Trial(3900, 40_000, Width.NARROW), _Trial(30_000, 150_000, Width.MIDDLING))


class LinkSpeed:
    """Is told how long each answer took, and says when a check is wanted and what it found."""

    def __init__(self) -> None:
        self.width = Width.WIDE
        self.bytes_per_s = inf  # as it was measured, unless the link is wide
        self.is_checking = False
        self.needs_room_for_images = False
        self._bare_s = inf  # the time that a question takes with nothing before it
        self._prompt_answers = 0
        self._checked_at_s = -inf
        self._hopeful_rest_s = _REST_S
        # The check that is under way.
        self._trial = 0
        self._bare_times_s: list[float] = []
        self._slow_time_s: float | None = None  # of this trial's first try, if it must be tried again
        self._bare_is_next = True

    @property
    def is_narrow(self) -> bool:
        return self.width is Width.NARROW

    @property
    def is_prompt(self) -> bool:
        """Whether the last frame that was timed took no longer than a bare question."""
        return self._prompt_answers > 0

    @property
    def frame_bytes(self) -> int | None:
        """The most that a frame should have, if there is a limit."""
        return max(_LEAST_BYTES, int(self.bytes_per_s * FRAME_S)) if self.is_narrow else None

    @property
    def probe(self) -> str:
        """During a check, what to send before its next question, once all others have been answered."""
        return "" if self._bare_is_next else _PADDING * (_TRIALS[self._trial].size // len(_PADDING))

    @property
    def settle_s(self) -> float:
        """How long to wait after the last answer before the next probe.

        A late answer to a question of blessed's puts ours out of step by one. A bare question then seems slow, and its
        own answer follows. The wait lets that arrive while no question is open, which puts them back in step.
        """
        if self._bare_is_next or self._bare_times_s[-1] < _PROMPT_S:
            return 0
        return min(self._bare_times_s[-1], _LATE_S)

    def note_answer(self, size: int, time_s: float, now_s: float) -> None:
        """An ordinary question, which followed `size` bytes, has been answered after this time."""
        self._bare_s = min(self._bare_s, time_s)
        if size < _LEAST_BYTES // 2:
            return
        delay_s = time_s - self._bare_s
        self._prompt_answers = self._prompt_answers + 1 if delay_s < _PROMPT_S else 0
        rested_s = now_s - self._checked_at_s
        may_be_narrower = delay_s > _LATE_S and size / delay_s < self._least_expected() and rested_s > _REST_S
        may_be_wider = self._prompt_answers >= _PROMPT_ANSWERS and rested_s > self._hopeful_rest_s
        if may_be_narrower or (may_be_wider and self.width is not Width.WIDE):
            self.is_checking = True

    def note_probe_answer(self, time_s: float, now_s: float) -> None:
        if self._bare_is_next:
            self._bare_times_s.append(time_s)
            self._bare_is_next = False
            return
        trial = _TRIALS[self._trial]
        self._bare_s = min(self._bare_times_s)
        # A busy moment only ever adds time, so the quickest of each kind is the truest.
        padding_s = min(time_s, self._slow_time_s or inf) - self._bare_s
        if padding_s < trial.size / trial.bytes_per_s:
            self._pass_trial(now_s)
        elif self._slow_time_s is None:
            self._slow_time_s = time_s
            self._bare_is_next = True
        else:
            self._note_result(trial.width, trial.size / padding_s, now_s)

    def end_check(self) -> None:
        """Leave things as they were known to be."""
        self._trial = 0
        self._bare_times_s = []
        self._slow_time_s = None
        self._bare_is_next = True
        self._prompt_answers = 0
        self.is_checking = False

    def _least_expected(self) -> float:
        """The speed below which the link is no longer what it was found to be."""
        if self.is_narrow:
            return self.bytes_per_s / 2
        has_images = self.width is Width.WIDE and self.needs_room_for_images
        return _TRIALS[-1 if has_images else -2].bytes_per_s

    def _pass_trial(self, now_s: float) -> None:
        trial_count = len(_TRIALS) if self.needs_room_for_images else len(_TRIALS) - 1
        if self._trial + 1 < trial_count:
            self._trial += 1
            self._slow_time_s = None
        else:
            self._note_result(Width.WIDE, inf, now_s)

    def _note_result(self, width: Width, bytes_per_s: float, now_s: float) -> None:
        self._hopeful_rest_s = 2 * self._hopeful_rest_s if width is self.width is not Width.WIDE else _REST_S
        self.bytes_per_s = bytes_per_s
        self.width = width
        self._checked_at_s = now_s
        self.end_check()
