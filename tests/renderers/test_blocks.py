"""Scenes of plain squares are drawn in half blocks, and read back from the canvas or from the terminal's bytes."""

import io
import threading

import blessed
import pyte
import pytest
from hypothesis import given
from hypothesis import strategies as st

from ds4maze.graphics.canvas import Canvas
from ds4maze.graphics.geometry import Size
from ds4maze.graphics.neighbours import neighbours
from ds4maze.graphics.scene import Art, Board, Look, Scene, Sprite
from ds4maze.graphics.shapes import Box
from ds4maze.renderers.blocks import BlocksRenderer
from ds4maze.renderers.half_blocks import nearest_of_256
from ds4maze.terminal.painter import Painter
from ds4maze.terminal.themes import Scheme, Theme
from tests.support.scenes import DARK, in_blocks, pixels_of

RED, GREEN, BLUE, GREY = 0xFF0000, 0x00FF00, 0x0000FF, 0x303030
LEGEND = (("*", Look("#")), (" ", Look(".")))


def paint_square(brush, colour, opacity=1):
    brush.fill(Box(0, 0, brush.width, brush.height), colour, opacity)


def paint_face(brush):
    paint_square(brush, RED)
    brush.glyphs("••", (0.5, 0.5), BLUE)


def paint_label(brush):
    brush.glyphs("wider than its art", (0.5, 0.5), BLUE)


def square(colour, side=1):
    return Art(paint_square, (colour,), side, side)


def tile_art(rows, x, y):
    """A wall is blue, and the floor to the right of one is green."""
    if rows[y][x] == "*":
        return [square(BLUE)]
    return [square(GREEN)] if neighbours(rows, x, y, "*").left else []


def scene_of(rows, sprites=(), sight=None, **options):
    size = Size(len(rows[0]), len(rows))
    board = Board(size, sight or size, [LEGEND], tile_art, square(GREY), rim="", band=(25, 25), **options)
    return Scene(board, rows, sprites)


def where(canvas, colour):
    return {at for at, found in pixels_of(canvas).items() if found == colour}


def block(left, top, side):
    return {(x, y) for x in range(left, left + side) for y in range(top, top + side)}


def test_the_board_grows_to_fill_the_window_and_leaves_the_terminals_own_ground_beside_it():
    canvas = in_blocks(scene_of([" *", "  "]), 40, 10)
    assert where(canvas, BLUE) == block(20, 0, 10)
    assert {x for x, _ in where(canvas, None)} == {*range(10), *range(30, 40)}


@given(st.integers(1, 19), st.integers(1, 19))
def test_a_sprite_is_placed_to_the_half_block(x, y):
    scene = scene_of(["  ", "  "], [Sprite((x / 10, y / 10), square(RED, 0.2))])
    assert where(in_blocks(scene, 20, 10), RED) == block(x - 1, y - 1, 2)


def test_a_sprite_that_hangs_over_the_edge_is_cut_off_there():
    canvas = Canvas(20, 12)
    scene = scene_of(["  ", "  "], [Sprite((0, 0), square(RED))])
    BlocksRenderer(DARK, true_colour=True).draw(canvas.part(0, 1, 20, 10), scene)
    assert where(canvas, RED) == block(0, 2, 5)


def test_what_is_partly_clear_is_mixed_with_what_is_behind_it():
    scene = scene_of(["*"], [Sprite((0.5, 0.5), Art(paint_square, (RED, 0.5)))])
    assert set(pixels_of(in_blocks(scene, 4, 2)).values()) <= {0x80007F, 0x7F0080}


def test_a_changed_tile_is_painted_again_with_its_neighbours():
    renderer, canvas = BlocksRenderer(DARK, true_colour=True), Canvas(40, 1)
    scene = scene_of([" " * 20])
    for x in range(19):
        scene.rows[0] = " " * x + "*" + " " * (19 - x)
        renderer.draw(canvas, scene)
        assert (where(canvas, BLUE), where(canvas, GREEN)) == (block(2 * x, 0, 2), block(2 * x + 2, 0, 2))


