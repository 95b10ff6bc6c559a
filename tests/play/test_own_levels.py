import os
import sys

import pytest

from ds4maze.engine.definition import SetupRequest
from ds4maze.play.own_levels import check_level, find_levels, make_folder
from ds4maze.storage import folders, scores
from tests.support import ROOT
from tests.support.menus import DROP, VAULT, own_level
from tests.support.playing import match

REQUEST = SetupRequest(1)
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="other systems refuse such files")


def found():
    return list(find_levels(REQUEST))


def test_a_loose_file_is_for_each_game_that_accepts_it_and_one_in_a_subfolder_for_that_game():
    own_level("drop.txt", DROP)
    own_level("Snake/drop.txt", DROP)
    own_level("vault.txt", VAULT)
    own_level(".DS_Store", b"\0")
    assert [(level.name, level.game, level.title) for level in found() if level.match] == [
        ("drop.txt", "maze", "The Drop"),
        ("drop.txt", "snake", "The Drop"),
        ("Snake/drop.txt", "snake", "The Drop"),
        ("vault.txt", "labyrinth", "The Vault"),
    ]
    assert len(found()) == 4


@pytest.mark.parametrize("game", ["maze", "snake", "breakout", "labyrinth"])
def test_a_copy_of_a_games_last_level_file_is_listed_for_that_game(game):
    own_level("copy.txt", max((ROOT / "ds4maze" / "games" / game).glob("*/*.txt")).read_bytes())
    assert game in [level.game for level in found() if level.match]


def test_a_level_has_the_label_and_the_board_that_the_command_line_gives_it():
    named = match("maze", level=str(own_level("maze/drop.txt", DROP)))
    (level,) = found()
    assert (level.match.label, level.match.board_id) == (named.label, named.board_id)


@pytest.mark.parametrize(
    ("name", "content", "game", "fault"),
    [
        ("a.txt", '§******\n*A"k+E*\n*******\n', "labyrinth", "a.txt, line 1, column 1: '§' is not in the legend"),
        ("a.txt", '; Shut\n*******\n*A"k*E*\n*******\n', "labyrinth", "line 3, column 6: the exit cannot be reached"),
        ("a.txt", DROP + "*..§..*\n", "maze", "line 5, column 4"),
        ("a.txt", "length 9\n*..A..*\n*..§..*\n", "snake", "line 3, column 4"),
        ("a.txt", "length 999\n*..A..*\n", "snake", "room for a length of only 5"),
        ("a.txt", "Length: 5\n*..A..1..*\n", "snake", "portal 1 has no twin"),
        ("maze/a.txt", "*A.*\n****\n", "maze", "lost at once"),
        ("breakout/a.txt", VAULT, "breakout", "breakout/a.txt, line 3, column 2"),
        ("a.png", bytes(range(7)) * 99, None, "a.png is a binary file"),
        ("a.txt", "", "maze", "there is no board"),
        ("maze/a.txt", "." * 5000, "maze", "past the limit"),
        ("a.txt", "." * 5_000_000, None, "a.txt is larger than the limit"),
        ("slider/a.txt", DROP, None, "only if its name is one of maze, snake, breakout, labyrinth"),
        ("maze/deeper/a.txt", DROP, "maze", "maze/deeper is not an ordinary file"),
    ],
    ids=range(14),
)
def test_a_bad_file_is_listed_once_with_the_fault_of_the_game_that_it_is_most_like(name, content, game, fault):
    own_level(name, content)
    (level,) = found()
    assert (level.game, level.match) == (game, None)
    assert fault in level.fault


def test_a_large_board_is_checked_only_when_it_is_chosen():
    own_level("labyrinth/wide.txt", "A*E".ljust(110, "*") + "\n" + ("*" * 110 + "\n") * 100)
    (level,) = found()
    assert (level.is_large, level.match, level.fault) == (True, None, "")
    assert "cannot be reached" in check_level(level, REQUEST).fault


def test_a_chosen_level_is_read_again():
    path = own_level("vault.txt", VAULT)
    (level,) = found()
    path.unlink()
    assert check_level(level, REQUEST).fault


def test_a_loose_file_that_has_been_mended_may_prove_to_be_another_games():
    own_level("a.txt", DROP + "*..§..*\n")
    (level,) = found()
    own_level("a.txt", VAULT)
    assert (level.game, check_level(level, REQUEST).match.definition.name) == ("maze", "labyrinth")


def test_a_misnamed_folder_keeps_its_advice_when_it_is_checked_again():
    own_level("mazes/a.txt", DROP)
    (level,) = found()
    assert "only if its name" in check_level(level, REQUEST).fault


@on_linux
def test_a_pipe_is_not_opened_and_a_name_that_is_not_text_can_have_scores():
    own_level(os.fsdecode(b"maze/\xff\x1b[2J.txt"), DROP)
    os.mkfifo(folders.own_levels() / "pipe")
    (folders.own_levels() / "ring").symlink_to("ring")
    odd, pipe, ring = found()
    assert "not an ordinary file" in pipe.fault and ring.fault
    assert odd.name == "maze/??[2J.txt"
    scores.add(odd.match, 700)
    assert scores.best_of(odd.match) == 700


def test_the_folder_is_made_or_says_why_not():
    folders.own_levels().touch()
    assert make_folder() and found() == []
    folders.own_levels().unlink()
    assert make_folder() == "" and folders.own_levels().is_dir()
