"""The slider's stages: their pars are the solver's, and their medals can be earned."""

import pytest

from ds4maze.engine.campaign import Medal
from ds4maze.engine.controls import tap
from ds4maze.engine.view import Moment
from ds4maze.errors import BadInput
from ds4maze.games.slider.campaign import CAMPAIGN, PUZZLES
from ds4maze.games.slider.pictures import PICTURES
from ds4maze.games.slider.solver import solve
from ds4maze.games.slider.view import SliderView
from ds4maze.graphics.geometry import Size
from tests.support.playing import autopiloted, match, start
from tests.support.scenes import in_blocks, pixels_of
from tests.support.slider_method import finished, moves_by_method

FIRST_SOLUTION = "right", "up", "left", "up", "left"

each_stage = pytest.mark.parametrize("stage", CAMPAIGN.stages, ids=lambda stage: stage.id)


def view_after(*ways):
    slider = start("slider", stage=1)
    for way in ways:
        slider.apply(tap(way))
    return SliderView(slider)


@each_stage
def test_par_is_what_the_solver_takes(stage):
    slider = start("slider", stage=stage.number)
    assert len(finished(solve(slider.tiles, slider.cols))) == PUZZLES[stage.number - 1].par


@each_stage
def test_the_autopilot_earns_gold(stage):
    result = match("slider", stage=stage.number).result(autopiloted("slider", stage=stage.number))
    assert result["medal"] is Medal.GOLD


@each_stage
def test_the_usual_method_earns_gold_with_moves_to_spare(stage):
    slider = start("slider", stage=stage.number)
    for place in moves_by_method(slider.tiles, slider.cols):
        slider.apply(tap("click", slider.cell_of(place)))
    assert slider.outcome == "won" and slider.moves <= 0.9 * stage.gold


def test_stages_grow_and_each_has_its_own_picture():
    sliders = [start("slider", stage=stage.number) for stage in CAMPAIGN.stages]
    assert [slider.cols for slider in sliders] == [3, 3, 3, 3, 4, 4, 5, 5]
    assert sorted(SliderView(slider).picture for slider in sliders) == sorted(PICTURES)
    assert [puzzle.par for puzzle in PUZZLES] == sorted(puzzle.par for puzzle in PUZZLES)


def test_each_world_has_its_own_tray():
    def rim_colours(**options):
        scene = SliderView(start("slider", **options)).scene(Moment(0))
        shown = pixels_of(in_blocks(scene, 80, 22))
        lowest = max(y for (x, y), colour in shown.items() if x == 40 and colour is not None)
        return frozenset(shown[x, lowest] for x in range(25, 55))

    trays = [rim_colours(stage=world.stages[0].number) for world in CAMPAIGN.worlds]
    assert len({*trays, rim_colours()}) == 4


def test_the_status_shows_par_and_counts_rightly():
    statuses = [view_after(*FIRST_SOLUTION[:count]).status() for count in range(3)]
    assert statuses == ["0 moves  par 5", "1 move  par 5", "2 moves  par 5"]


@pytest.mark.parametrize(
    ("wasted", "detail"), [((), "You matched the par of 5."), (("up", "down"), "2 moves over the par of 5.")]
)
def test_the_verdict_shows_par(wasted, detail):
    view = view_after(*wasted, *FIRST_SOLUTION)
    assert (view.game.outcome, view.verdict().detail) == ("won", detail)


def test_a_stage_has_the_id_of_the_same_board_typed_in():
    stage = match("slider", stage=6)
    assert stage.board_id == match("slider", seed=2, board=stage.setup.tiles).board_id


def test_with_a_cursor_it_is_the_same_stage_and_the_next_keeps_it():
    first = match("slider", stage=1, cursor=True)
    assert (first.stage, first.setup.cursor, first.is_seeded) == (CAMPAIGN.stage(1), True, False)
    assert (first.next_options.stage, first.next_options.cursor) == (2, True)
    assert match("slider", stage=8).next_options is None


@pytest.mark.parametrize(("flag", "value"), [("size", Size(3, 3)), ("board", (1, 2, 0, 3))])
def test_a_stage_takes_no_other_board(flag, value):
    with pytest.raises(BadInput, match=f"leave out --{flag}"):
        match("slider", stage=1, **{flag: value})
