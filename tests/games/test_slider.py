import csv
from itertools import permutations

import pytest
from hypothesis import given

from ds4maze.engine.controls import Controls, tap
from ds4maze.errors import BadInput
from ds4maze.games.slider.autopilot import hints
from ds4maze.games.slider.rules import is_solvable, solved
from ds4maze.games.slider.view import SliderView
from ds4maze.graphics.canvas import Canvas
from ds4maze.graphics.geometry import Size
from tests.support.playing import any_play, any_seed, autopiloted, moments, start
from tests.support.scenes import drawn

BOARD = (1, 2, 3, 4, 0, 5, 7, 8, 6)


@pytest.mark.parametrize("cols", [2, 3])
def test_the_parity_rule_agrees_with_an_exhaustive_search(cols):
    reached, queue = {solved(6)}, [solved(6)]
    for tiles in queue:
        gap = tiles.index(0)
        for near in range(6):
            if abs(near % cols - gap % cols) + abs(near // cols - gap // cols) == 1:
                swapped = list(tiles)
                swapped[gap], swapped[near] = tiles[near], 0
                after = tuple(swapped)
                if after not in reached:
                    reached.add(after)
                    queue.append(after)
    assert reached == {tiles for tiles in permutations(range(6)) if is_solvable(tiles, cols)}


@pytest.mark.parametrize(
    ("board", "cause"),
    [((2, 1, 3, 0), "parity"), ((1, 1, 3, 0), "lacks 2"), ((1, 2, 3, 0), "already solved"), ((1, 2, 0), "--size")],
)
def test_an_impossible_board_is_refused_with_the_reason(board, cause):
    with pytest.raises(BadInput, match=cause):
        start("slider", board=board)


def test_a_tilt_slides_one_tile_and_level_arms_the_next():
    slider = start("slider", board=BOARD)
    for controls in (Controls(roll=-150), Controls(roll=-300), Controls(roll=-70, pitch=200)):
        slider.apply(controls)
    assert (slider.tiles[4], slider.moves) == (5, 1)
    slider.apply(Controls())
    slider.apply(Controls(pitch=100))
    assert (slider.outcome, slider.score()) == ("won", 2)


def test_a_click_pushes_a_whole_line_and_undo_and_redo_follow_it():
    slider = start("slider", board=(1, 2, 3, 0, 4, 5, 7, 8, 6))
    states = []
    for controls in (tap("click", (2, 0)), tap("click", (2, 1)), tap("undo"), tap("undo"), tap("redo")):
        slider.apply(controls)
        states.append((slider.tiles.index(0), slider.moves))
    assert states == [(3, 0), (5, 2), (3, 0), (3, 0), (5, 2)]


def test_the_cursor_blinks_wraps_skips_the_gap_and_slides():
    slider = start("slider", board=BOARD, cursor=True)
    for t_ms, lit in [(499, True), (500, False), (1000, True)]:
        slider.advance(t_ms)
        assert slider.cursor_lit == lit
    for way, tile in [("down", 4), ("right", 5), ("right", 4), ("left", 5)]:
        slider.apply(tap(way))
        assert slider.selected == tile
    slider.apply(tap("act"))
    assert slider.tiles[4] == 5


@pytest.mark.parametrize("size", [Size(2, 2), Size(2, 10), Size(9, 2), Size(3, 5), Size(4, 4), Size(10, 10)])
def test_following_hints_solves_any_size_even_after_straying(size):
    slider = start("slider", size=size)
    advice = hints(slider)
    for turn in range(9999):
        if slider.outcome:
            break
        slider.apply(next(step for step in advice if isinstance(step, Controls)))
        slider.apply(tap("left" if turn == 2 else "hint"))
    assert slider.outcome == "won"


def test_korfs_hundred_boards_are_solved_near_their_optimum(data):
    boards = list(csv.DictReader((data / "slider" / "korf100.tsv").read_text().splitlines(), delimiter="\t"))
    ratios = [
        autopiloted("slider", board=tuple(map(int, row["tiles_blank_last_goal"].split()))).score() / int(row["optimal"])
        for row in boards
    ]
    assert len(ratios) == 100 and min(ratios) >= 1 and sum(ratios) / 100 <= 1.2


@given(any_seed, any_play)
def test_the_tiles_stay_a_solvable_permutation(seed, play):
    size = Size(2 + seed % 4, 2 + seed // 4 % 3)
    slider = start("slider", seed, size=size, cursor=seed % 5 == 0)
    assert tuple(slider.tiles) != solved(len(slider.tiles))
    for _ in moments(slider, play):
        assert sorted(slider.tiles) == list(range(size.cols * size.rows)) and is_solvable(slider.tiles, size.cols)


def test_the_cursor_can_be_seen_at_every_moment_of_its_blink():
    slider = start("slider", board=BOARD, cursor=True)
    for t_ms in (0, slider.setup.blink_ms):
        slider.advance(t_ms)
        canvas = drawn(SliderView(slider), Canvas(40, 12))
        assert f"[{slider.selected}]" in "".join(canvas.lines())
