"""What a run of a stage earns and keeps, and where it leads."""

import re
from pathlib import Path

import pytest

from ds4maze import games
from ds4maze.engine.campaign import Medal
from ds4maze.engine.game import Outcome
from ds4maze.engine.run import Run
from ds4maze.engine.steering import TiltResponse
from ds4maze.play.ghost import match_to_race
from ds4maze.play.next_board import new_board_options, onward_options
from ds4maze.play.scoring import ScoreKeeper
from ds4maze.storage import folders, kept_runs, progress, scores
from ds4maze.storage.recording_files import load_recording
from ds4maze.storage.recording_writer import RecordingWriter, recorded
from tests.support.playing import HOUR_MS, match


@pytest.fixture
def play(tmp_path):
    def play(made, until=lambda _: False):
        """The autopilot plays, and quits once the condition holds. Returns the game and its recording."""
        game, writer = made.start(), RecordingWriter(tmp_path / "run", overwrite=True)
        run = Run(game, made.definition.autopilot(game), HOUR_MS)
        with recorded(made, run, [writer]):
            while not game.outcome and not until(game):
                run.advance(game.now_ms + 100)
        return game, writer

    return play


def medals(game):
    return {entry.stage.number: entry.medal for entry in progress.load(games.load(game)).stages if entry.medal}


def test_a_live_win_keeps_its_medal_and_the_next_run_knows_of_it(play):
    made = match("slider", stage=2)
    first, second = (ScoreKeeper().keep_score(made, *play(made)).stages for _ in range(2))
    assert [(stage.medal, stage.medal_before) for stage in first + second] == [("gold", None), ("gold", "gold")]
    assert medals("slider") == {2: Medal.GOLD}


def test_a_medal_that_was_not_won_live_is_shown_but_not_kept(play):
    made = match("slider", stage=1)
    game, _ = play(made)
    assert ScoreKeeper().keep_score(made, game, None).stages[0].medal is Medal.GOLD
    assert medals("slider") == {}


def test_a_hinted_run_earns_bronze_and_no_score_and_the_next_run_is_free_of_the_hint(play):
    made, keeper = match("slider", stage=1), ScoreKeeper()
    keeper.note_hint(made)
    keeper.keep_score(made, *play(made))
    assert (medals("slider"), scores.bests()) == ({1: Medal.BRONZE}, [])
    assert keeper.keep_score(made, *play(made)).is_new_best
    assert medals("slider") == {1: Medal.GOLD}


def test_runs_on_random_boards_are_kept_only_if_they_reach_the_ten_best(play):
    for seed in range(1, 16):
        made = match("snake", seed)
        ScoreKeeper().keep_score(made, *play(made, until=lambda game: game.score()))
    assert scores.bests()[0].plays == 15
    assert len(list(folders.best_runs().iterdir())) == scores.LISTED


def test_a_ghost_is_raced_for_a_medal_only_on_the_stages_own_board(play):
    made, other = match("maze", stage=2), match("maze", text="A\n.\n")._replace(label="stage 2")
    raced = [match_to_race(load_recording(play(each)[1].path), TiltResponse()) for each in (made, other)]
    assert [each.stage for each in raced] == [made.stage, None]
    assert [each.board_id for each in raced] == [made.board_id, other.board_id]


def test_a_run_that_is_quit_keeps_its_points_and_the_medals_so_far_and_offers_the_stage_it_reached(play):
    made = match("breakout", stage=2)
    game, writer = play(made, until=lambda game: len(game.stage_scores()) == 2)
    result = ScoreKeeper().keep_score(made, game, writer)
    assert game.outcome is Outcome.QUIT
    assert [(stage.stage.number, stage.medal) for stage in result.stages] == [(2, "gold"), (3, "gold"), (4, None)]
    assert medals("breakout") == {2: Medal.GOLD, 3: Medal.GOLD}
    assert scores.best_of(made) == game.score() > 0
    assert onward_options(made, Outcome.LOST, result).stage == 4


def test_points_in_an_unfinished_stage_are_a_score_but_no_medal(play):
    made = match("snake", stage=1)
    game, writer = play(made, until=lambda game: game.score())
    result = ScoreKeeper().keep_score(made, game, writer)
    assert (scores.best_of(made), medals("snake")) == (game.score(), {})
    assert onward_options(made, Outcome.LOST, result) is None


def test_a_new_board_is_offered_only_where_the_seed_makes_one():
    assert new_board_options(match("maze", difficulty=30)).difficulty == 30
    assert new_board_options(match("breakout", stage=3)).stage == 3
    fixed = match("maze", stage=1), match("snake", stage=1), match("slider", board=(1, 2, 0, 3))
    assert [new_board_options(made) for made in fixed] == [None] * 3


@pytest.mark.parametrize("key", ["q", "r", "\x03"], ids=["quit", "restart", "Ctrl-C"])
def test_leaving_a_points_game_keeps_the_score_so_far(screen, key):
    Path("ring.txt").write_text("A" + "." * 11 + "\n", encoding="utf-8")
    game = screen("snake --level ring.txt --wrap --seed 1 --countdown 0 --input keyboard")
    game.until(lambda: re.search("eaten [1-9]", game.text))
    game.send(key + "q")
    game.finish()
    (best,) = scores.bests()
    (path,) = kept_runs.best_paths(best.board, best.better)
    assert best.score > 0
    assert load_recording(path).result[1:] == (Outcome.QUIT, best.score)
