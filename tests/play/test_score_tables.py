from ds4maze import games
from ds4maze.engine.campaign import Medal
from ds4maze.play import menu_boards
from ds4maze.play.score_tables import scored_boards, ten_best
from ds4maze.storage import scores
from ds4maze.storage.recording_files import load_recording
from tests.support.many_scores import fill_data_folder
from tests.support.menus import earn, play_live
from tests.support.playing import match
from tests.support.runs import open_maze


def test_stages_come_in_order_with_their_titles_and_then_every_other_label():
    earn("labyrinth", Medal.BRONZE, Medal.SILVER)
    for label in ("random stage 10", "stage 10", "a label of old", "random stage 9", "stage 2"):
        scores.add(match("labyrinth")._replace(label=label), 5000)
    scores.add(open_maze(), 5000)
    labyrinth = games.load("labyrinth")
    stages = [f"{number}. {labyrinth.campaign.stage(number).title}" for number in (2, 10)]
    boards = scored_boards(labyrinth)
    assert [board.name for board in boards] == [*stages, "a label of old", "random stage 9", "random stage 10"]
    assert [board.medal for board in boards[:3]] == [Medal.SILVER, None, None]


def test_ten_are_listed_and_only_the_one_that_was_kept_has_a_run():
    play_live(open_maze())
    for score in range(500, 512):
        scores.add(open_maze(), score)
    (board,) = scored_boards(games.load("maze"))
    first, *others = ten_best(board.best)
    assert [place.score.score for place in others] == list(range(500, 509))
    assert load_recording(first.run).result.score == first.score.score == 500
    assert not any(place.run for place in others)


def test_naming_the_boards_takes_work_in_step_with_their_number(monkeypatch):
    fill_data_folder(50)
    calls, shorten = [], menu_boards._without_checksum
    monkeypatch.setattr(menu_boards, "_without_checksum", lambda label: calls.append(label) or shorten(label))
    assert [board.name for board in scored_boards(games.load("maze"))] == [f"level mine-{n}.txt" for n in range(50)]
    assert len(calls) <= 2 * 50
