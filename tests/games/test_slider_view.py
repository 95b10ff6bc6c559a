from itertools import product

import pytest
from PIL import Image, ImageChops, ImageStat

from ds4maze.engine.actions import Action
from ds4maze.engine.controls import Controls, Press, tap
from ds4maze.engine.cues import Cue
from ds4maze.engine.game import Outcome
from ds4maze.engine.view import Moment
from ds4maze.games.slider import art, effects
from ds4maze.games.slider.pictures import PICTURES
from ds4maze.games.slider.rules import solved
from ds4maze.games.slider.view import SliderView
from ds4maze.graphics import pixel_font
from ds4maze.graphics.brush import Medium, paint
from ds4maze.graphics.canvas import Canvas
from ds4maze.graphics.contrast import TEXT_CONTRAST, channels, contrast
from ds4maze.graphics.geometry import Size
from ds4maze.renderers.blocks import BlocksRenderer
from ds4maze.renderers.text import TextRenderer
from tests.support.playing import start
from tests.support.scenes import DARK, drawn, in_blocks, pixels_of

BOARD = (1, 2, 3, 0, 4, 5, 7, 8, 6)  # the gap is at the left of the middle row


def view_after(*presses, **options):
    slider = start("slider", **{"board": BOARD, **options})
    slider.advance(1000)
    for press in presses:
        slider.apply(press)
    return SliderView(slider)


def scene_at(view, age_ms, animated=True):
    return view.scene(Moment(view.game.now_ms + age_ms, animated))


def offsets(view, age_ms, animated=True):
    """How far each tile is shown from its true place, for those that are not there."""
    found = {}
    for sprite in scene_at(view, age_ms, animated).sprites:
        if sprite.look:
            tile = int(sprite.look.icon)
            x, y = view.game.cell_of(view.game.tiles.index(tile))
            found[tile] = sprite.at[0] - x - 0.5, sprite.at[1] - y - 0.5
    return {tile: offset for tile, offset in found.items() if offset != (0, 0)}


def one_move_from_solved(size):
    *others, last, gap = solved(size.cols * size.rows)
    return view_after(board=(*others, gap, last), size=size)


def in_pane(view, cols, rows):
    """The still board in half blocks, and the camera that placed it."""
    canvas = Canvas(cols, rows)
    pane = BlocksRenderer(DARK, true_colour=True).draw(canvas, scene_at(view, 0, animated=False))
    return canvas, pane.camera


def joined_pieces(name, size, medium):
    side = round(medium.down)
    image = Image.new("RGB", (size.cols * side, size.rows * side))
    for x, y in product(*map(range, size)):
        image.paste(paint(art.piece(name, size, (x, y)), medium).image, (x * side, y * side))
    return image


def test_a_pushed_line_slides_together_from_its_first_frame_and_comes_to_rest():
    view = view_after(tap("click", (2, 1)))
    first, later = offsets(view, 0), offsets(view, effects.SLIDE_MS / 2)
    assert set(first) == {4, 5} and first[4] == pytest.approx(first[5])
    assert 0 < later[4][0] < first[4][0] < 0.8 and first[4][1] == 0
    assert scene_at(view, 0).moving and not offsets(view, effects.SLIDE_MS)


@pytest.mark.parametrize(("presses", "side"), [(["undo"], -1), (["undo", "redo"], 1)])
def test_undo_and_redo_slide_too(presses, side):
    shown = offsets(view_after(tap("click", (2, 1)), *map(tap, presses)), 0)
    assert set(shown) == {4, 5} and shown[4][0] * side > 0


def test_a_quick_press_puts_the_tile_before_it_in_its_place():
    assert set(offsets(view_after(tap("left"), tap("down")), 0)) == {2}


