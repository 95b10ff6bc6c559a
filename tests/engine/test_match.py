import pytest

from ds4maze import games
from ds4maze.engine.match import next_seed
from ds4maze.engine.steering import TiltResponse
from tests.support.playing import match
from tests.support.runs import open_maze


@pytest.mark.parametrize("name", games.GAMES)
def test_the_players_tilt_changes_the_setup_but_not_the_board_id(name):
    usual, tilt = match(name), TiltResponse(200, 50)
    assert usual.with_tilt(tilt).setup.tilt == tilt
    assert usual.with_tilt(tilt).board_id == usual.board_id


def test_another_board_or_another_rule_has_another_id():
    ids = [match("maze", 1).board_id, match("maze", 2).board_id, match("maze", 1, fall_ms=351).board_id]
    assert len(set(ids)) == 3


def test_a_seed_that_makes_the_same_board_has_the_same_id():
    assert match("maze", 1, difficulty=0).board_id == match("maze", 2, difficulty=0).board_id


def test_each_start_is_a_fresh_game():
    maze = open_maze()
    first = maze.start()
    board = first.board()
    first.advance(300)
    assert maze.start().board() == board != first.board()


def test_the_result_describes_the_game_as_it_ended():
    maze = open_maze()
    game = maze.start()
    game.advance(9000)
    assert maze.result(game) == {
        "game": "maze",
        "seed": 1,
        "outcome": "won",
        "time_ms": 500,
        "score": 500,
        "better": "lower",
        "state": {"x": 4, "y": 5},
        "board": [" " * 9] * 5 + ["    A    "],
    }


def test_the_next_seed_is_valid_and_is_not_tomorrows():
    following = [next_seed(seed) for seed in (0, 20260130, 2**32 - 1)]
    assert all(0 <= seed < 2**32 for seed in following)
    assert len(set(following)) == 3 and 20260131 not in following
