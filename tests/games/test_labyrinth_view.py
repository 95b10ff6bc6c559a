"""What the labyrinth's view shows, judged by its scenes and by the pixels that they come to."""

from itertools import pairwise
from math import dist

import pytest

from ds4maze.engine.controls import Controls
from ds4maze.engine.cues import Cue
from ds4maze.engine.run import Run
from ds4maze.engine.view import Moment
from ds4maze.games.labyrinth import goal
from ds4maze.games.labyrinth.art import marble, things
from ds4maze.games.labyrinth.autopilot import autopilot
from ds4maze.games.labyrinth.effects import FINISH_MS
from ds4maze.games.labyrinth.physics import RADIUS, UNIT
from ds4maze.games.labyrinth.rules import Labyrinth
from ds4maze.games.labyrinth.spin import Spin
from ds4maze.games.labyrinth.tiles import SYMBOL, Tile, Touch
from ds4maze.games.labyrinth.view import GUARD, LabyrinthView
from ds4maze.graphics.brush import Medium, paint
from ds4maze.graphics.canvas import Canvas
from ds4maze.renderers.art_cache import ArtCache
from ds4maze.renderers.tiles import paint_tiles
from tests.support.playing import match, start
from tests.support.scenes import DARK, drawn, in_blocks, pixels_of

# The pixels to a tile, and whether they are half blocks.
SIZES = [(2, True), (3, True), (4, True), (5, True), (6, True), (9, True), (16, True), (36, False)]


def medium_of(scale, coarse):
    return Medium(scale, scale, DARK, coarse)


def rolling_right(text):
    game = start("labyrinth", text=text)
    game.apply(Controls(roll=250))
    return game, LabyrinthView(game)


def play_until(game, cue, subject=None):
    for now_ms in range(game.now_ms + 20, 9000, 20):
        game.advance(now_ms)
        for event in game.cues.since(now_ms):
            if event.cue is cue and subject in (None, event.subject):
                return event
    raise AssertionError(f"no {cue}")


def true_place(game):
    return game.marble.x / UNIT, game.marble.y / UNIT


def tile_picture(view, cell, medium):
    scene = view.scene(Moment(0))
    x, y = cell
    return paint_tiles(scene.board, scene.rows, range(x, x + 1), range(y, y + 1), medium, ArtCache())


def appearance(picture):
    return picture.image.tobytes(), tuple(glyphs.text for glyphs in picture.glyphs)


def test_the_marble_moves_on_between_steps_without_a_jump():
    game, view = rolling_right("A" + "." * 30 + "E")
    places = []
    for now_ms in range(1000, 1100, 4):
        game.advance(now_ms)
        places.append(view.scene(Moment(now_ms, animated=True)).sprites[-1].at[0])
    strides = [after - before for before, after in pairwise(places)]
    assert 0 < max(strides) < 1.1 * min(strides)


def test_the_marble_is_never_shown_inside_a_wall():
    game, view = rolling_right("A......*\nE.......")
    farthest = 0
    for now_ms in range(0, 3000, 3):
        game.advance(now_ms)
        farthest = max(farthest, view.scene(Moment(now_ms, animated=True)).sprites[-1].at[0])
    assert 6.7 < farthest <= 7 - RADIUS / UNIT


def test_without_animation_all_is_at_its_true_place_and_there_are_no_effects():
    game, view = rolling_right("Ak.......E")
    sprites_at_rest = len(view.scene(Moment(0)).sprites)
    play_until(game, Cue.PRIZE)
    scene = view.scene(Moment(game.now_ms + 10))
    assert (scene.sprites[-1].at, len(scene.sprites), scene.moving) == (true_place(game), sprites_at_rest, False)


def test_a_board_moves_only_while_something_on_it_does():
    for text, moves in (("A...E", False), ("A.../..G..E", True)):
        game = start("labyrinth", text=text)
        game.advance(500)
        assert LabyrinthView(game).scene(Moment(500, animated=True)).moving is moves


def test_the_stripe_turns_with_the_distance_and_the_direction():
    def pose_after(across, down):
        spin = Spin()
        for step in range(11):
            pose = spin.follow((across * step / 10, down * step / 10))
        return pose

    assert len({pose_after(distance, 0) for distance in (0, 0.3, 0.6, -0.15)}) == 4
    across, down = pose_after(-0.3, 0)
    assert across != down
    assert pose_after(0, -0.3) == (down, across)


def test_a_whole_stage_needs_few_pictures_of_the_marble():
    game = start("labyrinth", stage=9)
    view, run = LabyrinthView(game), Run(game, autopilot(game), 60_000)
    arts = set()
    for now_ms in range(0, 30_000, 16):
        run.advance(now_ms)
        arts.add(view.scene(Moment(now_ms, animated=True)).sprites[-1].art)
    assert 20 < len(arts) < 110