@pytest.mark.parametrize("y", [0.5, 1.0, 1.5])
def test_a_sprite_with_glyphs_lies_on_a_row_and_they_take_its_colour_as_their_background(y):
    canvas = in_blocks(scene_of(["  ", "  "], [Sprite((0.5, y), Art(paint_face))]), 4, 2)
    assert [cell for row in canvas.rows for cell in row if "ff0000" in cell[1]] == [
        ("•", "bold #0000ff on #ff0000")
    ] * 2


def test_a_later_sprite_hides_an_earlier_ones_glyphs():
    sprites = [Sprite((0.5, 0.5), Art(paint_face)), Sprite((0.5, 0.5), square(GREEN))]
    assert "•" not in "".join(in_blocks(scene_of(["  ", "  "], sprites), 4, 2).lines())


def falling(tile):
    """For each half block of a fall: how far the board has scrolled, where the sprite is, and the canvas's note."""
    renderer, rows = BlocksRenderer(DARK, true_colour=True), ["    "] * 12 + ["   *"] + ["    "] * 50
    scene = scene_of(rows, sight=Size(4, 8))
    for step in range(-1, 6):
        at = 0.5, 10.5 + step / tile
        canvas = Canvas(4 * tile, 4 * tile)
        renderer.draw(canvas, scene._replace(sprites=[Sprite(at, square(RED))], focus=at, moving=True))
        if step >= 0:
            yield min(where(canvas, BLUE))[1], min(where(canvas, RED))[1], canvas.scroll


def test_small_tiles_scroll_by_half_rows():
    walls, sprites, _ = zip(*falling(2), strict=True)
    assert [walls[0] - top for top in walls] == [0, 1, 2, 3, 4, 5]
    assert len(set(sprites)) == 1


def test_large_tiles_let_the_terminal_scroll_by_rows_and_the_focus_does_not_shake():
    walls, sprites, scrolls = zip(*falling(5), strict=True)
    assert [2 * (scroll.offset - scrolls[0].offset) for scroll in scrolls] == [walls[0] - top for top in walls]
    assert walls[-1] < walls[0] and len(set(sprites)) == 1


def test_an_arrow_stands_at_the_edge_that_is_nearest_a_goal_out_of_sight():
    scene = scene_of([" " * 200] * 20)._replace(focus=(5, 10))
    yellow = dict(DARK.named)["yellow"]
    assert not where(in_blocks(scene._replace(goal=(20, 10)), 80, 22), yellow)
    assert min(where(in_blocks(scene._replace(goal=(190, 10)), 80, 22), yellow))[0] > 70


@pytest.mark.parametrize(("goal", "axis", "tip"), [((190, 10), 0, max), ((5, 190), 1, max), ((5, -190), 1, min)])
def test_the_arrow_is_crisp_and_has_its_tip_toward_the_goal(goal, axis, tip):
    scene = scene_of([" " * 200] * 20)._replace(focus=(5, 10), goal=goal)
    along = [at[axis] for at in where(in_blocks(scene, 80, 22), dict(DARK.named)["yellow"])]
    inward = -1 if tip is max else 1
    assert [along.count(tip(along) + inward * depth) for depth in range(5)] == [1, 3, 5, 1, 1]


def test_an_extra_is_shown_only_if_all_of_it_fits():
    scene = scene_of(["  ", "  "])._replace(extras=[Sprite((2.5, 1), square(RED))])
    assert where(in_blocks(scene, 40, 10), RED) and not where(in_blocks(scene, 38, 10), RED)


@pytest.mark.parametrize("options", [{"text_only": True}, {"fewest_blocks": 3}])
def test_a_board_may_ask_for_text(options):
    assert in_blocks(scene_of(["* "], **options), 4, 1).lines() == ["##.."]