def test_a_tile_that_cannot_slide_shakes_and_a_blocked_line_knocks_on_the_rim():
    assert set(offsets(view_after(tap("click", (2, 0))), 0)) == {3}
    view = view_after(tap("right"))
    knocked = offsets(view, 0)
    assert set(knocked) == {4, 5} and 0 < knocked[5][0] < 0.2
    assert not offsets(view, effects.NUDGE_MS) and not scene_at(view, effects.NUDGE_MS).moving


def test_only_a_tile_that_reaches_its_home_glints():
    home, away = view_after(tap("left")), view_after(tap("down"))
    age_ms = effects.SLIDE_MS + 1
    at_rest = len(scene_at(home, 0, animated=False).sprites)
    assert len(scene_at(home, age_ms).sprites) == at_rest + 1 and scene_at(home, age_ms).moving
    assert len(scene_at(away, age_ms).sprites) == at_rest and not scene_at(away, age_ms).moving
    assert not scene_at(home, effects.SLIDE_MS + effects.GLINT_MS).moving


@pytest.mark.parametrize("press", ["left", "right"])
def test_without_animation_nothing_moves(press):
    view = view_after(tap(press))
    assert not offsets(view, 0, animated=False) and not scene_at(view, 0, animated=False).moving


def test_cues_say_where_a_tile_landed_or_was_refused():
    cues = view_after(tap("left"), tap("click", (2, 2))).game.cues.latest
    assert [(event.cue, event.place) for event in cues] == [(Cue.TICK, (0, 1)), (Cue.BUMP, (2, 2))]


@pytest.mark.parametrize("size", [Size(2, 2), Size(4, 4), Size(10, 2), Size(3, 7), Size(10, 10)])
def test_a_win_without_animation_shows_the_whole_picture_and_nothing_over_it(size):
    view = one_move_from_solved(size)
    view.game.apply(tap("left"))
    canvas, camera = in_pane(view, 200, 53)
    shown = pixels_of(canvas)
    joined = joined_pieces(view.picture, size, Medium(*camera.unit, DARK, coarse=True))
    for x, y in product(*map(range, joined.size)):
        assert channels(shown[camera.left + x, camera.top + y]) == joined.getpixel((x, y))


@pytest.mark.parametrize("size", [Size(2, 2), Size(5, 5), Size(10, 2), Size(3, 7)])
def test_the_pieces_join_into_the_picture(size):
    medium = Medium(60, 60, DARK, coarse=False)
    whole = paint(art.whole_picture("fish", *size), medium).image.convert("RGB")
    difference = ImageChops.difference(joined_pieces("fish", size, medium), whole)
    assert max(ImageStat.Stat(difference).mean) < 1  # an edge may be rounded the other way


def test_a_win_takes_the_numbers_away_by_degrees_and_then_stands_still():
    view = one_move_from_solved(Size(4, 4))
    view.game.apply(tap("left"))
    ages_ms = range(0, effects.FINALE_MS + 1, 200)
    boards = [scene_at(view, age)._replace(extras=()) for age in ages_ms]
    digits = [sum(map(str.isdigit, "".join(in_blocks(board, 80, 22).lines()))) for board in boards]
    assert digits == sorted(digits, reverse=True) and len(set(digits)) > 3 and digits[-1] == 0
    assert scene_at(view, effects.FINALE_MS - 1).moving
    assert scene_at(view, effects.FINALE_MS) == scene_at(view, 0, animated=False)


@pytest.mark.parametrize("outcome", [Outcome.QUIT, Outcome.UNFINISHED])
def test_a_game_that_is_given_up_keeps_its_gap_and_its_numbers(outcome):
    view = view_after()
    before = scene_at(view, 0)
    view.game.end(outcome)
    assert scene_at(view, 5000) == before


