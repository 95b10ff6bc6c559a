"""Keeps frames from queueing up unseen in a slow terminal or link. It does no I/O.

After every few bytes the session asks the terminal where its cursor is. An answer proves that all that was sent
before the question has been shown. While too much is unanswered, frames are skipped, so the next one is fresh.
"""

from collections import deque
from contextlib import suppress
from typing import NamedTuple

from ds4maze.terminal.link_speed import LinkSpeed

ASK_EVERY = 250  # bytes
# A terminal that keeps up is asked less often for a moment after each answer, since answers cost time too.
TRUST_S = 0.1
ASK_EVERY_WHILE_TRUSTED = 20_000
MOST_UNANSWERED = 500
RETRY_S = 0.25  # a frame that was skipped should be offered again this soon
FIRST_ANSWER_S = 1.0  # a check waits this long for a terminal that has never answered
GIVE_UP_S = 5.0
_SLOWEST_UNNOTICED_BYTES_PER_S = 20_000  # for a link that has not been found to be slower


class _Question(NamedTuple):
    size: int  # the bytes that were sent since the question before
    asked_at_s: float
    is_probe: bool  # it belongs to a check of the link

    @property
    def holds_frames_back(self) -> bool:
        return self.size > 0 or self.is_probe


class Backlog:
    """Counts the bytes that the terminal has yet to show. `note_answer` is called from the keyboard's thread."""

    def __init__(self) -> None:
        self.terminal_answers = False  # until it has answered once, nothing is asked
        self.link = LinkSpeed()
        self._questions: deque[_Question] = deque()  # those that are open
        self._unasked = 0
        self._sent_at_s = 0.0
        self._answered_at_s = 0.0

    @property
    def has_open_questions(self) -> bool:
        return bool(self._questions)

    @property
    def question_is_due(self) -> bool:
        """Whether one should follow the frame that has just been noted."""
        if not self.terminal_answers:
            return False
        if self.link.is_narrow:
            return self._unasked > 0
        if self.link.is_prompt and self._sent_at_s - self._answered_at_s < TRUST_S:
            return self._unasked > ASK_EVERY_WHILE_TRUSTED
        return self._unasked > ASK_EVERY

    @property
    def is_too_long(self) -> bool:
        """Whether a frame should be skipped now."""
        if self.link.is_checking:
            return True
        if not self._questions or not self.terminal_answers:
            return False
        return self._unanswered() > (0 if self.link.is_narrow else MOST_UNANSWERED)

    @property
    def sending_s(self) -> float:
        """The longest that what is unanswered may take to get through."""
        return self._unanswered() / min(self.link.bytes_per_s, _SLOWEST_UNNOTICED_BYTES_PER_S)

    def give_up_if_silent(self, now_s: float) -> None:
        """A terminal that has stopped answering is no longer waited for."""
        patience_s = GIVE_UP_S + self.sending_s if self.terminal_answers else FIRST_ANSWER_S
        silent_s = now_s - max(self._sent_at_s, self._answered_at_s)
        if self._questions and self.is_too_long and silent_s >= patience_s:
            self.terminal_answers = False
            self.forget_questions()
            self.link.end_check()

    def answer_may_be_lost(self, now_s: float) -> bool:
        """Whether to ask again, since another answer would let frames go on."""
        questions = self._questions.copy()
        is_awaited = any(question.holds_frames_back for question in questions)
        return self.terminal_answers and is_awaited and now_s - self._sent_at_s > RETRY_S * len(questions) ** 2

    def take_probe(self, now_s: float) -> str | None:
        """The text of a check's next question, if the way is clear for it. It must be sent at once."""
        if not self.link.is_checking or not self.terminal_answers:
            return None
        questions = self._questions.copy()
        if any(question.holds_frames_back for question in questions):
            return None
        quiet_s = RETRY_S if questions else self.link.settle_s  # open questions then count as lost
        if now_s - self._answered_at_s < quiet_s:
            return None
        self._sent_at_s = now_s
        self._unasked = 0
        self._questions = deque([_Question(0, now_s, is_probe=True)])
        return self.link.probe

    def note_frame(self, size: int, now_s: float) -> None:
        self._unasked += size
        self._sent_at_s = now_s

    def note_question(self, now_s: float) -> None:
        self._questions.append(_Question(self._unasked, now_s, is_probe=False))
        self._unasked = 0

    def note_answer(self, now_s: float) -> None:
        self.terminal_answers = True
        self._answered_at_s = now_s
        questions = self._questions
        with suppress(IndexError):
            size, asked_at_s, is_probe = questions[0]
            if is_probe:
                self.link.note_probe_answer(now_s - asked_at_s, now_s)
            else:
                self.link.note_answer(size, now_s - asked_at_s, now_s)
            questions.popleft()  # only now, so that the next probe is chosen from this answer

    def forget_sizes(self) -> None:
        self._questions = deque(question._replace(size=0) for question in self._questions.copy())

    def forget_questions(self) -> None:
        self._questions.clear()

    def _unanswered(self) -> int:
        return sum(question.size for question in self._questions.copy())
