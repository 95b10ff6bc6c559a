"""The pixels renderer, judged by what a model of a terminal makes of its bytes."""

import threading

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ds4maze.graphics.canvas import BLANK, Canvas
from ds4maze.graphics.geometry import Size
from ds4maze.graphics.scene import Art, Board, Look, Scene, Sprite
from ds4maze.graphics.shapes import Box
from ds4maze.renderers import image_store
from ds4maze.renderers.image_store import ImageStore
from ds4maze.renderers.pixels import PixelsRenderer
from tests.support.image_screen import CELL, ImageScreen
from tests.support.scenes import DARK

RED, GREEN, BLUE, FLOOR = (255, 0, 0, 255), (0, 255, 0, 255), (0, 0, 255, 255), (32, 32, 32, 255)
CLEAR = (0, 0, 0, 0)
COLS, ROWS = 40, 14


def paint_flat(brush, colour):
    brush.fill(Box(0, 0, brush.width, brush.height), int.from_bytes(bytes(colour[:3])), colour[3] / 255)


def flat(colour, width=1, height=1):
    return Art(paint_flat, (colour,), width, height)


def wall_art(rows, x, y):
    return [flat(BLUE)] if rows[y][x] == "#" else []


def board_of(rows, **changes):
    size = Size(len(rows[0]), len(rows))
    legend = (("#", Look("#")), (" ", Look()))
    return Board(size, Size(10, 6), [legend], wall_art, flat(FLOOR))._replace(**changes)


def pattern(cols, rows):
    return ["".join("#" if (x * x + 3 * y) % 7 < 2 else " " for x in range(cols)) for y in range(rows)]


SMALL = pattern(10, 6)


class Window:
    """A renderer and a terminal. The board's room leaves a row free above and below it."""

    def __init__(self):
        self.images = ImageStore()
        self.renderer = PixelsRenderer(DARK, Size(*CELL), self.images)
        self.screen = ImageScreen()

    def draw(self, scene):
        self.canvas = Canvas(COLS, ROWS)
        self.pane = self.renderer.draw(self.canvas.part(0, 1, COLS, ROWS - 2), scene)

    def send(self):
        self.renderer.end_frame()
        data = self.images.changes().encode()
        self.screen.feed(data)
        return data

    def show(self, scene):
        self.draw(scene)
        return self.send()

    @property
    def picture(self):
        return self.screen.picture(COLS, ROWS)

    def pixel_of(self, spot):
        x, y = self.pane.camera.place_of(spot)
        return round(x), round(y) + CELL[1]

    def colour_at(self, spot):
        return self.picture.getpixel(self.pixel_of(spot))

    def assert_shows(self, rows, floor=FLOOR):
        picture, camera = self.picture, self.pane.camera
        for y in camera.visible_rows[1:-1]:
            for x in camera.visible_columns[1:-1]:
                for spot in ((x + 0.02, y + 0.02), (x + 0.9, y + 0.9)):
                    assert picture.getpixel(self.pixel_of(spot)) == (BLUE if rows[y][x] == "#" else floor)


@pytest.fixture
def window():
    return Window()


def test_tiles_and_sprites_are_where_the_scene_says_and_later_sprites_lie_on_top(window):
    sprites = [Sprite((3.25, 2.5), flat(RED)), Sprite((3.75, 2.5), flat(GREEN))]
    board = board_of(SMALL)
    window.show(Scene(board, SMALL, []))
    window.assert_shows(SMALL)
    window.show(Scene(board, SMALL, sprites))
    assert [window.colour_at((x, 2.5)) for x in (2.8, 3.2, 3.3, 4.2)] == [RED, RED, GREEN, GREEN]
    window.show(Scene(board, SMALL, sprites[::-1]))
    assert window.colour_at((3.5, 2.5)) == RED