def test_a_board_always_has_the_same_picture_and_boards_have_them_all():
    views = [SliderView(start("slider", seed)) for seed in range(60)]
    assert {view.picture for view in views} == set(PICTURES)
    views[0].game.apply(tap("click", (views[0].game.gap % 4 ^ 1, views[0].game.gap // 4)))
    assert views[0].game.moves and SliderView(views[0].game).picture == views[0].picture


@pytest.mark.parametrize("name", PICTURES)
@pytest.mark.parametrize("scale", [10, 40])
def test_a_picture_covers_its_board_and_no_two_tiles_are_alike(name, scale):
    medium = Medium(scale, scale, DARK, coarse=scale == 10)
    pieces = [paint(art.piece(name, Size(4, 4), home), medium).image for home in product(range(4), repeat=2)]
    assert all(piece.getchannel("A").getextrema() == (255, 255) for piece in pieces)
    assert len({piece.tobytes() for piece in pieces}) == 16


@pytest.mark.parametrize("side", range(4, 11))
def test_every_number_is_printed_in_its_own_tile_in_the_usual_window(side):
    view = SliderView(start("slider", size=Size(side, side)))
    canvas = Canvas(80, 22)
    pane = BlocksRenderer(DARK, true_colour=False).draw(canvas, scene_at(view, 0))
    printed = {}
    for y, line in enumerate(canvas.lines()):
        for x, glyph in enumerate(line):
            if glyph.isdigit() and pane.tile_at((x, y)):
                cell = pane.tile_at((x, y))
                printed[cell] = printed.get(cell, "") + glyph
    assert printed == {view.game.cell_of(place): str(tile) for place, tile in enumerate(view.game.tiles) if tile}


@pytest.mark.parametrize(("scale", "dot"), [(20, 1), (25, 1), (33, 2), (50, 3)])
@pytest.mark.parametrize("at_home", [False, True])
def test_large_numbers_grow_and_are_crisp_and_legible_over_white(scale, dot, at_home):
    image = paint(art.number(28, at_home), Medium(scale, scale, DARK, coarse=True)).image
    over_white = image.copy()
    over_white.paste((255, 255, 255, 255), (0, 0, *image.size))
    over_white.alpha_composite(image)
    corner = 3
    colours = {"#": set(), ".": set()}
    for x, y in product(range(7 * dot), range(5 * dot)):
        symbol = pixel_font.rows_of("28")[y // dot][x // dot]
        colours[symbol].add(int.from_bytes(over_white.getpixel((corner + x, corner + y))[:3]))
    (ink,), (plate,) = colours["#"], colours["."]
    assert contrast(ink, plate) >= TEXT_CONTRAST


@pytest.mark.parametrize("scale", [8, 13, 19])
def test_the_number_of_a_middling_tile_hides_one_row_of_its_picture(scale):
    picture = paint(art.number(8, at_home=False), Medium(scale, scale, DARK, coarse=True))
    assert picture.image.getbbox() == (0, 0, 3, 2)
    assert [each.text for each in picture.glyphs] == ["8"]


@pytest.mark.parametrize(("options", "mark"), [({"stage": 2}, "hinted: bronze at most"), ({}, "hinted")])
def test_the_status_still_says_hinted_once_the_hint_has_been_followed(options, mark):
    slider = start("slider", **options)
    view = SliderView(slider)
    assert "hinted" not in view.status()
    x, y = slider.cell_of(slider.gap)
    slider.apply(Controls(presses=(Press(Action.SHOW, (x - 1 if x else 1, y)), Press(Action.HINT))))
    assert (slider.moves, slider.hint) == (1, None)
    assert mark in view.status().split("  ")


def test_small_tiles_are_flat_and_only_the_gap_is_dark():
    view = SliderView(start("slider", size=Size(6, 6)))
    canvas, camera = in_pane(view, 80, 22)
    shown, side = pixels_of(canvas), camera.tile.rows
    for place, tile in enumerate(view.game.tiles):
        x, y = view.game.cell_of(place)
        left, top = camera.left + x * side, camera.top + y * side
        colours = {shown[left + across, top + down] for across, down in product(range(side), repeat=2)}
        if tile:
            assert any(colours <= {*flat, 0xFFFFFF, art.GOLD} for flat in art.FLAT_COLOURS)
        else:
            assert colours == {art.FLOOR_COLOUR}


def test_the_bar_says_how_many_tiles_are_in_place():
    assert "5 / 8" in "".join(in_blocks(scene_at(view_after(), 0), 80, 22).lines())


def changed_cells(before, after, camera):
    """The board's cells in which two canvases differ."""
    old, new = pixels_of(before), pixels_of(after)
    places = [place for place in old if old[place] != new[place]]
    return {((x - camera.left) // camera.tile.cols, (y - camera.top) // camera.tile.rows) for x, y in places}


def test_a_hint_marks_its_tile_and_puts_an_arrow_in_the_gap():
    plain, camera = in_pane(view_after(), 80, 22)
    hinted, _ = in_pane(view_after(tap("show", (1, 1))), 80, 22)
    assert changed_cells(plain, hinted, camera) == {(1, 1), (0, 1)}


@pytest.mark.parametrize("way", [(1, 0), (-1, 0), (0, 1), (0, -1)])
@pytest.mark.parametrize("scale", [6, 10, 25, 100])
def test_the_arrow_narrows_the_way_that_it_points(way, scale):
    alpha = paint(art.arrow(way), Medium(scale, scale, DARK, coarse=scale < 100)).image.getchannel("A")
    inked = [x * way[0] + y * way[1] for x, y in product(range(scale), repeat=2) if alpha.getpixel((x, y)) > 127]
    assert inked.count(max(inked)) < inked.count(min(inked))


def test_the_cursor_shows_in_art_at_every_moment_of_its_blink():
    plain, camera = in_pane(view_after(), 80, 22)
    view = view_after(tap("right"), cursor=True)
    lit, _ = in_pane(view, 80, 22)
    view.game.advance(view.game.now_ms + view.game.setup.blink_ms)
    unlit, _ = in_pane(view, 80, 22)
    for one, other in ((plain, lit), (plain, unlit), (lit, unlit)):
        assert changed_cells(one, other, camera) == {(1, 0)}


def test_a_hint_at_the_gap_from_a_recording_is_not_drawn():
    assert scene_at(view_after(tap("show", (0, 1))), 0).sprites == scene_at(view_after(), 0).sprites


@pytest.mark.parametrize(("cols", "shown"), [(80, True), (56, False)])
def test_the_finished_picture_and_the_moves_stand_beside_the_board_only_where_there_is_room(cols, shown):
    view = view_after()
    text = "".join(in_blocks(scene_at(view, 0), cols, 22).lines())
    assert (view.picture in text, "moves" in text) == (shown, shown)


@pytest.mark.parametrize("size", [Size(2, 2), Size(4, 4), Size(10, 2), Size(2, 10), Size(10, 10)])
@pytest.mark.parametrize("renderer", [TextRenderer, lambda: BlocksRenderer(DARK, true_colour=True)])
def test_the_mouse_reaches_every_tile_in_the_smallest_window(size, renderer):
    view = SliderView(start("slider", size=size))
    pane = renderer().draw(Canvas(*view.min_size), scene_at(view, 0))
    reached = {pane.tile_at(at) for at in product(*map(range, view.min_size))}
    assert reached - {None} == set(product(*map(range, size)))


def test_in_ascii_tiles_have_outlines_and_a_hint_has_an_arrow():
    text = "\n".join(drawn(view_after(tap("show", (1, 1))), Canvas(80, 22, ascii_only=True)).lines())
    assert text.count("+------------+") == 2 * 8 and "4 ◄" in text


def test_in_text_the_rim_is_whole():
    lines = [line.strip() for line in drawn(view_after(), Canvas(80, 22)).lines() if line.strip()]
    assert lines[0][1:-1] == lines[-1][1:-1] == "─" * (len(lines[0]) - 2)
