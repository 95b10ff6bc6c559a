from ds4maze.terminal.backlog import ASK_EVERY, FIRST_ANSWER_S, GIVE_UP_S, MOST_UNANSWERED, RETRY_S, Backlog
from ds4maze.terminal.link_speed import Width


def answering_backlog(*frames):
    """The terminal has answered once. Each frame, of so many bytes, was then sent at 100 s with a question."""
    backlog = Backlog()
    backlog.note_answer(100)
    for size in frames:
        backlog.note_frame(size, 100)
        backlog.note_question(100)
    return backlog


def must_wait(backlog, now_s):
    backlog.give_up_if_silent(now_s)
    return backlog.is_too_long


def test_a_terminal_that_has_never_answered_is_neither_asked_nor_waited_for():
    backlog = Backlog()
    backlog.note_frame(10 * MOST_UNANSWERED, 100)
    assert not backlog.question_is_due
    backlog.note_question(100)
    assert not must_wait(backlog, 100)


def test_a_question_is_due_once_enough_has_been_sent_since_the_last():
    backlog = answering_backlog()
    backlog.note_frame(ASK_EVERY, 100)
    assert not backlog.question_is_due
    backlog.note_frame(1, 100)
    assert backlog.question_is_due
    backlog.note_question(100)
    assert not backlog.question_is_due


def test_frames_are_skipped_only_past_the_limit():
    assert not must_wait(answering_backlog(MOST_UNANSWERED), 100)
    assert must_wait(answering_backlog(MOST_UNANSWERED, 1), 100)


def test_an_answer_is_to_the_oldest_question():
    backlog = answering_backlog(1, MOST_UNANSWERED + 1)
    backlog.note_answer(100)
    assert must_wait(backlog, 100)
    backlog.note_answer(100)
    assert not must_wait(backlog, 100) and not backlog.has_open_questions


def test_a_terminal_that_stops_answering_is_given_up_on_until_it_answers_again():
    backlog = answering_backlog(MOST_UNANSWERED + 1)
    assert must_wait(backlog, 100 + GIVE_UP_S - 0.1)
    assert not must_wait(backlog, 100 + GIVE_UP_S + 0.1)
    backlog.note_frame(ASK_EVERY + 1, 200)
    assert not backlog.question_is_due and not backlog.has_open_questions
    backlog.note_answer(100)
    assert backlog.question_is_due


def test_more_open_questions_are_given_longer_to_be_answered():
    assert answering_backlog(1).answer_may_be_lost(100 + 1.5 * RETRY_S)
    assert not answering_backlog(1, 1).answer_may_be_lost(100 + 1.5 * RETRY_S)


def test_a_check_holds_frames_back_and_asks_only_when_the_way_is_clear():
    backlog = answering_backlog(1000)
    backlog.link.is_checking = True
    assert backlog.take_probe(100) is None
    backlog.note_answer(100)
    for now_s, is_padded in ((101, False), (102, True), (102.5, True)):
        assert must_wait(backlog, now_s)
        assert bool(backlog.take_probe(now_s)) == is_padded
        assert backlog.take_probe(now_s) is None
        backlog.note_answer(now_s + 0.001)
    assert not must_wait(backlog, 103)


def test_a_check_goes_on_after_a_lost_answer():
    backlog = answering_backlog(1000, 0)
    backlog.note_answer(100.3)
    backlog.link.is_checking = True
    assert backlog.take_probe(100.4) is None
    assert backlog.take_probe(100.3 + 2 * RETRY_S) == ""


def test_a_check_waits_only_briefly_for_a_terminal_that_has_never_answered():
    backlog = Backlog()
    backlog.note_frame(100, 100)
    backlog.note_question(100)
    backlog.link.is_checking = True
    assert must_wait(backlog, 100.1) and backlog.take_probe(100.1) is None
    assert not must_wait(backlog, 100 + FIRST_ANSWER_S) and not backlog.link.is_checking


def test_on_a_narrow_link_each_frame_waits_for_the_last():
    backlog = answering_backlog()
    backlog.link.width = Width.NARROW
    backlog.note_frame(20, 100)
    assert backlog.question_is_due
    backlog.note_question(100)
    assert must_wait(backlog, 100)


def test_a_terminal_that_has_just_answered_promptly_is_not_asked_again_at_once():
    backlog = answering_backlog(1000)
    backlog.note_answer(100.001)
    backlog.note_frame(1000, 100.02)
    assert not backlog.question_is_due
    backlog.note_frame(1, 100.2)
    assert backlog.question_is_due


def test_a_long_still_screen_is_not_taken_for_a_terminal_that_has_stopped_answering():
    backlog = answering_backlog()
    backlog.link.is_checking = True
    assert must_wait(backlog, 200) and backlog.take_probe(200) == "" and backlog.terminal_answers


def test_a_large_picture_is_given_time_to_get_through():
    assert must_wait(answering_backlog(400_000), 100 + 3 * GIVE_UP_S)


def test_an_answer_that_we_did_not_ask_for_is_not_taken_for_the_paddings():
    backlog = answering_backlog(300)
    backlog.link.is_checking = True
    backlog.note_answer(100.1)  # the stray one, while the frame is still on its way
    assert backlog.take_probe(100.1) == ""
    backlog.note_answer(100.4)  # the frame's
    assert backlog.take_probe(100.401) is None
    backlog.note_answer(100.41)  # the bare question's own
    assert backlog.take_probe(100.6)
