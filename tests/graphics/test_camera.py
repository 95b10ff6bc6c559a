import pytest

from ds4maze.graphics.camera import MAX_ZOOM, Camera, Look
from ds4maze.graphics.canvas import Canvas, Scroll
from ds4maze.graphics.geometry import Size

LARGE = Size(100, 100)
PALETTE = (("*", Look("█", "red", ascii="#")), (" ", Look(".")))


def aimed(size, canvas, focus=(0, 0), **options):
    """A camera that tries to keep the whole board in sight."""
    camera = Camera(size, size, **options)
    camera.aim(canvas, focus)
    return camera


@pytest.mark.parametrize(
    ("width", "height", "zoom"), [(5, 2, 1), (39, 99, 1), (40, 10, 2), (999, 14, 2), (60, 15, 3), (999, 99, MAX_ZOOM)]
)
def test_it_zooms_in_as_far_as_keeps_its_sight_in_view(width, height, zoom):
    camera = Camera(LARGE, Size(10, 5))
    camera.aim(Canvas(width, height), (0, 0))
    assert (camera.cell_width, camera.cell_height) == (2 * zoom, zoom)


def test_a_board_smaller_than_the_sight_zooms_in_further():
    camera = Camera(Size(10, 5), LARGE, aspect=1)
    camera.aim(Canvas(30, 15), (0, 0))
    assert (camera.cell_width, camera.cell_height) == (3, 3)


@pytest.mark.parametrize("focus", [(0, 0), (2, 1)])
def test_a_board_that_fits_is_centred_in_a_frame_wherever_the_focus_is(focus):
    canvas = Canvas(10, 4)
    aimed(Size(3, 2), canvas, focus).draw_rows(["* *", " * "], [PALETTE])
    assert canvas.lines() == [" ╭──────╮", " │██..██│", " │..██..│", " ╰──────╯"]


def test_it_moves_up_and_down_only_to_keep_the_focus_in_its_band():
    canvas = Canvas(60, 20)
    camera = aimed(LARGE, canvas, band=(25, 75))
    focus_rows = []
    for y in (50, 51, 48, 41, 40):
        camera.aim(canvas, (0, y))
        focus_rows.append(camera.top + y)
    assert focus_rows == [15, 15, 12, 5, 5]


def test_it_moves_sideways_in_one_jump_when_the_focus_nears_an_edge():
    canvas = Canvas(60, 20)
    camera = aimed(LARGE, canvas)
    focus_columns = []
    for x in (50, 60, 61, 51, 50):
        camera.aim(canvas, (x, 0))
        focus_columns.append(camera.left + 2 * x)
    assert focus_columns == [30, 50, 30, 10, 30]


@pytest.mark.parametrize(
    ("focus", "lines"), [((0, 0), ["╭──────", "│......", "│......"]), ((99, 99), ["......│", "......│", "──────╯"])]
)
def test_it_shows_nothing_beyond_the_frame_of_a_large_board(focus, lines):
    canvas = Canvas(7, 3)
    aimed(LARGE, canvas, focus).draw_rows([" " * 100] * 100, [PALETTE])
    assert canvas.lines() == lines


@pytest.mark.parametrize(("y", "rows"), [(0, range(5)), (50, range(47, 53)), (99, range(95, 100))])
def test_the_visible_rows_include_those_that_show_only_in_part(y, rows):
    camera = Camera(LARGE, Size(5, 5), band=(50, 50))
    camera.aim(Canvas(20, 10), (0, y))
    assert camera.visible_rows == rows


def test_it_notes_how_far_it_has_scrolled():
    canvas = Canvas(20, 12)
    aimed(LARGE, canvas.part(0, 1, 20, 10), (0, 50), band=(50, 50))
    assert canvas.scroll == Scroll(top=1, bottom=10, offset=45)


@pytest.mark.parametrize(
    ("look", "ascii_only", "lines"),
    [
        (Look("ab"), False, ["ababab", "bababa", "ababab"]),
        (Look("░", icon="••", ascii="@"), False, ["░░░░░░", "░░••░░", "░░░░░░"]),
        (Look("░", icon="••", ascii="@"), True, ["@@@@@@", "@@@@@@", "@@@@@@"]),
        (Look(".", icon="xx"), True, ["......", "..xx..", "......"]),
        (Look(".", icon="abcdefgh"), False, ["......", "abcdef", "......"]),
    ],
)
def test_a_cell_is_its_fill_with_its_icon_in_the_middle_or_its_ascii_stand_in(look, ascii_only, lines):
    canvas = Canvas(6, 3, ascii_only)
    aimed(Size(1, 1), canvas).draw_cell((0, 0), look)
    assert canvas.lines() == lines


def test_the_board_is_drawn_with_ascii_stand_ins_too():
    canvas = Canvas(4, 1, ascii_only=True)
    aimed(Size(2, 1), canvas).draw_rows(["* "], [PALETTE])
    assert canvas.lines() == ["##.."]


def test_palettes_are_spread_from_the_top_of_the_board_to_its_bottom():
    canvas = Canvas(2, 6)
    palettes = [(("*", Look("#", colour)),) for colour in ("red", "green", "blue")]
    aimed(Size(1, 6), canvas).draw_rows(["*"] * 6, palettes)
    assert [canvas.style_at(0, y) for y in range(6)] == ["red", "red", "green", "green", "blue", "blue"]


def test_each_frame_shows_the_board_as_it_is_now():
    canvas = Canvas(4, 1)
    camera = aimed(Size(2, 1), canvas)
    rows = ["* "]
    camera.draw_rows(rows, [PALETTE])
    camera.draw_cell((1, 0), Look("@"))
    assert canvas.lines() == ["██@@"]
    camera.draw_rows(rows, [PALETTE])
    assert canvas.lines() == ["██.."]
    rows[0] = " *"
    camera.draw_rows(rows, [PALETTE])
    assert canvas.lines() == ["..██"]
