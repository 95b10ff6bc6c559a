"""The snake's picture: that it is one body, in the right place, and moves only while it should."""

from math import dist

import pytest

from ds4maze import games
from ds4maze.engine.controls import tap
from ds4maze.engine.cues import Cue
from ds4maze.engine.run import Run
from ds4maze.engine.view import Moment
from ds4maze.games.snake import art
from ds4maze.games.snake.view import ENDING_MS, SnakeView
from ds4maze.graphics.brush import Medium, paint
from ds4maze.graphics.canvas import Canvas
from ds4maze.graphics.geometry import Size
from ds4maze.renderers.half_blocks import nearest_of_256
from tests.support.playing import start
from tests.support.scenes import LIGHT, drawn, in_blocks, pixels_of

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


def pieces_of(scene, scale):
    """How many separate pieces the snake has in half blocks, if the field's edges are joined."""
    width, height = scene.board.size.cols * scale, scene.board.size.rows * scale
    body = [sprite for sprite in scene.sprites if sprite.art.paint.__name__ in ("_paint_piece", "_paint_head")]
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


def test_a_light_floor_is_plain_among_256_colours():
    image = paint(art.ground(1), Medium(2, 2, LIGHT, coarse=True)).image.convert("RGB")
    assert len({nearest_of_256(int.from_bytes(colour)) for _, colour in image.getcolors()}) == 1
