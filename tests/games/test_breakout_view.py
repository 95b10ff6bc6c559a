"""Breakout's picture: where the ball is shown, how blocks are told apart, and when it all comes to rest."""

from itertools import pairwise
from math import dist

import pytest

from ds4maze import games
from ds4maze.engine.controls import Controls, tap
from ds4maze.engine.cues import Cue
from ds4maze.engine.grid import OPEN
from ds4maze.engine.pace import Pace
from ds4maze.engine.run import Run
from ds4maze.engine.view import Moment
from ds4maze.games.breakout import art, block_art, power_art, scenery
from ds4maze.games.breakout.block_art import Face
from ds4maze.games.breakout.blocks import HEIGHT, UNIT
from ds4maze.games.breakout.effects import ENDING_MS, in_units
from ds4maze.games.breakout.power_ups import Capsule, Power
from ds4maze.games.breakout.view import BreakoutView
from ds4maze.games.breakout.worlds import Setting
from ds4maze.graphics.brush import Medium, paint
from ds4maze.graphics.canvas import Canvas
from ds4maze.graphics.contrast import channels
from ds4maze.renderers.blocks import BlocksRenderer
from ds4maze.renderers.half_blocks import nearest_of_256
from tests.support.playing import autopiloted, start
from tests.support.scenes import DARK, LIGHT, drawn, in_blocks


def animated(view, after_ms=0):
    return view.scene(Moment(view.game.now_ms + after_ms, animated=True))


def ball_of(scene):
    return next(sprite.at for sprite in scene.sprites if sprite.art in (art.ball(), art.ball(burns=True)))


def hit_first_block(text):
    """A game in which the ball has just hit the first block of a level, from below."""
    game = start("breakout", text=text)
    game.apply(tap("act"))
    game.ball.x, game.ball.y, game.ball.vx, game.ball.vy = (game.blocks.all[0].x + 3) * UNIT, 2 * UNIT + 10, 1, -100
    game.advance(20)
    return game


def test_the_ball_moves_evenly_at_sixty_frames_a_second():
    game = start("breakout")
    view = BreakoutView(game)
    game.apply(tap("act"))
    places = []
    for now_ms in range(400, 800, 16):
        game.advance(now_ms)
        places.append(ball_of(animated(view)))
    steps = [dist(*pair) for pair in pairwise(places[2:])]
    assert min(steps) == pytest.approx(max(steps))
    assert min(steps) > 0


@pytest.mark.parametrize("palette", [DARK, LIGHT])
def test_the_ball_is_always_in_sight_and_near_its_true_place(palette):
    game = start("breakout", stage=4)
    view = BreakoutView(game)
    run = Run(game, games.load("breakout").autopilot(game), 20_000)
    for now_ms in range(0, 20_000, 25):
        run.advance(now_ms)
        scene = animated(view)
        assert dist(ball_of(scene), in_units((game.ball.x, game.ball.y))) < 1
        if now_ms % 1000 == 0:
            assert "●" in "".join(in_blocks(scene, 80, 22, palette).lines())
    assert game.points


def test_moving_blocks_slide_between_their_steps():
    game = start("breakout", text=">")
    view = BreakoutView(game)
    xs = []
    for now_ms in range(0, 700, 20):
        game.advance(now_ms)
        xs.append(animated(view).sprites[0].at[0])
    assert {round(after - before, 3) for before, after in pairwise(xs[7:])} == {round(0.5 * 20 / 140, 3)}


@pytest.mark.parametrize("scale", [2, 3, 4, 5, 30])
def test_every_kind_of_block_differs_from_the_others_in_one_colour(scale):
    faces = [Face(symbol) for symbol in "123<>*?o!"] + [Face("1", cracked=True)]
    pictures = [paint(block_art.block(face, 0), Medium(scale, scale, DARK, coarse=scale < 30)) for face in faces]
    assert len({(picture.image.tobytes(), tuple(picture.glyphs)) for picture in pictures}) == len(faces)


def test_a_broken_block_shatters_in_its_own_colour():
    game = hit_first_block("1.1")
    view = BreakoutView(game)
    assert game.cues.latest[-1].cue is Cue.BREAK
    assert art.shard("red", 1, 0) in [sprite.art for sprite in animated(view).sprites]
    assert art.shard("red", 1, 0) not in [sprite.art for sprite in view.scene(Moment(game.now_ms)).sprites]


def test_a_block_that_is_only_hit_flinches_and_then_stays_cracked():
    game = hit_first_block("2")
    view = BreakoutView(game)
    cracked = Face("1", cracked=True)
    assert game.cues.latest[-1].cue is Cue.TICK
    flinching = animated(view)
    assert flinching.rows[0].strip(OPEN) == ""
    assert flinching.sprites[0].art == block_art.block(cracked, 0)
    assert animated(view, 200).rows[0].strip(OPEN) == block_art.TILE_SYMBOLS[cracked]


