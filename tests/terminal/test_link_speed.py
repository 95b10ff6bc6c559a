import pytest

from ds4maze.terminal.link_speed import LinkSpeed


def check(link, bytes_per_s, latency_s):
    """Answer a check's questions as a link of this kind would, and return how many there were."""
    questions = 0
    while link.is_checking:
        link.note_probe_answer(latency_s + len(link.probe) / bytes_per_s)
        questions += 1
    return questions


def after_a_late_answer():
    link = LinkSpeed()
    link.note_answer(20, 0.001)
    link.note_answer(300, 0.4)
    return link


def narrow_link():
    link = after_a_late_answer()
    check(link, 1000, 0.001)
    return link


def test_a_link_that_is_always_far_away_is_never_checked():
    link = LinkSpeed()
    for size in (20, 300, 5000):
        link.note_answer(size, 0.4)
    assert not link.is_checking and link.frame_bytes is None


@pytest.mark.parametrize("latency_s", [0.001, 0.4])
def test_a_check_measures_a_narrow_link_however_far_away_it_is(latency_s):
    link = after_a_late_answer()
    check(link, 2000, latency_s)
    assert link.bytes_per_s == pytest.approx(2000)
    assert link.frame_bytes == pytest.approx(200, abs=1)


def test_a_wide_link_that_has_become_distant_is_checked_once():
    link = after_a_late_answer()
    check(link, 10**6, 0.4)
    link.note_answer(300, 0.41)
    assert not link.is_narrow and not link.is_checking


def test_a_near_and_wide_link_needs_only_two_questions():
    assert check(after_a_late_answer(), 10**6, 0.005) == 2


def test_one_stall_during_a_check_does_not_hide_a_narrow_link():
    link = after_a_late_answer()
    link.note_probe_answer(2.0)
    check(link, 1000, 0.001)
    assert link.bytes_per_s == pytest.approx(1000)


def test_one_stall_during_a_check_does_not_make_the_link_narrow():
    link = after_a_late_answer()
    link.note_probe_answer(0.001)
    link.note_probe_answer(2.0)
    check(link, 10**6, 0.001)
    assert not link.is_narrow


def test_a_narrow_link_is_checked_again_only_after_many_prompt_answers():
    link = narrow_link()
    for _ in range(50):
        link.note_answer(100, 0.1)
    assert not link.is_checking
    for _ in range(12):
        link.note_answer(100, 0.002)
    check(link, 10**6, 0.001)
    assert not link.is_narrow
