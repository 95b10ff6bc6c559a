"""Keeps frames from queueing up unseen in a slow terminal or link. It does no I/O.

After every few characters the session asks the terminal where its cursor is. An answer proves that all that was sent
before the question has been shown. While too much is unanswered, frames are skipped, so the next one is fresh.
"""

from collections import deque
from contextlib import suppress

ASK_EVERY = 250  # characters
MOST_UNANSWERED = 500
RETRY_S = 0.25  # a frame that was skipped should be offered again this soon
GIVE_UP_S = 5.0


class Backlog:
    """Counts the characters that the terminal has yet to show. `note_answer` is called from the keyboard's thread."""

    def __init__(self) -> None:
        self.terminal_answers = False  # until it has answered once, no frame is skipped and nothing is asked
        self._questions: deque[int] = deque()  # for each open question, the characters sent since the one before
        self._unasked = 0
        self._sent_at_s = 0.0

    @property
    def has_open_questions(self) -> bool:
        return bool(self._questions)

    @property
    def question_is_due(self) -> bool:
        return self.terminal_answers and self._unasked > ASK_EVERY

    def is_too_long(self, now_s: float) -> bool:
        """Whether a frame should be skipped now. A terminal that has stopped answering is no longer waited for."""
        if not self.terminal_answers or sum(self._questions.copy()) <= MOST_UNANSWERED:
            return False
        if now_s - self._sent_at_s < GIVE_UP_S:
            return True
        self.terminal_answers = False
        self.forget_questions()
        return False

    def answer_may_be_lost(self, now_s: float) -> bool:
        return now_s - self._sent_at_s > RETRY_S * len(self._questions)

    def note_frame(self, characters: int, now_s: float) -> None:
        self._unasked += characters
        self._sent_at_s = now_s

    def note_question(self) -> None:
        self._questions.append(self._unasked)
        self._unasked = 0

    def note_answer(self) -> None:
        self.terminal_answers = True
        with suppress(IndexError):
            self._questions.popleft()

    def forget_questions(self) -> None:
        self._questions.clear()
