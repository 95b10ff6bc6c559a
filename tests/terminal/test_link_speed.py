import pytest

from ds4maze.terminal.link_speed import LinkSpeed, Width


def check(link, bytes_per_s, latency_s=0.001, now_s=100):
    """Answer a check's questions as a link of this kind would, and return how long that took."""
    total_s = 0
    while link.is_checking:
        time_s = latency_s + len(link.probe) / bytes_per_s
        link.note_probe_answer(time_s, now_s)
        total_s += time_s
    return total_s


def after_a_late_answer(images=False):
    link = LinkSpeed()
    link.needs_room_for_images = images
    link.note_answer(20, 0.001, 100)
    link.note_answer(300, 0.4, 100)
    return link


def answer_promptly(link, now_s):
    for _ in range(12):
        link.note_answer(100, 0.002, now_s)


def test_a_link_that_is_always_far_away_is_never_checked():
    link = LinkSpeed()
    for size in (20, 300, 5000):
        link.note_answer(size, 0.4, 100)
    assert not link.is_checking and link.frame_bytes is None


def test_a_large_picture_may_take_its_time():
    link = LinkSpeed()
    link.note_answer(20, 0.001, 100)
    link.note_answer(500_000, 0.4, 100)
    assert not link.is_checking


@pytest.mark.parametrize("latency_s", [0.001, 0.4])
@pytest.mark.parametrize("bytes_per_s", [2000, 30_000])
def test_a_check_measures_a_narrow_link_however_far_away_it_is(bytes_per_s, latency_s):
    link = after_a_late_answer()
    check(link, bytes_per_s, latency_s)
    assert link.is_narrow and link.frame_bytes == pytest.approx(bytes_per_s / 10, abs=1)


@pytest.mark.parametrize(
    ("bytes_per_s", "images", "width"),
    [
        (1000, True, Width.NARROW),
        (9000, True, Width.NARROW),
        (50_000, True, Width.MIDDLING),
        (50_000, False, Width.WIDE),
        (200_000, True, Width.WIDE),
    ],
)
def test_a_check_finds_what_there_is_room_for_in_a_second_and_a_half(bytes_per_s, images, width):
    link = after_a_late_answer(images)
    assert check(link, bytes_per_s) < 1.5 and link.width is width


def test_a_wide_link_that_has_become_distant_is_checked_once():
    link = after_a_late_answer()
    check(link, 10**6, 0.4)
    link.note_answer(300, 0.41, 200)
    assert link.width is Width.WIDE and not link.is_checking


def test_one_stall_during_a_check_does_not_hide_a_narrow_link():
    link = after_a_late_answer()
    link.note_probe_answer(2.0, 100)
    check(link, 1000)
    assert link.bytes_per_s == pytest.approx(1000)


def test_one_stall_during_a_check_does_not_make_the_link_narrow():
    link = after_a_late_answer()
    link.note_probe_answer(0.001, 100)
    link.note_probe_answer(2.0, 100)
    check(link, 10**6)
    assert link.width is Width.WIDE


def test_a_narrow_link_is_checked_again_only_after_many_prompt_answers():
    link = after_a_late_answer()
    check(link, 1000)
    for _ in range(50):
        link.note_answer(100, 0.1, 200)
    assert not link.is_checking
    answer_promptly(link, 200)
    check(link, 10**6)
    assert link.width is Width.WIDE


def test_checks_that_find_no_more_room_grow_ever_rarer():
    link, checked_at_s = after_a_late_answer(images=True), []
    for now_s in range(100, 700):
        if link.is_checking:
            check(link, 60_000, now_s=now_s)
            checked_at_s.append(now_s)
        answer_promptly(link, now_s)
    assert 3 < len(checked_at_s) < 10
