import json
import signal
import time
from pathlib import Path

from tests.support import LEFT, OPEN_MAZE, STILL_MAZE, UP
from tests.support.maze_screen import depth


def test_a_game_killed_outright_replays_up_to_the_cut(screen, cli):
    game = screen("maze 0 --countdown 0")
    game.until(lambda: depth(game) >= 4)
    game.process.kill()
    done = cli("replay", "--last", "--headless")
    assert json.loads(done.stdout)["state"]["y"] >= 2 and "cut short" in done.stderr


def test_the_slider_takes_clicks_and_hints_and_a_hinted_game_sets_no_score(screen, cli):
    game = screen("slider --countdown 0 --board", "1 2 3 4 0 5 7 8 6")
    game.until(lambda: b"?1006h" in game.raw)
    x, y = game.until(lambda: game.find(" 5 "))
    game.send(f"\x1b[<0;{x + 2};{y + 1}M")
    game.until("1 move")
    game.send("i")
    game.until("hint: 6 up")
    game.send("i")
    game.until("(hinted)")
    game.send("r")
    game.until(lambda: "0 moves" in game.text and "(hinted)" not in game.text)
    game.send(LEFT + UP)
    game.until("(hinted)")
    assert "No scores" in cli("scores").stdout


def test_a_pad_that_cannot_be_opened_is_said_so_in_the_game(screen, pads):
    pads(locked=True).plug()
    screen(STILL_MAZE).until("cannot be opened")


def test_a_stall_of_the_machine_does_not_fast_forward(screen):
    game = screen(OPEN_MAZE + " --record tape")
    game.until(lambda: depth(game) >= 1)
    game.process.send_signal(signal.SIGSTOP)
    game.watch(0.1)
    before = depth(game)
    time.sleep(3)  # the stall, which is as long as eight falls
    game.send("q")
    game.process.send_signal(signal.SIGCONT)
    game.finish()
    assert json.loads(Path("tape").read_text(encoding="utf-8").splitlines()[-1])["result"]["state"]["y"] <= before + 2