@pytest.mark.parametrize("colours", [256, 1 << 24])
def test_the_terminal_shows_what_the_canvas_holds(colours):
    term = blessed.Terminal(kind="xterm-256color", stream=io.StringIO(), force_styling=True)
    term.number_of_colors = colours
    painter, screen = Painter(term, Scheme(Theme.AUTO, (0,)), ascii_only=False), pyte.Screen(22, 10)
    renderer, scene = BlocksRenderer(DARK, colours > 256), scene_of(["* ", "  "])
    for y in (0.3, 0.4, 1.1):
        canvas = Canvas(22, 10)
        renderer.draw(canvas, scene._replace(sprites=[Sprite((1, y), square(0xD78712, 0.4))]))
        wanted = pixels_of(canvas)
        pyte.Stream(screen).feed(painter.paint(canvas))
        for (x, half), colour in wanted.items():
            cell = screen.buffer[half // 2][x]
            seen = cell.fg if cell.data == "▀▄"[half % 2] else cell.bg
            assert seen == ("default" if colour is None else f"{colour:06x}")
    assert (0xD78712 if colours > 256 else 0xD78700) in wanted.values()


@pytest.mark.parametrize(("colour", "nearest"), [(0x5FD7AF, 0x5FD7AF), (0x14161F, 0x121212), (0xE01010, 0xD70000)])
def test_without_true_colour_the_nearest_of_the_256_is_taken(colour, nearest):
    assert nearest_of_256(colour) == nearest


places = st.tuples(st.integers(-2, 22), st.integers(-2, 22))
arts = st.sampled_from([square(RED, 0.3), Art(paint_square, (GREEN, 0.4)), Art(paint_face), Art(paint_label)])


@given(st.lists(st.lists(st.tuples(places, arts), max_size=4), min_size=2, max_size=4))
def test_a_frame_that_is_made_from_the_last_is_the_same_as_one_made_afresh(frames):
    renderer, scene = BlocksRenderer(DARK, true_colour=True), scene_of(["*   ", "    ", "  * ", "    "])
    for frame in frames:
        sprites = [Sprite((2, 2), Art(paint_label)), *(Sprite((x / 5, y / 5), art) for (x, y), art in frame)]
        canvas = Canvas(20, 10)
        renderer.draw(canvas, scene._replace(sprites=sprites))
        assert canvas.rows == in_blocks(scene._replace(sprites=sprites), 20, 10).rows


def test_a_board_that_another_has_hidden_for_a_while_is_not_painted_again():
    renderer, canvas = BlocksRenderer(DARK, true_colour=True), Canvas(20, 10)
    game, first, second = (scene_of(["* "]) for _ in range(3))

    def panes_of(*scenes):
        for scene in scenes:
            yield renderer.draw(canvas, scene)
            renderer.end_frame()

    panes = list(panes_of(game, first, first, game, first, second, game))
    assert panes[0] is panes[3] and panes[0] is not panes[6]


def test_dragging_the_window_paints_only_the_first_size_and_the_last():
    may_paint, painted_for = threading.Event(), []

    def paint_slowly(brush):
        painted_for.append(brush.scale)
        may_paint.wait()
        paint_square(brush, RED)

    scene = scene_of(["  ", "  "], [Sprite((0.5, 0.5), Art(paint_slowly, (), 1, 1))])
    renderer = BlocksRenderer(DARK, true_colour=True)
    renderer.limit_painting(0.001)

    def frame(rows):
        canvas = Canvas(40, rows)
        renderer.end_frame()
        renderer.draw(canvas, scene)
        return canvas

    for rows in range(4, 13):
        assert not where(frame(rows), RED) and renderer.is_unfinished
    may_paint.set()
    while renderer.is_unfinished:
        canvas = frame(12)
    assert where(canvas, RED) and painted_for == [4, 12]
