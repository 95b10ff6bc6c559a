"""How the labyrinth shows its worlds, its moving parts and its legend."""

import pytest

from ds4maze.engine.controls import Controls
from ds4maze.engine.view import Moment
from ds4maze.games.labyrinth import trapdoors
from ds4maze.games.labyrinth.art import marble, trinkets
from ds4maze.games.labyrinth.campaign import CAMPAIGN
from ds4maze.games.labyrinth.rules import Labyrinth
from ds4maze.games.labyrinth.tiles import SYMBOL
from ds4maze.games.labyrinth.view import LabyrinthView
from ds4maze.graphics.brush import Medium, paint
from ds4maze.graphics.canvas import Canvas
from ds4maze.renderers.art_cache import ArtCache
from ds4maze.renderers.half_blocks import nearest_of_256
from ds4maze.renderers.tiles import paint_tiles
from tests.support.playing import match, start
from tests.support.scenes import DARK, drawn

SIZES = [(2, True), (3, True), (4, True), (5, True), (6, True), (9, True), (16, True), (36, False)]


def in_256_colours(world, symbol, scale, coarse):
    setup = match("labyrinth", text="A.E").setup._replace(rows=(f"A {symbol} ",), scenery=world.name)
    scene = LabyrinthView(Labyrinth(setup)).scene(Moment(0))
    picture = paint_tiles(
        scene.board, scene.rows, range(2, 3), range(1), Medium(scale, scale, DARK, coarse), ArtCache()
    )
    data = picture.image.convert("RGB").tobytes()
    colours = tuple(nearest_of_256(int.from_bytes(data[at : at + 3])) for at in range(0, len(data), 3))
    return colours, tuple(glyphs.text for glyphs in picture.glyphs)


@pytest.mark.parametrize(("scale", "coarse"), SIZES)
@pytest.mark.parametrize("symbol", " *")
def test_each_world_has_a_floor_and_a_wall_of_its_own(symbol, scale, coarse):
    assert len({in_256_colours(world, symbol, scale, coarse) for world in CAMPAIGN.worlds}) == len(CAMPAIGN.worlds)


@pytest.mark.parametrize("scale", [2, 4, 9])
@pytest.mark.parametrize("world", CAMPAIGN.worlds, ids=lambda world: world.name)
def test_in_every_world_each_tile_differs_from_the_rest_in_256_colours(world, scale):
    assert len({in_256_colours(world, symbol, scale, True) for symbol in SYMBOL.values()}) == len(SYMBOL)


def test_a_trapdoor_is_shown_open_just_while_it_is_and_cracks_for_over_half_a_second_before():
    game = start("labyrinth", text="A.22.E")
    view, looks = LabyrinthView(game), []
    for now_ms in range(0, 6600, 20):
        game.advance(now_ms)
        over = [each.look for each in view.scene(Moment(now_ms)).sprites if each.at == (3, 0.5)]
        assert (over == [trapdoors.OPEN]) is game.is_pitfall(game.world[2, 0], game.steps)
        if over == [trapdoors.OPEN] and looks[-1] != over:
            assert looks[-26:] == [[trapdoors.OPENING]] * 26
        looks.append(over)
    assert [] in looks


def test_a_trapdoors_three_states_differ_in_ascii():
    game = start("labyrinth", text="A.2.E")
    seen = set()
    for now_ms in (0, 900, 1300):
        game.advance(now_ms)
        seen.add("".join(drawn(LabyrinthView(game), Canvas(40, 12, ascii_only=True)).lines()))
    assert len(seen) == 3


def test_only_the_flag_that_a_fall_returns_to_is_raised():
    game = start("labyrinth", text="A..F....F.*\nE**********")
    view, raised = LabyrinthView(game), []
    game.apply(Controls(roll=250))
    for now_ms in (0, 900, 3000):
        game.advance(now_ms)
        raised.append([each.at for each in view.scene(Moment(now_ms)).sprites if each.art == trinkets.RAISED_FLAG])
    assert raised == [[], [(3.5, 0.5)], [(8.5, 0.5)]]


def test_the_arrow_points_to_the_switch_that_is_needed_and_then_to_the_exit():
    game = start("labyrinth", text="E.X.A.S")
    view = LabyrinthView(game)
    assert view.scene(Moment(0)).goal == (6.5, 0.5)
    game.apply(Controls(roll=250))
    game.advance(2000)
    assert view.scene(Moment(2000)).goal == (0.5, 0.5)


def test_the_smallest_round_marble_fades_at_its_corners_and_a_thrown_one_is_larger():
    medium = Medium(4, 4, DARK, coarse=True)
    alpha = paint(marble.rolling((0, 0)), medium).image.getchannel("A")
    assert all(40 < alpha.getpixel(corner) < 130 for corner in ((0, 0), (3, 0), (0, 3), (3, 3)))
    assert alpha.getpixel((1, 1)) == 255
    assert sum(paint(marble.flying(1), medium).image.getchannel("A").tobytes()) > 1.5 * sum(alpha.tobytes())


def test_the_legend_has_just_what_is_on_the_board():
    legend = LabyrinthView(start("labyrinth", text="A.<$>.E")).legend()
    assert [row.words for row in legend] == ["the exit", "gem: missing it costs 15 s", "slope: rolls you downhill"]


@pytest.mark.parametrize("number", [9, 17, 20])
def test_each_row_of_a_legend_fits_and_paints(number):
    for row in LabyrinthView(start("labyrinth", stage=number)).legend():
        assert len(row.words) <= 28
        assert all(paint(art, Medium(4, 4, DARK, coarse=True)).image.size == (4, 4) for art in row.art)


def test_a_stage_with_a_new_tile_opens_with_a_tip_and_free_play_has_none():
    game = start("labyrinth", stage=11)
    assert "Bumpers" in LabyrinthView(game).tip()
    game.advance(5000)
    assert not LabyrinthView(game).tip()
    assert not LabyrinthView(start("labyrinth", stage=11, random=True)).tip()