def test_a_still_picture_costs_nothing_and_a_move_costs_one_placement(window):
    board = board_of(SMALL)
    others = [Sprite((x + 0.5, 0.5), flat(GREEN)) for x in range(10)] * 2
    window.show(Scene(board, SMALL, [Sprite((3, 3), flat(RED)), *others]))
    window.show(Scene(board, SMALL, [Sprite((3, 3), flat(RED)), *others]))
    assert window.show(Scene(board, SMALL, [Sprite((3, 3), flat(RED)), *others])) == b""
    assert not window.canvas.moving
    data = window.show(Scene(board, SMALL, [Sprite((3.1, 3), flat(RED)), *others]))
    assert data.count(b"\x1b_G") == 1 and len(data) < 60


def test_a_sprite_that_goes_does_not_move_those_over_it_and_its_art_is_not_sent_twice(window):
    board = board_of(SMALL)
    sprites = [Sprite((0.5, 3), flat(RED)), *(Sprite((x + 0.5, 3), flat(GREEN)) for x in range(1, 9))]
    window.show(Scene(board, SMALL, sprites))
    assert window.show(Scene(board, SMALL, sprites[1:])).count(b"\x1b_G") == 1
    assert window.show(Scene(board, SMALL, sprites)).count(b"\x1b_G") == 1
    assert window.colour_at((0.5, 3)) == RED


def test_nothing_lies_outside_the_room(window):
    rows = pattern(60, 60)
    window.show(Scene(board_of(rows), rows, [Sprite((30, 30), flat(RED, 30, 30))], focus=(30.3, 30.3)))
    assert window.picture.getbbox() == (0, CELL[1], COLS * CELL[0], (ROWS - 1) * CELL[1])


def test_text_drawn_afterwards_is_cut_out_with_its_blanks_and_the_picture_comes_back(window):
    scene = Scene(board_of(SMALL), SMALL, [Sprite((5, 3), flat(RED, 3, 3))])
    window.show(scene)
    before = window.picture
    window.draw(scene)
    window.canvas.text(15, 6, "  a b  ")
    window.canvas.text(15, 7, "[OK]", "ink on yellow")
    window.send()
    expected = before.copy()
    for y, width in ((6, 7), (7, 4)):
        expected.paste(CLEAR, (15 * CELL[0], y * CELL[1], (15 + width) * CELL[0], (y + 1) * CELL[1]))
    assert window.picture == expected != before
    assert [line.strip() for line in window.canvas.lines() if line] == ["a b", "[OK]"]
    sent = window.screen.images_sent
    window.show(scene)
    assert (window.picture, window.screen.images_sent) == (before, sent)


def test_a_board_hides_the_text_that_was_there_before(window):
    canvas = Canvas(COLS, ROWS)
    canvas.text(5, 5, "old")
    window.renderer.draw(canvas, Scene(board_of(SMALL), SMALL, []))
    window.send()
    assert all(cell == BLANK for row in canvas.rows for cell in row) and window.screen.covers(5, 5)


def test_a_frame_without_the_board_shows_no_image(window):
    scene = Scene(board_of(SMALL), SMALL, [Sprite((5, 3), flat(RED))])
    window.show(scene)
    before, sent = window.picture, window.screen.images_sent
    window.send()
    assert not window.screen.placements
    window.show(scene)
    assert (window.picture, window.screen.images_sent) == (before, sent)


def test_a_second_board_without_tiles_shows_its_overlay_with_transparency(window):
    logo = Board(Size(1, 1), Size(1, 1), [()], lambda rows, x, y: (), rim="")
    window.draw(Scene(board_of(SMALL), SMALL, []))
    overlay = [Sprite((0.5, 0.5), flat((255, 0, 0, 102), 10, 10))]
    window.renderer.draw(window.canvas.part(10, 0, 10, 4), Scene(logo, [" "], [], overlay=overlay))
    window.send()
    assert window.picture.getpixel((15 * CELL[0], 2 * CELL[1])) == (255, 0, 0, 102)
    assert window.picture.getpixel((10 * CELL[0], 3 * CELL[1])) == CLEAR
    assert window.picture.getpixel((10 * CELL[0] - 1, 3 * CELL[1])) in (FLOOR, BLUE)