@pytest.mark.parametrize(
    ("text", "cue", "subject"),
    [("A..OE\n.....", Cue.HURT, "O"), ("A..~E\n.....", Cue.SPLASH, "~"), ("A.....G./E", Cue.HURT, "G")],
)
def test_a_mishap_plays_where_it_happened_while_the_marble_shows_at_the_start(text, cue, subject):
    game, view = rolling_right(text)
    event = play_until(game, cue)
    place = event.place[0] / UNIT, event.place[1] / UNIT
    assert event.subject == subject
    assert place[0] > 1.5

    scene = view.scene(Moment(event.at_ms + 10, animated=True))
    assert (scene.sprites[-1].at, scene.sprites[-1].art, scene.focus) == ((0.5, 0.5), marble.dazed(), (0.5, 0.5))
    assert any(sprite.art == marble.sinking(0) and dist(sprite.at, place) < 0.5 for sprite in scene.sprites)


def test_a_falling_marble_shrinks_and_darkens():
    def area_and_light(depth):
        image = paint(marble.sinking(depth), medium_of(36, False)).image
        solid = image.getchannel("A").point(lambda alpha: 255 * (alpha == 255))
        histogram = image.convert("L").histogram(solid)
        return sum(histogram), sum(level * count for level, count in enumerate(histogram)) / sum(histogram)

    (near_area, near_light), (deep_area, deep_light) = area_and_light(0), area_and_light(0.75)
    assert deep_area < near_area / 2
    assert deep_light < near_light / 2


