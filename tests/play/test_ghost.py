"""The ghost here falls straight down an open maze, a row each 100 ms, and wins at 500 ms."""

import pytest

from ds4maze import notices
from ds4maze.engine.controls import tap
from ds4maze.errors import BadInput
from ds4maze.games.maze.rules import Maze
from ds4maze.play.ghost import Ghost, choose_ghost
from ds4maze.storage import folders, kept_runs
from ds4maze.storage.recording_files import load_recording
from tests.support.long_runs import empty_labyrinth, make_drift
from tests.support.playing import HOUR_MS, match
from tests.support.runs import open_maze, record


def recording(name="ghost.jsonl", **options):
    _, writer = record(open_maze(), name, **options)
    return load_recording(writer.path)


def follow(ghost, game, *times_ms):
    """The ghost's position and the player's lead, at each of some times."""
    seen = []
    for t_ms in times_ms:
        game.advance(t_ms)
        seen.append((ghost.follow(game), ghost.lead_ms))
    return seen


def leads(ghost, fall_ms, *times_ms):
    return [lead_ms for _, lead_ms in follow(ghost, open_maze(fall_ms).start(), *times_ms)]


def test_it_is_where_its_run_was_at_that_time_and_stays_at_its_end():
    ghost = Ghost(recording(script=iter([133, tap("left"), HOUR_MS])))
    seen = follow(ghost, open_maze(60_000).start(), 0, 99, 100, 132, 133, 500, 9000)
    assert [position for position, _ in seen] == [(4, 0), (4, 0), (4, 1), (4, 1), (3, 1), (3, 5), (3, 5)]


@pytest.mark.parametrize(("fall_ms", "expected"), [(60, [40, 80, 120]), (100, [0, 0, 0]), (130, [-30, -60, -90])])
def test_the_lead_is_how_much_sooner_the_player_reached_each_row(fall_ms, expected):
    assert leads(Ghost(recording()), fall_ms, fall_ms, 2 * fall_ms, 3 * fall_ms) == expected


def test_standing_still_loses_ground_only_once_the_ghost_is_farther():
    assert leads(Ghost(recording()), 60_000, 0, 99, 150, 900) == [0, 0, -50, -800]


def test_there_is_no_lead_beyond_the_ghosts_farthest_point():
    assert leads(Ghost(recording(until_ms=250)), 100, 200, 290, 300, 390) == [0, 0, None, None]


def test_it_says_when_it_next_moves():
    ghost = Ghost(recording())
    assert [ghost.next_move_ms(t_ms) for t_ms in (0, 99, 100, 499, 500)] == [100, 100, 200, 500, None]


def test_the_best_run_is_raced_if_there_is_one_and_it_is_wanted():
    maze = open_maze()
    assert choose_ghost(maze, maze.start(), None, race_best=True) is None
    folders.recent_runs().mkdir(parents=True)
    kept_runs.keep_if_best(maze, 500, record(maze)[1])
    assert choose_ghost(maze, maze.start(), None, race_best=True).next_move_ms(0) == 100
    assert choose_ghost(maze, maze.start(), None, race_best=False) is None


def test_a_named_ghost_comes_before_the_best_run():
    maze = open_maze()
    folders.recent_runs().mkdir(parents=True)
    kept_runs.keep_if_best(maze, 500, record(maze)[1])
    named = recording(script=iter([33, tap("left"), HOUR_MS]))
    assert choose_ghost(maze, maze.start(), named, race_best=True).next_move_ms(0) == 33


def test_a_game_that_reports_no_progress_has_no_ghost():
    snake = match("snake")
    assert choose_ghost(snake, snake.start(), recording(), race_best=True) is None


def slow_recording(name="slow.jsonl"):
    """It takes a minute for each row, and five in all."""
    return record(open_maze(60_000), name, script=iter([*range(1000, 9000, 1000), HOUR_MS]))[1]


def think_to_the_end(ghost):
    while not ghost.is_dropped and not ghost.knows_lead:
        ghost.think()


def test_a_long_ghost_starts_without_being_played_through(monkeypatch):
    slow, times_ms = load_recording(slow_recording().path), []
    progress = Maze.progress
    monkeypatch.setattr(Maze, "progress", lambda game: times_ms.append(game.now_ms) or progress(game))
    Ghost(slow).close()
    assert 1000 <= max(times_ms) <= 1100


def test_a_lead_is_not_claimed_until_the_ghost_has_been_played_far_enough():
    ghost = Ghost(load_recording(slow_recording().path))
    follow(ghost, open_maze().start(), 200)
    assert not ghost.knows_lead
    think_to_the_end(ghost)
    assert ghost.lead_ms == 120_000 - 200
    ghost.close()


@pytest.mark.parametrize("at_ms", [1000, 8000])
def test_a_best_run_that_drifts_is_dropped_and_set_aside_with_one_warning(at_ms):
    maze, writer = open_maze(60_000), slow_recording()
    make_drift(writer.path, at_ms)
    kept_runs.keep_if_best(maze, 300_000, writer)
    notices.take_warnings()
    ghost = choose_ghost(maze, maze.start(), None, race_best=True)
    assert ghost is None if at_ms == 1000 else follow(ghost, maze.start(), 9000)[0][0] is None
    assert ["set aside" in warning for warning in notices.take_warnings()] == [True]
    assert not kept_runs.all_best()


def test_a_named_ghost_that_drifts_is_refused_at_its_start_and_later_dropped_with_the_reason():
    early, late = slow_recording("early.jsonl").path, slow_recording("late.jsonl").path
    make_drift(early, 1000)
    make_drift(late, 8000)
    with pytest.raises(BadInput, match=r"early.jsonl: the replay drifts at 1.000 s"):
        Ghost(load_recording(early))
    notices.take_warnings()
    ghost = Ghost(load_recording(late))
    follow(ghost, open_maze().start(), 200)
    think_to_the_end(ghost)
    (warning,) = notices.take_warnings()
    assert "late.jsonl: the replay drifts at 8.000 s" in warning
    assert late.exists()


def test_on_a_huge_board_the_search_for_the_lead_is_done_between_frames():
    huge = match("labyrinth", text=empty_labyrinth(200))
    ghost, game = Ghost(load_recording(record(huge, until_ms=500)[1].path)), huge.start()
    assert ghost.follow(game) is None
    assert not ghost.has_lead
    assert game.goal_distances.searched < 3000
    while not ghost.has_lead:
        ghost.think()
        position = ghost.follow(game)
    assert (position, ghost.lead_ms) == (game.position(), 0)
