"""Finds out whether the way to the terminal is too narrow for whole frames. It does no I/O.

A late answer may mean a narrow link, a distant one, or a busy moment. A check tells them apart: it times a bare
question, and then one that follows some padding. Only on a narrow link does the second take longer, time after time.
"""

PADDING = "\x1b[H" * 170  # moves the hidden cursor, and so shows nothing
NARROW_BYTES_PER_S = 8000
FRAME_S = 0.1  # on a narrow link, a frame may take this long to get through

_PAIRS = 2  # of questions in a check, unless the first shows that the link is both near and wide
_LATE_S = 0.15  # beyond a bare question's time
_PROMPT_S = 0.01
_PROMPT_ANSWERS = 12  # in a row, before a narrow link is checked again
_LEAST_BYTES = 100  # a smaller frame says nothing of the link, and no frame is cut shorter


class LinkSpeed:
    """Is told how long each answer took, and says when a check is wanted and what it found."""

    def __init__(self) -> None:
        self.bytes_per_s: float | None = None  # only while the link is narrow
        self.is_checking = False
        self._bare_s: float | None = None  # the time that a question takes with nothing before it
        self._probe_times_s: list[float] = []  # in this check: bare and padded, by turns
        self._prompt_answers = 0

    @property
    def is_narrow(self) -> bool:
        return self.bytes_per_s is not None

    @property
    def is_prompt(self) -> bool:
        """Whether the last frame that was timed took no longer than a bare question."""
        return self._prompt_answers > 0

    @property
    def frame_bytes(self) -> int | None:
        """The most that a frame should have, if there is a limit."""
        return None if self.bytes_per_s is None else max(_LEAST_BYTES, int(self.bytes_per_s * FRAME_S))

    @property
    def probe(self) -> str:
        """During a check, what to send before its next question, once all others have been answered."""
        return PADDING if len(self._probe_times_s) % 2 else ""

    def note_answer(self, size: int, time_s: float) -> None:
        """An ordinary question, which followed `size` bytes, was answered after this time."""
        if self._bare_s is None or time_s < self._bare_s:
            self._bare_s = time_s
        if size < _LEAST_BYTES // 2:
            return
        delay_s = time_s - self._bare_s
        self._prompt_answers = self._prompt_answers + 1 if delay_s < _PROMPT_S else 0
        if self.is_narrow:
            self.is_checking |= self._prompt_answers >= _PROMPT_ANSWERS
        else:
            self.is_checking |= delay_s > _LATE_S

    def note_probe_answer(self, time_s: float) -> None:
        times_s = self._probe_times_s
        times_s.append(time_s)
        if len(times_s) % 2:
            self._bare_s = time_s
            return
        most_padding_s = len(PADDING) / NARROW_BYTES_PER_S
        if time_s < most_padding_s:
            self.end_check(None)
        elif len(times_s) == 2 * _PAIRS:
            padding_s = min(times_s[1::2]) - min(times_s[::2])  # a busy moment only ever adds time
            self.end_check(len(PADDING) / padding_s if padding_s >= most_padding_s else None)

    def end_check(self, bytes_per_s: float | None) -> None:
        self.bytes_per_s = bytes_per_s
        self.is_checking = False
        self._probe_times_s = []
        self._prompt_answers = 0
