"""The snake's picture: that it is one body, in the right place, and moves only while it should."""

from math import dist

import pytest

from ds4maze import games
from ds4maze.engine.controls import tap
from ds4maze.engine.cues import Cue
from ds4maze.engine.pace import Pace
from ds4maze.engine.run import Run
from ds4maze.engine.view import Moment
from ds4maze.games.snake import art, effects, ground_art, head_art, portal_art, star_art
from ds4maze.games.snake.field import PORTALS
from ds4maze.games.snake.view import ENDING_MS, SnakeView
from ds4maze.graphics.brush import Medium, paint
from ds4maze.graphics.canvas import Canvas
from ds4maze.graphics.contrast import contrast
from ds4maze.graphics.geometry import Size
from ds4maze.renderers.half_blocks import nearest_of_256
from tests.support.playing import start
from tests.support.scenes import DARK, LIGHT, drawn, in_blocks, pixels_of

STEP_MS = 170


def animated(view, after_ms=0):
    return view.scene(Moment(view.game.now_ms + after_ms, animated=True))


def head_of(scene):
    return scene.sprites[-1]


def frames(snake, until_ms, every_ms):
    """The autopilot plays, and stops for each frame."""
    run = Run(snake, games.load("snake").autopilot(snake), until_ms)
    for now_ms in range(0, until_ms, every_ms):
        run.advance(now_ms)
        if snake.outcome:
            return
        yield


def body_of(scene):
    return [each for each in scene.sprites if each.art and each.art.paint.__name__ in ("_paint_piece", "_paint_head")]