def test_keys_doors_and_bumps_say_where_they_are():
    game, _ = rolling_right("Ak.+....*\n****E****")
    assert play_until(game, Cue.PRIZE, "k").place == (UNIT * 3 // 2, UNIT // 2)
    assert play_until(game, Cue.PRIZE, "+").place == (UNIT * 7 // 2, UNIT // 2)
    assert play_until(game, Cue.BUMP).place == (UNIT * 8, UNIT // 2)


def test_the_finish_plays_to_its_end_and_leaves_the_marble_on_the_exit():
    game, view = rolling_right("A..E.")
    won_ms = play_until(game, Cue.WON).at_ms
    assert all(view.scene(Moment(won_ms + age, animated=True)).moving for age in range(0, FINISH_MS, 20))
    scene = view.scene(Moment(won_ms + FINISH_MS, animated=True))
    assert (scene.moving, scene.sprites[-1].at) == (False, (3.5, 0.5))


def test_a_guard_looks_where_it_goes():
    game = start("labyrinth", text="A./..G../E")
    view = LabyrinthView(game)
    seen = set()
    for now_ms in range(20, 8000, 100):
        game.advance(now_ms)
        (sprite,) = (sprite for sprite in view.scene(Moment(now_ms)).sprites if sprite.look == GUARD)
        if speed := game.patrol.guards[0].vx:
            seen.add((speed > 0, sprite.art.details))
    assert seen == {(True, ((1, 0),)), (False, ((-1, 0),))}


def test_the_roll_is_heard_by_its_speed_until_the_game_ends():
    game, view = rolling_right("A" + "." * 9 + "E")
    speeds = []
    for now_ms in (0, 200, 1000, 9000):
        game.advance(now_ms)
        speeds.append(view.roll_speed())
    assert speeds[0] == speeds[3] == 0 < speeds[1] < speeds[2] <= 1


@pytest.mark.parametrize(("largest_searched", "with_a_key"), [(2500, 6.5), (0, 9.5)], ids=["small", "huge"])
def test_the_goal_is_the_nearest_key_and_then_the_way_out(monkeypatch, largest_searched, with_a_key):
    monkeypatch.setattr(goal, "LARGEST_SEARCHED", largest_searched)
    game, view = rolling_right("A.k...+.kE")
    assert view.scene(Moment(0)).goal == (2.5, 0.5)
    play_until(game, Cue.PRIZE, "k")
    assert view.scene(Moment(game.now_ms)).goal == (with_a_key, 0.5)
    play_until(game, Cue.PRIZE, "+")
    assert view.scene(Moment(game.now_ms)).goal == (9.5, 0.5)


def test_the_goal_is_not_a_key_behind_a_door():
    assert LabyrinthView(start("labyrinth", text="Ek+A....k")).scene(Moment(0)).goal == (8.5, 0.5)


@pytest.mark.parametrize(("scale", "coarse"), SIZES)
def test_each_tile_has_art_of_its_own(scale, coarse):
    setup = match("labyrinth", text="A.E").setup
    seen = set()
    for symbol in SYMBOL.values():
        view = LabyrinthView(Labyrinth(setup._replace(rows=(f"A {symbol} ",))))
        seen.add(appearance(tile_picture(view, (2, 0), medium_of(scale, coarse))))
    assert len(seen) == len(SYMBOL)


@pytest.mark.parametrize(("scale", "coarse"), SIZES)
@pytest.mark.parametrize("symbol", "*+T~O")
def test_what_is_solid_or_dangerous_reaches_each_side_of_its_tile_and_no_farther(symbol, scale, coarse):
    def picture(middle, cell):
        view = LabyrinthView(start("labyrinth", text=f"A.....E\n.......\n...{middle}...\n......."))
        return tile_picture(view, cell, medium_of(scale, coarse)).image

    tile, floor = picture(symbol, (3, 2)), picture(".", (3, 2))
    half, last = scale // 2, scale - 1
    for at in ((half, 0), (0, half), (last, half), (half, last)):
        assert tile.getpixel(at) != floor.getpixel(at)
    assert picture(symbol, (2, 2)) == picture(".", (2, 2))


@pytest.mark.parametrize("door", "+/")
def test_a_door_is_turned_to_suit_its_wall(door):
    def door_art(text):
        scene = LabyrinthView(start("labyrinth", text=text)).scene(Moment(0))
        return scene.board.art_at(scene.rows, 1, 1)[0]

    assert door_art(f"A.E\n*{door}*\n...").details == (True,)
    assert door_art(f"A*.\nE{door}.\n.*.").details == (False,)


@pytest.mark.parametrize(
    "tile", [Tile("C", passable=False), Tile("m"), Tile("!", touch=Touch.SEND_BACK), Tile("\x1b"), Tile("\u200b")]
)
def test_a_tile_without_art_shows_its_symbol(tile):
    setup = match("labyrinth", text="A.E").setup
    view = LabyrinthView(Labyrinth(setup._replace(rows=(f"A {tile.symbol} E",), tiles=(*setup.tiles, tile))))
    shown = tile.symbol if tile.symbol.isprintable() else "?"
    assert shown in "".join(in_blocks(view.scene(Moment(0)), 30, 10).lines())
    assert len(tile_picture(view, (2, 0), medium_of(36, False)).image.getcolors()) > 10


@pytest.mark.parametrize(("scale", "coarse"), SIZES[2:])
def test_the_ghost_is_pale_and_clear_and_the_marble_is_solid(scale, coarse):
    def middle(art):
        image = paint(art, medium_of(scale, coarse)).image
        return image.getpixel((image.width // 2, image.height // 2))

    *ghost_colour, ghost_alpha = middle(marble.GHOST)
    *marble_colour, marble_alpha = middle(marble.rolling((0, 0)))
    assert 0 < ghost_alpha < marble_alpha == 255
    assert min(marble_colour) < 160 < min(ghost_colour)


def test_a_small_hole_is_dark_into_its_corners():
    view = LabyrinthView(start("labyrinth", text="A.O.E\n....."))
    assert tile_picture(view, (2, 0), medium_of(4, True)).image.convert("L").getextrema()[1] < 80


def test_a_hole_in_ice_shows_no_wood():
    view = LabyrinthView(start("labyrinth", text="A===.\n.=O=.\n.===E"))
    colours = tile_picture(view, (2, 1), medium_of(36, False)).image.getcolors(36 * 36)
    assert all(red < blue + 10 for _, (red, _, blue, *_) in colours)


def test_a_key_in_grass_lies_on_a_flagstone_that_stays():
    game, view = rolling_right('A""k""E')
    before = view.scene(Moment(0))
    assert things.FLAGSTONE in before.board.art_at(before.rows, 3, 0)
    play_until(game, Cue.PRIZE)
    after = view.scene(Moment(game.now_ms))
    assert after.board.art_at(after.rows, 3, 0) == [things.FLAGSTONE]


def test_a_small_key_keeps_to_its_tile_until_it_is_taken():
    def gold_columns():
        pixels = pixels_of(in_blocks(view.scene(Moment(game.now_ms)), 76, 22))
        return {x for (x, _), colour in pixels.items() if colour == dict(DARK.named)["yellow"]}

    game, view = rolling_right("\n".join(["A..k" + "." * 15, *["." * 19] * 9, "." * 18 + "E"]))
    assert len(gold_columns()) == 4
    play_until(game, Cue.PRIZE)
    assert not gold_columns()


def test_the_marble_is_drawn_where_it_is_in_half_blocks():
    game = start("labyrinth")
    pixels = pixels_of(in_blocks(LabyrinthView(game).scene(Moment(0)), 76, 22))
    blue = [at for at, colour in pixels.items() if colour & 0xFF > colour >> 16]
    assert 12 <= len(blue) <= 16
    assert all(dist((x + 0.5, y + 0.5), (2.5 * 4, 2.5 * 4)) < 2.2 for x, y in blue)


def test_the_marble_is_two_columns_wide_in_the_smallest_text():
    assert "@@" in "".join(drawn(LabyrinthView(start("labyrinth")), Canvas(40, 12, ascii_only=True)).lines())


@pytest.mark.parametrize(("scale", "coarse"), SIZES)
@pytest.mark.parametrize(
    "text", ["Ak+..*\n***E**", "A.O.\nE...", "A.~.\nE...", "A...G./E", "A.E", "A$FS.XJ::.B\n123.....xE."]
)
def test_every_effect_paints_at_every_size(text, scale, coarse):
    game, view = rolling_right(text)
    arts = set()
    for now_ms in range(0, 2400, 30):
        game.advance(now_ms)
        arts.update(sprite.art for sprite in view.scene(Moment(now_ms, animated=True)).sprites)
    assert len(arts) > 10
    for art in arts:
        paint(art, medium_of(scale, coarse))
