from ds4maze.terminal.backlog import ASK_EVERY, GIVE_UP_S, MOST_UNANSWERED, RETRY_S, Backlog


def answering_backlog(*frames):
    """The terminal has answered once. Each frame, of so many characters, was then sent at 100 s with a question."""
    backlog = Backlog()
    backlog.note_answer()
    for characters in frames:
        backlog.note_frame(characters, 100)
        backlog.note_question()
    return backlog


def test_a_terminal_that_has_never_answered_is_neither_asked_nor_waited_for():
    backlog = Backlog()
    backlog.note_frame(10 * MOST_UNANSWERED, 100)
    assert not backlog.question_is_due
    backlog.note_question()
    assert not backlog.is_too_long(100)


def test_a_question_is_due_once_enough_has_been_sent_since_the_last():
    backlog = answering_backlog()
    backlog.note_frame(ASK_EVERY, 100)
    assert not backlog.question_is_due
    backlog.note_frame(1, 100)
    assert backlog.question_is_due
    backlog.note_question()
    assert not backlog.question_is_due


def test_frames_are_skipped_only_past_the_limit():
    assert not answering_backlog(MOST_UNANSWERED).is_too_long(100)
    assert answering_backlog(MOST_UNANSWERED, 1).is_too_long(100)


def test_an_answer_is_to_the_oldest_question():
    backlog = answering_backlog(1, MOST_UNANSWERED + 1)
    backlog.note_answer()
    assert backlog.is_too_long(100)
    backlog.note_answer()
    assert not backlog.is_too_long(100) and not backlog.has_open_questions


def test_a_terminal_that_stops_answering_is_given_up_on_until_it_answers_again():
    backlog = answering_backlog(MOST_UNANSWERED + 1)
    assert backlog.is_too_long(100 + GIVE_UP_S - 0.1)
    assert not backlog.is_too_long(100 + GIVE_UP_S)
    backlog.note_frame(ASK_EVERY + 1, 200)
    assert not backlog.question_is_due and not backlog.has_open_questions
    backlog.note_answer()
    assert backlog.question_is_due


def test_more_open_questions_are_given_longer_to_be_answered():
    assert answering_backlog(1).answer_may_be_lost(100 + 1.5 * RETRY_S)
    assert not answering_backlog(1, 1).answer_may_be_lost(100 + 1.5 * RETRY_S)
