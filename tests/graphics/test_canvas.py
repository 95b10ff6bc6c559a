import weakref

import pytest

from ds4maze.graphics.canvas import BLANK, Backdrop, Canvas, Scroll, cells


@pytest.mark.parametrize(
    ("x", "y", "shown"),
    [(1, 0, " abc"), (-2, 0, "c"), (3, 0, "   ab"), (-4, 0, ""), (5, 0, ""), (7, 0, ""), (0, -1, ""), (0, 1, "")],
)
def test_text_is_clipped_at_every_edge(x, y, shown):
    canvas = Canvas(5, 1)
    assert canvas.text(x, y, "abc") == x + 3
    assert canvas.lines() == [shown]
    assert len(canvas.rows[0]) == 5


def test_text_can_be_clipped_at_both_ends():
    canvas = Canvas(3, 1)
    canvas.text(-1, 0, "abcdef")
    assert canvas.rows == [[("b", ""), ("c", ""), ("d", "")]]


def test_centred_text_that_is_too_long_keeps_its_start():
    canvas = Canvas(6, 2)
    canvas.centre(0, "ab")
    canvas.centre(1, "abcdefghij")
    assert canvas.lines() == ["  ab", "abcdef"]


@pytest.mark.parametrize("char", ["\x1b", "\n", "\t", "\x7f", "\x9b", "\u200b", "\u202e", "\udcff"])
def test_a_character_that_cannot_be_printed_becomes_a_question_mark(char):
    canvas = Canvas(5, 1)
    canvas.text(0, 0, f"a{char}b")
    assert canvas.lines() == ["a?b"]


def test_narrow_unicode_is_kept():
    assert [glyph for glyph, _ in cells("é█╭")] == ["é", "█", "╭"]


def test_a_space_keeps_its_style_only_where_that_can_be_seen():
    assert list(cells("a ", "bold red")) == [("a", "bold red"), BLANK]
    assert list(cells(" ", "ink on red")) == [(" ", "ink on red")]


def test_a_part_draws_on_the_whole_from_its_own_corner_and_within_its_own_edges():
    canvas = Canvas(6, 3)
    part = canvas.part(2, 1, 3, 1)
    for y in (-1, 0, 1):
        part.text(-1, y, "abcdef", "red")
    assert canvas.lines() == ["", "  bcd", ""]
    assert part.lines() == ["bcd"]
    assert [part.style_at(x, 0) for x in (-1, 0, 2, 3)] == ["", "red", "red", ""]


def test_a_part_of_a_part_adds_both_corners_and_keeps_ascii_only():
    canvas = Canvas(6, 3, ascii_only=True)
    inner = canvas.part(1, 1, 5, 2).part(2, 1, 2, 1)
    inner.text(0, 0, "abc")
    assert canvas.lines() == ["", "", "   ab"]
    assert inner.ascii_only


@pytest.mark.parametrize(
    ("rectangle", "size"), [((4, 2, 9, 9), (2, 1)), ((7, 4, 2, 2), (0, 0)), ((0, 0, -1, -1), (0, 0))]
)
def test_a_part_is_cut_to_fit(rectangle, size):
    part = Canvas(6, 3).part(*rectangle)
    assert (part.width, part.height) == size


def test_a_frame_lies_just_outside_its_rectangle():
    canvas = Canvas(6, 4)
    canvas.frame(2, 1, 2, 2, "red")
    assert canvas.lines() == [" ╭──╮", " │  │", " │  │", " ╰──╯"]
    assert canvas.style_at(1, 0) == canvas.style_at(4, 1) == "red"


@pytest.mark.parametrize(
    ("rectangle", "lines"),
    [((1, 1, 9, 9), ["╭───", "│", "│"]), ((-5, -5, 8, 7), ["   │", "   │", "───╯"]), ((0, 0, 4, 3), ["", "", ""])],
)
def test_a_frame_is_clipped_to_the_part_that_it_is_drawn_on(rectangle, lines):
    canvas = Canvas(8, 5)
    canvas.part(2, 1, 4, 3).frame(*rectangle)
    assert canvas.lines() == ["", *(f"  {line}".rstrip() for line in lines), ""]


def test_only_a_part_of_full_width_notes_a_scroll():
    canvas = Canvas(6, 5)
    canvas.part(0, 1, 5, 3).note_scroll(7)
    assert canvas.scroll is None
    canvas.part(0, 1, 6, 3).note_scroll(7)
    assert canvas.scroll == Scroll(top=1, bottom=3, offset=7)


def test_a_backdrop_is_painted_again_only_for_a_new_key_or_size():
    backdrop = Backdrop()
    painted = []
    for turn, (key, width, height) in enumerate([("a", 4, 1), ("a", 4, 1), ("b", 4, 1), ("b", 5, 1), ("b", 5, 2)]):
        backdrop.draw(Canvas(width, height), key, lambda _, turn=turn: painted.append(turn))
    assert painted == [0, 2, 3, 4]


def test_a_backdrop_covers_its_part_and_forgets_what_was_drawn_over_it():
    backdrop = Backdrop()
    canvas = Canvas(5, 1)
    for _ in range(2):
        canvas.text(0, 0, "xxxxx")
        backdrop.draw(canvas.part(1, 0, 3, 1), "key", lambda fresh: fresh.text(0, 0, "ab"))
        assert canvas.lines() == ["xab x"]


def test_a_canvas_is_freed_at_once_and_not_left_to_the_garbage_collector():
    canvas = Canvas(5, 5)
    canvas.part(1, 1, 3, 3).part(0, 0, 1, 1).note_motion()
    assert canvas.moving
    remembered = weakref.ref(canvas)
    del canvas
    assert remembered() is None