@pytest.mark.parametrize(("ground", "floor"), [(flat(FLOOR), FLOOR), (None, CLEAR)])
def test_a_tile_that_changes_is_patched_cheaply(window, ground, floor):
    board = board_of(SMALL, ground=ground)
    rows = list(SMALL)
    window.show(Scene(board, rows, []))
    pixels_before = window.screen.pixels_held
    x = rows[2].index("#", 1)
    rows[2] = f"{rows[2][:x]} {rows[2][x + 1 :]}"
    window.show(Scene(board, rows, []))
    window.assert_shows(rows, floor)
    tile = window.pane.camera.tile
    assert window.screen.pixels_held == pixels_before + tile.cols * tile.rows
    window.show(Scene(board, SMALL, []))
    window.assert_shows(SMALL, floor)


def test_a_board_that_changes_all_over_is_painted_again(window):
    rows = pattern(38, 20)
    board = board_of(rows, sight=Size(38, 20))
    window.show(Scene(board, rows, []))
    inverse = [row.translate(str.maketrans("# ", " #")) for row in rows]
    window.show(Scene(board, inverse, []))
    window.assert_shows(inverse)
    assert len(window.screen.placements) < 100  # of 760 tiles


def test_a_huge_board_scrolls_cheaply_with_little_painted_in_any_frame_and_little_kept(window, monkeypatch):
    monkeypatch.setattr(image_store, "MOST_HIDDEN_PIXELS", 100_000)
    rows = [row * 143 for row in pattern(7, 1000)]
    painted = []
    board = board_of(rows, art_at=lambda *tile: painted.append(tile) or wall_art(*tile))
    window.show(Scene(board, rows, [], focus=(20, 20)))
    assert len(painted) < 200
    while window.canvas.moving:  # it works ahead, and then rests
        assert window.show(Scene(board, rows, [], focus=(20, 20))) == b""
    sizes = []
    for frame in range(1500):
        painted.clear()
        sizes.append(len(window.show(Scene(board, rows, [], focus=(20 + frame / 30, 20 + frame / 30)))))
        assert len(painted) <= 8  # a chunk has 18 tiles
        if frame % 100 == 0:
            window.assert_shows(rows)
    assert 0 < sorted(sizes)[len(sizes) // 2] < 1000
    assert window.screen.pixels_held < 400_000 and len(window.screen.images) < 50


def test_a_tile_that_changes_out_of_sight_is_right_when_it_comes_into_sight(window):
    rows = pattern(10, 40)
    board = board_of(rows)
    for _ in range(5):
        window.show(Scene(board, rows, []))
    rows[6:] = rows[:34]
    for y in range(0, 40, 2):
        window.show(Scene(board, rows, [], focus=(5, y)))
        window.assert_shows(rows)


@settings(max_examples=20)
@given(st.lists(st.tuples(st.booleans(), st.floats(0, 30), st.sampled_from([RED, GREEN])), max_size=6))
def test_frames_that_are_skipped_leave_no_trace(frames):
    rows = pattern(10, 30)
    board = board_of(rows, band=(50, 50))
    window, fresh = Window(), Window()
    for is_sent, y, colour in frames:
        window.draw(Scene(board, rows, [Sprite((5, y), flat(colour))], focus=(5, y)))
        window.send() if is_sent else window.renderer.end_frame()
    for each in (window, fresh):
        each.show(Scene(board, rows, [Sprite((5, 15), flat(GREEN))], focus=(5, 15)))
    assert window.picture == fresh.picture


def test_art_that_was_freed_in_the_terminal_is_sent_again(window, monkeypatch):
    monkeypatch.setattr(image_store, "MOST_HIDDEN_IMAGES", 2)
    board = board_of(SMALL, rim="")
    for red in [*range(10), *range(10)]:
        window.show(Scene(board, SMALL, [Sprite((5, 3), flat((red, 0, 0, 255)))]))
        assert window.colour_at((5, 3)) == (red, 0, 0, 255)
    assert len(window.screen.images) < 10


def test_clearing_takes_every_image_and_the_next_frame_brings_them_back(window):
    scene = Scene(board_of(SMALL), SMALL, [Sprite((5, 3), flat(RED))])
    window.show(scene)
    before = window.picture
    window.screen.feed(window.images.clear().encode())
    assert window.screen.is_empty
    window.show(scene)
    assert window.picture == before


@pytest.mark.parametrize("open_below", [False, True])
def test_the_rim_is_round_at_its_corners_and_may_be_open_below(window, open_below):
    window.show(Scene(board_of(SMALL, open_below=open_below), SMALL, []))
    (left, top), (right, bottom) = window.pixel_of((0, 0)), window.pixel_of((10, 6))
    rim, alpha = window.pane.camera.rim, window.picture.getchannel("A").getpixel
    assert alpha((left - 2, top - 2)) == alpha((right + 2, top + 50)) == alpha((left + 50, top - 2)) == 255
    assert alpha((left - rim, top - rim)) == 0
    assert alpha((left + 50, bottom + 2)) == (0 if open_below else 255)


def test_a_board_that_is_only_text_is_drawn_in_text(window):
    assert window.show(Scene(board_of(SMALL, text_only=True), SMALL, [])) == b""
    assert "#" in "".join(window.canvas.lines())


def test_a_click_finds_its_tile(window):
    window.show(Scene(board_of(SMALL), SMALL, []))
    x, y = window.pixel_of((7.5, 4.5))
    assert window.pane.tile_at((x // CELL[0], y // CELL[1] - 1)) == (7, 4)


@pytest.mark.parametrize("room", [(0, 0), (1, 1), (3, 1), (1, 9)])
def test_a_tiny_room_is_no_error(window, room):
    scene = Scene(board_of(SMALL), SMALL, [Sprite((0, 0), flat(RED))], goal=(9, 5))
    window.renderer.draw(Canvas(COLS, ROWS).part(0, 0, *room), scene)
    window.send()
    assert not window.screen.covers(room[0], 0) and not window.screen.covers(0, room[1])


def frames_to_finish(window, scene_of):
    """Shows frames until one is finished. `scene_of` is given each one's number."""
    for frame in range(5000):
        window.draw(scene_of(frame))
        is_unfinished = window.renderer.is_unfinished
        window.send()
        if not is_unfinished:
            return frame + 1
        assert window.canvas.moving
    raise AssertionError("it was never finished")


def test_a_picture_that_is_painted_over_many_frames_comes_whole_and_is_the_same(window):
    scene = Scene(board_of(SMALL), SMALL, [Sprite((3, 3), flat(RED))], fixtures=[Sprite((0.1, 0.1), flat(GREEN))])
    window.show(scene)
    hurried = Window()
    hurried.renderer.limit_painting(0)

    def scene_while_empty(_):
        assert hurried.screen.is_empty
        return scene

    assert frames_to_finish(hurried, scene_while_empty) > len(SMALL)
    assert hurried.picture.tobytes() == window.picture.tobytes()


def test_the_old_picture_stays_while_large_art_is_painted_once_on_a_thread(window):
    may_finish, calls = threading.Event(), []

    def paint_slowly(brush):
        calls.append(brush)
        may_finish.wait(20)
        paint_flat(brush, GREEN)

    board = board_of(SMALL)
    window.show(Scene(board, SMALL, [Sprite((3, 3), flat(RED))]))
    window.renderer.limit_painting(0.005)
    scene = Scene(board, SMALL, [Sprite((3, 3), Art(paint_slowly, (), 10, 6))])
    assert [window.show(scene) for _ in range(3)] == [b""] * 3
    assert window.colour_at((3, 3)) == RED
    may_finish.set()
    frames_to_finish(window, lambda _: scene)
    assert window.colour_at((3, 3)) == GREEN and len(calls) == 1


def test_art_that_changes_faster_than_it_is_painted_is_still_shown(window):
    board = board_of(SMALL)
    window.show(Scene(board, SMALL, []))
    window.renderer.limit_painting(0)
    for frame in range(10):
        window.show(Scene(board, SMALL, [Sprite((3, 3), flat(RED, 1 + frame / 10 + n / 100)) for n in range(3)]))
    assert window.colour_at((3, 3)) == RED