def test_nothing_moves_before_the_serve_unless_blocks_do():
    assert [stage for stage in range(1, 6) if animated(BreakoutView(start("breakout", stage=stage))).moving] == [3, 4]


def test_nothing_moves_without_animation():
    game = hit_first_block("1.>")
    assert not BreakoutView(game).scene(Moment(game.now_ms)).moving


def lost_game():
    game = start("breakout", stage=3)
    game.apply(Controls(roll=900))
    game.advance(600_000)
    return game


@pytest.mark.parametrize("ended", [lost_game, lambda: autopiloted("breakout", text="111")])
def test_an_ending_plays_and_comes_to_rest(ended):
    view = BreakoutView(ended())
    assert animated(view, 300).sprites != animated(view, 600).sprites
    assert animated(view, ENDING_MS - 1).moving
    last = animated(view, ENDING_MS)
    assert not last.moving
    assert last == animated(view, 2 * ENDING_MS)


@pytest.mark.parametrize(("cols", "block"), [(41, "2% "), (80, "%%2%% ")])
def test_ascii_shows_blocks_apart_with_their_hits(cols, block):
    text = "\n".join(drawn(BreakoutView(start("breakout", text="22")), Canvas(cols, 22, ascii_only=True)).lines())
    assert 2 * block in text


@pytest.mark.parametrize("setting", Setting)
@pytest.mark.parametrize("row", range(9))
def test_the_lowest_bricks_have_mortar_and_an_end_that_shows_among_256_colours(setting, row):
    picture = paint(block_art.block(Face("1"), row, setting), Medium(2, 2, DARK, coarse=True))
    face, end = (nearest_of_256(int.from_bytes(picture.image.getpixel((x, 0))[:3])) for x in (2, 5))
    [mortar] = picture.glyphs
    assert mortar.text == "▁" * 6
    assert face not in (end, nearest_of_256(mortar.colour))


@pytest.mark.parametrize(("scale", "glyphs"), [(2, ["▁▁2▁▁▁"]), (4, ["2"]), (5, ["2"]), (6, []), (8, [])])
def test_a_digit_is_a_glyph_only_where_pixels_have_no_room(scale, glyphs):
    two, three = (paint(block_art.block(Face(hits), 0), Medium(scale, scale, DARK, coarse=True)) for hits in "23")
    assert [each.text for each in two.glyphs] == glyphs
    assert (two.image.tobytes() == three.image.tobytes()) == (scale == 2)


def in_ascii(game, cols=80):
    return "\n".join(drawn(BreakoutView(game), Canvas(cols, 22, ascii_only=True)).lines())


def in_half_blocks(game):
    return "\n".join(in_blocks(BreakoutView(game).scene(Moment(game.now_ms)), 80, 22).lines())


@pytest.mark.parametrize("shown", [in_ascii, in_half_blocks])
def test_each_capsule_has_its_letter_and_each_active_power_its_seconds(shown):
    game = start("breakout", text="1")
    game.apply(tap("act"))
    game.capsules = [Capsule(power, (5 + 10 * index) * UNIT, 11 * UNIT, 0) for index, power in enumerate(Power)]
    game.powers_ms = {Power.WIDE: 13_500, Power.LASER: 200}
    game.combo = 10
    text = shown(game)
    assert any([letter for letter in line if letter.isupper()] == list(Power) for line in text.splitlines())
    assert all(words in text for words in ("14s wide", "1s laser", "x3 combo"))


def just_cleared(**options):
    game = start("breakout", **options)
    run = Run(game, games.load("breakout").autopilot(game))
    while game.blocks.to_break:
        run.advance(game.now_ms + 100)
    return game


@pytest.mark.parametrize("cols", [41, 80])
def test_between_stages_the_points_the_bonus_the_medal_and_the_next_name_are_shown(cols):
    game = just_cleared(stage=3)
    text = in_ascii(game, cols)
    assert all(
        words in text
        for words in (
            f"{game.points} points this stage",
            f"bonus {game.time_bonus}",
            f"bonus {game.catch_bonus}",
            "GOLD",
            "Invader",
        )
    )


def test_another_pace_shows_no_medal():
    text = in_ascii(just_cleared(stage=3, pace=Pace.FAST))
    assert "CLEAR" in text
    assert "GOLD" not in text


def test_the_look_changes_as_a_run_plays_on_into_another_world():
    game = just_cleared(stage=3)
    view = BreakoutView(game)
    before = animated(view).board
    game.advance(game.now_ms + game.setup.interval_ms)
    assert animated(view).board.ground != before.ground
    assert len({animated(BreakoutView(start("breakout", stage=stage))).board.ground for stage in range(1, 13)}) == 4