def pieces_of(scene, scale):
    """How many separate pieces the snake has in half blocks, if the field's edges are joined."""
    width, height = scene.board.size.cols * scale, scene.board.size.rows * scale
    body = body_of(scene)
    bare = scene._replace(board=scene.board._replace(ground=None, rim=""), sprites=body)
    left = {at for at, colour in pixels_of(in_blocks(bare, width, height // 2)).items() if colour is not None}
    count = 0
    while left:
        count += 1
        found = [left.pop()]
        for x, y in found:
            near = {((x + dx) % width, (y + dy) % height) for dx in (-1, 0, 1) for dy in (-1, 0, 1)} & left
            left -= near
            found += near
    return count


@pytest.mark.parametrize("scale", [2, 3, 5, 8, 10])
def test_it_is_one_body_in_every_frame_through_turns_bites_and_edges(scale):
    snake = start("snake", size=Size(8, 6), wrap=True)
    view = SnakeView(snake)
    crossed = False
    for _ in frames(snake, 6000, 47):
        crossed |= dist(snake.body[0], snake.body[1]) > 1
        assert pieces_of(animated(view), scale) == 1, snake.now_ms
    assert crossed
    assert snake.eaten > 1


@pytest.mark.parametrize("every_ms", [60, 400, 3000])
@pytest.mark.parametrize("options", [{"size": Size(2, 4), "wrap": True}, {"size": Size(6, 6)}, {"level": "rooms"}])
def test_the_tiles_keep_up_however_many_steps_a_frame_misses(options, every_ms):
    snake = start("snake", **options)
    view = SnakeView(snake)
    for _ in frames(snake, 12_000, every_ms):
        assert view.scene(Moment(snake.now_ms)).rows == SnakeView(snake).scene(Moment(snake.now_ms)).rows


def test_the_head_glides_evenly_into_its_cell():
    snake = start("snake")
    view = SnakeView(snake)
    snake.advance(STEP_MS)
    x = snake.body[0][0] + 0.5
    assert [head_of(animated(view, after_ms)).at[0] for after_ms in (0, 85, 170)] == [x - 1, x - 0.5, x]
    assert animated(view).moving


def test_without_animation_the_head_is_at_its_true_place_and_there_are_no_crumbs():
    snake = start("snake")
    snake.food = snake.ahead(snake.body[0], snake.heading)
    snake.advance(STEP_MS + 20)
    scene = SnakeView(snake).scene(Moment(snake.now_ms))
    assert head_of(scene).at == (snake.body[0][0] + 0.5, snake.body[0][1] + 0.5)
    assert not scene.moving
    assert len(scene.sprites) == len(snake.body) + 2  # the food and the head are the others
    assert len(animated(SnakeView(snake)).sprites) > len(scene.sprites)


def test_it_is_still_until_its_first_step():
    assert not animated(SnakeView(start("snake"))).moving


def test_a_turn_shows_and_is_cued_before_the_step_that_makes_it():
    snake = start("snake")
    view = SnakeView(snake)
    before = in_blocks(animated(view), 80, 22).lines()
    snake.apply(tap("up"))
    assert in_blocks(animated(view), 80, 22).lines() != before
    assert [(event.cue, event.place) for event in snake.cues.latest] == [(Cue.STEP, snake.body[0])]


def test_a_long_snake_has_no_more_sprites_than_a_short_one():
    snake = start("snake", size=Size(8, 8))
    view = SnakeView(snake)
    counts = {len(snake.body): len(view.scene(Moment(snake.now_ms)).sprites) for _ in frames(snake, 60_000, 2000)}
    assert max(counts) > 20
    assert counts[max(counts)] == 6


def test_a_death_marks_what_was_hit_and_comes_to_rest():
    snake = start("snake", text="..A..*.\n.......")
    view = SnakeView(snake)
    snake.advance(10_000)
    assert animated(view, ENDING_MS - 1).moving
    last = animated(view, ENDING_MS)
    assert not last.moving
    assert last.sprites == animated(view, 2 * ENDING_MS).sprites
    assert [sprite.at for sprite in last.sprites if sprite.art == art.crash(0.6)] == [(5.5, 0.5)]


def test_text_shows_every_cell_of_the_body():
    snake = start("snake", size=Size(8, 8))
    view = SnakeView(snake)
    for _ in frames(snake, 10_000, 900):
        text = "".join(drawn(view, Canvas(20, 10, ascii_only=True)).lines())
        assert (text.count("o"), text.count("@"), text.count("()")) == (2 * len(snake.body) - 2, 2, 1)


def test_an_arrow_points_to_food_that_is_out_of_sight():
    snake = start("snake", size=Size(200, 10))
    snake.food = 0, 5
    assert "◄" in "".join(drawn(SnakeView(snake), Canvas(80, 22)).lines())


@pytest.mark.parametrize("palette", [DARK, LIGHT])
@pytest.mark.parametrize("ground", [ground_art.checks(1), ground_art.LAWN, ground_art.FLAGSTONES, ground_art.SKY])
def test_every_floor_is_faintly_chequered_among_256_colours(ground, palette):
    image = paint(ground, Medium(2, 2, palette, coarse=True)).image.convert("RGB")
    commonest = sorted(image.getcolors(), reverse=True)[:2]
    first, second = (nearest_of_256(int.from_bytes(colour)) for _, colour in commonest)
    assert first != second
    assert contrast(first, second) < 1.25


@pytest.mark.parametrize("scale", [2, 3, 5, 12])
def test_a_body_in_a_portal_reaches_both_mouths_and_nothing_between(scale):
    snake = start("snake", text=".\n...A1...1....\n.\n.", seed=3)
    view = SnakeView(snake)
    snake.advance(STEP_MS)
    assert list(snake.body) == [(9, 1), (3, 1), (2, 1)]
    for after_ms in (60, 85, 150):
        scene = animated(view, after_ms)
        body = body_of(scene)
        board = scene.board._replace(ground=None, rim="", art_at=lambda *_: ())
        shown = pixels_of(in_blocks(scene._replace(board=board, sprites=body), 13 * scale, 2 * scale))
        columns = {x for (x, _), colour in shown.items() if colour is not None}
        assert {4 * scale - 1, 9 * scale} <= columns
        assert not columns & set(range(5 * scale, 8 * scale))


@pytest.mark.parametrize("scale", [2, 3, 5, 20])
def test_pairs_of_portals_differ_in_shape_and_in_text(scale):
    medium = Medium(scale, scale, DARK, coarse=scale < 20)
    shapes = {paint(portal_art.frame(symbol), medium).image.getchannel("A").tobytes() for symbol in PORTALS}
    assert len(shapes) == len({portal_art.look(symbol).fill for symbol in PORTALS}) == len(PORTALS)


def test_a_stars_time_shows_in_its_bar_in_text_and_in_the_status():
    snake = start("snake", text="bonus 1\n" + ("." * 30 + "\n") * 20, wrap=True)
    view = SnakeView(snake)
    snake.food = snake.ahead(snake.body[0], snake.heading)
    snake.advance(STEP_MS)
    bars, seconds = [], []
    while snake.star:
        bar, _ = effects.star_sprites(snake, [], snake.now_ms)
        image = paint(bar.art, Medium(20, 20, DARK, coarse=False)).image.crop((25, 10, 80, 11))
        bars.append(sum(count for count, colour in image.getcolors() if colour[0] > 200))
        seconds.append(effects.seconds_left(snake))
        assert [each.text for each in paint(bar.art, Medium(2, 2, DARK, coarse=True)).glyphs] == [f"{seconds[-1]}s"]
        assert f"({seconds[-1]} s)" in view.status()
        assert f"${seconds[-1]}" in "".join(drawn(view, Canvas(80, 22, ascii_only=True)).lines())
        snake.advance(snake.next_timer_ms)
    assert bars == sorted(bars, reverse=True) and bars[0] > 5 * bars[-1] > 0
    assert seconds == sorted(seconds, reverse=True) and seconds[-1] == 1


def test_no_piece_of_the_tail_is_left_behind_by_a_jump_in_time():
    snake = start("snake")
    view = SnakeView(snake)
    snake.advance(10 * STEP_MS)
    assert min(sprite.at[0] for sprite in animated(view).sprites if sprite.at[1] == 10.5) > snake.body[-1][0] - 1


def test_the_legend_has_only_what_is_on_the_board():
    def things(**options):
        return [meaning.words.partition(":")[0] for meaning in SnakeView(start("snake", **options)).legend()]

    assert things() == ["Apple"]
    assert things(stage=6) == ["Apple", "Star", "Wall", "Portal", "Portal", "Portal"]


@pytest.mark.parametrize("scale", [2, 3, 4, 5, 8])
@pytest.mark.parametrize("way", head_art.EYES)
def test_a_small_head_has_a_red_tongue_on_the_side_that_it_faces(way, scale):
    head = head_art.Head(way, way, head_art.Mood.CALM, "green")
    picture = paint(head_art.art_of(head), Medium(scale, scale, LIGHT, coarse=True))
    side = picture.image.width
    pixels = {(x, y): picture.image.getpixel((x, y)) for x in range(side) for y in range(side)}
    foremost = max((at for at in pixels if pixels[at][3]), key=lambda at: at[0] * way[0] + at[1] * way[1])
    red, green, _, _ = pixels[foremost]
    assert red > 3 * green
    assert not picture.glyphs


@pytest.mark.parametrize("scale", [2, 3, 4, 5, 20])
def test_a_star_in_a_corner_keeps_off_the_rim(scale):
    medium = Medium(scale, scale, DARK, coarse=scale < 20)
    assert min(paint(star_art.star(1, (1, 1)), medium).image.getbbox()[:2]) >= scale
    assert max(paint(star_art.star(1, (-1, -1)), medium).image.getbbox()[2:]) <= 2 * scale


def test_edges_that_wrap_have_no_solid_rim_but_are_marked():
    view = SnakeView(start("snake", stage=9))
    assert not animated(view).board.rim
    assert {"↔", "↕"} <= set("".join(in_blocks(animated(view), 80, 22).lines()))
    assert "." * 60 in drawn(view, Canvas(80, 22, ascii_only=True)).lines()[0]


@pytest.mark.parametrize("pace", Pace)
def test_another_pace_is_named_and_has_no_talk_of_medals(pace):
    snake = start("snake", stage=1, pace=pace)
    view = SnakeView(snake)
    tips = "".join(view.tip() for _ in frames(snake, 15_000, 200))
    assert "Stars win" in tips
    assert ("medal" in tips) == (f"{pace} pace" not in view.status()) == (pace is Pace.NORMAL)
