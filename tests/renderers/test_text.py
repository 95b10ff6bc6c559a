import pytest

from ds4maze.graphics.canvas import Canvas, Scroll
from ds4maze.graphics.geometry import Size
from ds4maze.graphics.scene import Art, Board, Look, Scene, Sprite, TextLayout
from ds4maze.renderers.text import TextRenderer

LEGEND = (("*", Look("█", "red", ascii="#")), (" ", Look(".")))
LARGE = [" " * 100] * 100


def board_for(rows, legends=(LEGEND,), sight=None, **options):
    size = Size(len(rows[0]), len(rows))
    return Board(size, sight or size, legends, lambda *_: [], **options)


def drawn(canvas, rows, sprites=(), board=None, **options):
    TextRenderer().draw(canvas, Scene(board or board_for(rows), rows, sprites, **options))
    return canvas


@pytest.mark.parametrize(
    ("width", "height", "zoom"), [(5, 2, 1), (39, 99, 1), (40, 10, 2), (999, 14, 2), (60, 15, 3), (999, 99, 4)]
)
def test_it_zooms_in_as_far_as_keeps_its_sight_in_view(width, height, zoom):
    scene = Scene(board_for(LARGE, sight=Size(10, 5)), LARGE, [])
    assert TextRenderer().draw(Canvas(width, height), scene).camera.tile == (2 * zoom, zoom)


@pytest.mark.parametrize(("width", "cols"), [(11, 3), (17, 5), (99, 8)])
def test_a_layout_lets_tiles_be_squeezed_and_stretched(width, cols):
    board = board_for(["***"], text=TextLayout(cols=6, fewest_cols=3, spare_cols=2))
    assert "█" * 3 * cols in [line.strip(" │") for line in drawn(Canvas(width, 2), ["***"], board=board).lines()]


@pytest.mark.parametrize("focus", [(0.5, 0.5), (2.5, 1.5)])
def test_a_board_that_fits_is_centred_in_a_frame_wherever_the_focus_is(focus):
    canvas = drawn(Canvas(10, 4), ["* *", " * "], focus=focus)
    assert canvas.lines() == [" ╭──────╮", " │██..██│", " │..██..│", " ╰──────╯"]


@pytest.mark.parametrize(
    ("focus", "lines"), [((0, 0), ["╭──────", "│......", "│......"]), ((99, 99), ["......│", "......│", "──────╯"])]
)
def test_it_shows_nothing_beyond_the_frame_of_a_large_board(focus, lines):
    assert drawn(Canvas(7, 3), LARGE, focus=focus).lines() == lines


def test_it_notes_how_far_it_has_scrolled_and_where_the_player_looks():
    canvas = Canvas(20, 12)
    drawn(canvas.part(0, 1, 20, 10), LARGE, board=board_for(LARGE, band=(50, 50)), focus=(0.5, 50.5))
    assert canvas.scroll == Scroll(top=1, bottom=10, offset=45)
    assert canvas.attention == (2, 6)


@pytest.mark.parametrize(
    ("look", "ascii_only", "lines"),
    [
        (Look("ab"), False, ["ababab", "bababa", "ababab"]),
        (Look("░", icon="••", ascii="@"), False, ["░░░░░░", "░░••░░", "░░░░░░"]),
        (Look("░", icon="••", ascii="@"), True, ["@@@@@@", "@@@@@@", "@@@@@@"]),
        (Look("░", icon="23", ascii="@"), True, ["@@@@@@", "@@23@@", "@@@@@@"]),
        (Look("-", icon="abcdefgh"), False, ["------", "abcdef", "------"]),
        (Look("", icon="ab"), False, ["......", "..ab..", "......"]),
        (Look("#", apart=True), False, ["#####.", "#####.", "......"]),
        (Look(" ", icon="7", outlined=True), True, ["+----+", "| 7  |", "+----+"]),
    ],
)
def test_a_sprite_is_its_fill_with_its_icon_in_the_middle_or_its_ascii_stand_in(look, ascii_only, lines):
    assert drawn(Canvas(6, 3, ascii_only), [" "], [Sprite((0.5, 0.5), None, look)]).lines() == lines


@pytest.mark.parametrize(("y", "lines"), [(0.25, [".██.", "...."]), (0.5, [".▄▄.", ".▀▀."])])
def test_a_ball_is_placed_to_the_half_row(y, lines):
    ball = Sprite((0.5, y), None, Look("█", by_halves=True), look_size=(0.5, 0.5))
    assert drawn(Canvas(4, 2), [" "], [ball]).lines() == lines


@pytest.mark.parametrize(("y", "row"), [(-4, 0), (4.5, 2)])
def test_a_tall_sprite_shows_though_its_middle_is_far_out_of_sight(y, row):
    tall = Sprite((0.5, y), None, Look("#"), look_size=(1, 9))
    assert "#" in drawn(Canvas(6, 3), [" "], [tall]).lines()[row]


def test_decoration_is_left_out():
    assert drawn(Canvas(2, 1), [" "], [Sprite((0.5, 0.5), Art(print))]).lines() == [".."]


@pytest.mark.parametrize(
    ("goal", "arrow"),
    [((0.5, 50.5), "◄"), ((99.5, 50.5), "►"), ((50.5, 0.5), "▲"), ((50.5, 99.5), "▼"), ((50, 49), "")],
)
def test_an_arrow_points_to_a_goal_only_while_it_is_out_of_sight(goal, arrow):
    text = "".join(drawn(Canvas(20, 10), LARGE, focus=(50.5, 50.5), goal=goal).lines())
    assert text.replace(".", "") == arrow


def test_legends_are_spread_from_the_top_of_the_board_to_its_bottom():
    rows = ["*"] * 6
    legends = [(("*", Look("#", colour)),) for colour in ("red", "green", "blue")]
    canvas = drawn(Canvas(2, 6), rows, board=board_for(rows, legends))
    assert [canvas.style_at(0, y) for y in range(6)] == ["red", "red", "green", "green", "blue", "blue"]


def test_each_frame_shows_the_board_as_it_is_now():
    canvas, renderer, rows = Canvas(4, 1), TextRenderer(), ["* "]
    scene = Scene(board_for(rows), rows, [Sprite((1.5, 0.5), None, Look("@"))])
    renderer.draw(canvas, scene)
    assert canvas.lines() == ["██@@"]
    rows[0] = " *"
    renderer.draw(canvas, scene._replace(sprites=[]))
    assert canvas.lines() == ["..██"]