@pytest.mark.parametrize("size", [(41, 21), (120, 34)])
def test_a_busy_stage_can_be_drawn_from_start_to_finish(size):
    game = start("breakout", stage=12)
    view = BreakoutView(game)
    run = Run(game, games.load("breakout").autopilot(game))
    renderer = BlocksRenderer(DARK, true_colour=False)
    while not game.outcome:
        run.advance(game.now_ms + 250)
        renderer.draw(Canvas(*size), animated(view))
    assert game.outcome == "won"


def test_the_legend_has_what_this_stage_has():
    first, last = ([each.words for each in BreakoutView(start("breakout", stage=n)).legend()] for n in (1, 12))
    assert len(first) == len(Power) - 1
    assert len(last) == len(Power) + 6
    assert max(map(len, last)) <= 28


def colours_of(picture, among_256):
    data = picture.image.tobytes()
    colours = [int.from_bytes(data[at : at + 3]) for at in range(0, len(data), 4) if data[at + 3] > 200]
    return [channels(nearest_of_256(colour) if among_256 else colour) for colour in colours]


@pytest.mark.parametrize(("scale", "among_256"), [(2, True), (2, False), (3, True), (5, True), (5, False), (12, False)])
@pytest.mark.parametrize("palette", [DARK, LIGHT], ids=["dark", "light"])
@pytest.mark.parametrize("setting", Setting)
def test_every_block_stands_out_from_the_sky(setting, palette, scale, among_256):
    medium = Medium(scale, scale, palette, coarse=scale < 12)
    sky = colours_of(paint(scenery.backdrop(setting), medium._replace(across=2, down=2)), among_256)[0]
    for symbol in "123<*?o!":
        for row in range(len(setting.value)):
            colours = colours_of(paint(block_art.block(Face(symbol), row, setting), medium), among_256)
            assert sum(dist(colour, sky) > 70 for colour in colours) >= 0.4 * len(colours), (symbol, row)


@pytest.mark.parametrize("scale", [2, 3, 4, 5, 8])
def test_a_capsule_is_rounded_and_outlined_unlike_a_brick(scale):
    image = paint(power_art.capsule(Power.FIRE), Medium(scale, scale, DARK, coarse=True)).image
    image = image.crop(image.getbbox())
    assert image.height > scale
    assert image.getpixel((0, 0))[3] == 0
    assert image.getpixel((image.width // 2, 0)) == image.getpixel((0, image.height // 2)) == (255, 255, 255, 255)


def test_a_stages_large_name_shows_only_between_stages():
    def is_named():
        return any(line.strip("|│ ") in ("Traffic", "Invader") for line in in_ascii(game).splitlines())

    game = start("breakout", stage=3)
    game.advance(100)
    assert not is_named()
    game = just_cleared(stage=3)
    game.advance(game.now_ms + game.setup.interval_ms)
    assert is_named()
    game.apply(tap("act"))
    game.ball.x, game.ball.y, game.ball.vy = UNIT, HEIGHT * UNIT - 1, 100
    game.advance(game.now_ms + 40)
    assert game.serving
    assert not is_named()


@pytest.mark.parametrize("shown", [in_ascii, in_half_blocks])
def test_a_timer_runs_down_to_the_serve(shown):
    game = start("breakout")
    assert "serve" not in shown(game)
    for now_ms, words in ((20, "serve in 2"), (1980, "serve in 1")):
        game.advance(now_ms)
        assert words in shown(game)
    game.advance(2000)
    assert "serve" not in shown(game)


def test_the_status_has_the_stages_own_score_and_the_next_medal():
    game = just_cleared(stage=3)
    view = BreakoutView(game)
    assert f"total {game.points}" in view.status()
    game.advance(game.now_ms + game.setup.interval_ms)
    assert "score 0 +" in view.status()
    assert view.status().endswith("silver 4700")
    game.caught = 1
    assert view.status().endswith("gold 7200")


def test_another_pace_is_named_and_has_no_talk_of_medals():
    view = BreakoutView(start("breakout", pace=Pace.SLOW))
    assert "slow pace" in view.status()
    assert not any(word in view.status() + view.tip() for word in ("medal", "silver", "gold"))


def test_a_loss_in_the_first_stage_played_does_not_claim_to_have_reached_it():
    game = lost_game()
    assert BreakoutView(game).verdict().detail == f"{game.blocks.to_break} blocks were left."


def test_a_low_preview_shows_the_ball_always_and_the_racket_mostly():
    game = start("breakout")
    view = BreakoutView(game)
    run = Run(game, games.load("breakout").autopilot(game))
    renderer = BlocksRenderer(DARK, true_colour=True)
    with_dashboard = 0
    for now_ms in range(100, 10_100, 100):
        run.advance(now_ms)
        canvas = Canvas(80, 17)
        renderer.draw(canvas, view.scene(Moment(now_ms)))
        assert "●" in "".join(canvas.lines())
        with_dashboard += any(character.isalpha() for character in "".join(canvas.lines()[-2:]))
    assert with_dashboard > 50
