import pytest

from ds4maze.graphics.geometry import Size
from ds4maze.graphics.scene import Art, Board
from ds4maze.renderers.camera import Camera, tile_to_fit

LARGE = Size(100, 100)


def board(size=LARGE, sight=None, **options):
    return Board(size, sight or size, [], lambda *_: [], **options)


def camera_in(room, tile=(2, 1), **options):
    return Camera(board(**options), Size(*room), Size(*tile), cell=Size(1, 1))


@pytest.mark.parametrize(("room", "side"), [((5, 2), 2), ((80, 44), 8), ((200, 22), 4), ((1800, 950), 180)])
def test_a_tile_is_the_largest_square_that_keeps_the_sight_in_the_room(room, side):
    assert tile_to_fit(board(sight=Size(10, 5)), Size(*room), lowest=2) == (side, side)


def test_a_margin_is_kept_clear():
    assert tile_to_fit(board(Size(4, 4), margin=0.5), Size(200, 100), lowest=2) == (20, 20)


@pytest.mark.parametrize(("room", "tile"), [((200, 106), (15, 5)), ((80, 44), (6, 2)), ((52, 44), (4, 2))])
def test_a_wide_tile_is_squeezed_rather_than_cut_off(room, tile):
    assert tile_to_fit(board(Size(13, 20), tile_width=3), Size(*room), lowest=2) == tile


def test_it_moves_up_and_down_only_to_keep_the_focus_in_its_band():
    camera = camera_in((60, 20), band=(25, 75))
    focus_rows = []
    for y in (50, 51, 48, 41, 40):
        camera.slide_down((0.5, y + 0.5))
        focus_rows.append(camera.top + y)
    assert focus_rows == [15, 15, 12, 5, 5]


def test_it_jumps_sideways_when_the_focus_nears_an_edge():
    camera = camera_in((60, 20))
    focus_columns = []
    for x in (50, 60, 61, 51, 50):
        camera.jump_across((x + 0.5, 0.5))
        focus_columns.append(camera.left + 2 * x)
    assert focus_columns == [30, 50, 30, 10, 30]


def test_it_slides_sideways_by_the_dot():
    camera = camera_in((1000, 500), tile=(50, 50))
    lefts = []
    for x in (50, 50.02, 50.04):
        camera.slide_across((x, 0.5))
        lefts.append(camera.left)
    assert lefts == [lefts[0], lefts[0] - 1, lefts[0] - 2]


@pytest.mark.parametrize(("y", "rows"), [(0, range(5)), (50, range(47, 53)), (99, range(95, 100))])
def test_the_visible_rows_include_those_that_show_only_in_part(y, rows):
    camera = camera_in((20, 10), tile=(4, 2), band=(50, 50))
    camera.slide_down((0.5, y + 0.5))
    assert camera.visible_rows == rows


def test_a_cell_of_the_window_is_traced_back_to_its_tile():
    camera = Camera(board(Size(3, 3)), Size(400, 360), Size(100, 100), cell=Size(10, 20))
    camera.slide_across((0, 0))
    camera.slide_down((0, 0))
    assert [camera.tile_at(at) for at in ((4, 5), (5, 2), (34, 15), (35, 15))] == [None, (0, 0), (2, 2), None]
    assert camera.tile_at(camera.cell_of((1.5, 2.5))) == (1, 2)


def test_a_tiny_board_does_not_grow_beyond_what_fits_its_ground_in_the_room():
    tiny = board(Size(2, 1), ground=Art(print, (), 10, 6))
    assert tile_to_fit(tiny, Size(1800, 960), lowest=2) == (160, 160)
