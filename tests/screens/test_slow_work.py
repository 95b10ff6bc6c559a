"""Keys are answered while slow work goes on. Here that work waits for a file, so no test depends on speed."""

import re
import sys
from pathlib import Path

import pytest

from tests.support import AVATAR, ENTER, STILL_MAZE
from tests.support.image_screen import ImageScreen
from tests.support.menus import keys_to_open

GENERATE = "ds4maze.games.maze.generate.maze"
HELD_UP = """
import os, pkgutil, sys, threading, time
from ds4maze.__main__ import main

module, name = sys.argv.pop(1).rsplit(".", 1)
owner = pkgutil.resolve_name(module)
function = getattr(owner, name)

def held_up(*arguments):
    is_aside = threading.current_thread() is not threading.main_thread()
    while os.path.exists("hold") or (is_aside and os.path.exists("hold-aside")):
        time.sleep(0.01)
    return function(*arguments)

setattr(owner, name, held_up)
sys.exit(main())
"""


@pytest.fixture
def held_up(terminal):
    """Runs the program with a function that does not return while the file `hold` exists.

    The file `hold-aside` holds it only on threads other than the main one.
    """
    return lambda name, line, **options: terminal([sys.executable, "-c", HELD_UP, name, *line.split()], **options)


@pytest.mark.parametrize("graphics", ["pixels", "blocks"])
def test_keys_answer_and_no_game_time_passes_while_a_picture_is_painted(held_up, graphics):
    Path("hold-aside").touch()
    painting = "ds4maze.graphics.brush.Brush.__init__"
    game = held_up(painting, f"maze 0 --countdown 0 --graphics {graphics}", images=ImageScreen())
    game.until("q quit")
    game.watch(1.5)
    assert "depth 0/" in game.text and game.images.is_empty and "▄" not in game.text
    game.send("q")
    assert game.finish() == 0 and game.restored


@pytest.mark.parametrize("line", ["maze 0", "maze 0 --players 4 --input autopilot"])
def test_a_slow_first_picture_in_blocks_shows_once_it_is_painted(held_up, line):
    Path("hold").touch()
    game = held_up("ds4maze.renderers.blocks_tiles.paint_tiles", f"{line} --countdown 30 --graphics blocks")
    game.until("Get ready")
    game.watch(0.5)
    assert "▄" not in game.text
    Path("hold").unlink()
    game.until("▄")


def test_quit_answers_while_the_computer_gets_its_head_start(held_up):
    Path("hold").touch()
    race = held_up("ds4maze.play.race.rehearsal.Rehearsal._work", "maze --players 2 --input autopilot")
    race.until("Setting up the board")
    race.send("q")
    assert race.finish() == 0 and race.restored


def test_a_slow_first_board_shows_progress_and_then_plays(held_up):
    Path("hold").touch()
    game = held_up(GENERATE, STILL_MAZE)
    game.until("Setting up the board: 1 s")
    Path("hold").unlink()
    game.until(AVATAR)


def test_quit_answers_while_the_first_board_is_made(held_up):
    Path("hold").touch()
    game = held_up(GENERATE, STILL_MAZE)
    game.until("Setting up the board")
    game.send("q")
    assert game.finish() == 0 and game.restored


def test_a_fault_that_is_slow_to_find_is_there_to_read_after_the_screen(held_up):
    Path("hold").touch()
    game = held_up("ds4maze.storage.level_files.load_level", "maze --level gone.txt")
    game.until("Setting up the board")
    Path("hold").unlink()
    assert game.finish() == 2 and game.restored
    assert b"gone.txt: no such file" in game.raw.rpartition(b"?1049l")[2]


def test_a_headless_game_clears_its_progress_line_when_the_player_gives_up(held_up):
    Path("hold").touch()
    game = held_up(GENERATE, "maze --headless --input autopilot")
    game.until("Ctrl-C quits")
    game.send("\x03")
    assert game.finish() == 130 and "Setting up" not in game.text


def waiting_for_the_next_board(held_up):
    game = held_up(GENERATE, "maze 0 --size 5x2 --countdown 0")
    game.until("Next")
    Path("hold").touch()

    def has_begun():
        game.send(ENTER)
        game.watch(0.5)
        return "Setting up the board" in game.text

    game.until(has_begun)
    return game


def test_quit_answers_while_the_next_board_is_made(held_up):
    game = waiting_for_the_next_board(held_up)
    game.send("q")
    assert game.finish() == 0 and game.restored


def test_a_key_that_is_pressed_while_the_next_board_is_made_is_not_lost(held_up):
    game = waiting_for_the_next_board(held_up)
    game.send("p")
    game.watch(0.2)
    Path("hold").unlink()
    game.until("Resume")


@pytest.mark.parametrize("page", ["scores", "replays"])
def test_a_list_that_is_slow_to_read_says_so_and_quit_answers(held_up, page):
    Path("hold").touch()
    menu = held_up("ds4maze.storage.scores.bests", "")
    menu.until("Replays")
    menu.send(keys_to_open(page))
    menu.until(f"Reading the {page}: 1 s")
    menu.send("q")
    assert menu.finish() == 0


def test_quit_answers_while_the_lobby_makes_its_board(held_up):
    Path("hold").touch()
    lobby = held_up("ds4maze.play.race.lobby_boards.LobbyBoards.showing", "maze --players 2")
    lobby.until("q quit")
    assert "Setting up the board" in lobby.text
    lobby.send("q")
    assert lobby.finish() == 0 and lobby.restored


def test_the_first_pause_has_no_code_to_load(terminal):
    spy = "import os, sys; sys.addaudithook(lambda event, _: event == 'import' and os.write(1, b'\\0'))"
    command = [sys.executable, "-c", f"{spy}; from ds4maze.__main__ import main; main()"]
    game = terminal([*command, *STILL_MAZE.split()])
    game.until(lambda: re.search("0:0[1-9]", game.text))
    before_pause = len(game.raw)
    game.send("p")
    game.until("Resume")
    assert b"\0" in game.raw[:before_pause] and b"\0" not in game.raw[before_pause:]


THINKING_FOR_EVER = """
import itertools, sys
from ds4maze.__main__ import main
from ds4maze.engine.script import NotReady
from ds4maze.games.labyrinth import autopilot

autopilot._plan = lambda *_: itertools.repeat(NotReady.THINKING)
sys.exit(main())
"""


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ("", "The computer is thinking: 1 s"),
        ("--players 2", "The computer is thinking: 1 s"),
        ("--headless", "Playing: 1 s"),
        ("--headless --players 2", "Playing: 1 s"),
    ],
)
def test_a_long_thought_shows_progress_and_can_be_quit(terminal, options, words):
    line = f"labyrinth --input autopilot --countdown 0 {options}"
    game = terminal([sys.executable, "-c", THINKING_FOR_EVER, *line.split()])
    game.until(words)
    game.send("\x03")
    assert game.finish() == 130
