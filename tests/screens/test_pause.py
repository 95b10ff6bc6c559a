import pytest

from ds4maze import games
from tests.support import AVATAR, ESC, LEFT, OPEN_MAZE, STILL_MAZE
from tests.support.maze_screen import START_COLUMN, column, depth


def test_unplugging_behind_the_help_still_pauses(screen, pads):
    pad = pads().plug()
    game = screen(STILL_MAZE)
    game.until("75%")
    game.send("?")
    game.until("Help")
    pad.unplug()
    game.until("keyboard")
    game.send("?")
    game.until("disconnected")


def test_plugging_unplugging_and_silence(screen, pads):
    game = screen("maze 0 --countdown 1 --fall-ms 60000")
    game.until("Get ready")
    game.until(lambda: "Get ready" not in game.text)
    pad = pads().plug()
    pad.roll = 20
    game.until(lambda: column(game) > START_COLUMN)
    pad.roll = 0
    game.resize(81, 24)
    game.watch(0.5)
    assert "Paused" not in game.text
    for lose, regain in (
        (pad.unplug, pad.plug),
        (lambda: setattr(pad, "silent", True), lambda: setattr(pad, "silent", False)),
    ):
        lose()
        game.until("disconnected")
        regain()
        game.until("Get ready")
        game.until(lambda: "Get ready" not in game.text)
    before = column(game)
    pad.unplug()
    game.until("disconnected")
    game.send("p" + LEFT)
    game.until(lambda: column(game) == before - 2)


@pytest.mark.parametrize("name", ["", *games.GAMES])
def test_shrinking_to_nothing_and_back(screen, name):
    game = screen(name and f"{name} --countdown 0")
    game.until("quit")
    game.resize(30, 8)
    game.until("It needs")
    for size in ((1, 1), (41, 13), (200, 60), (80, 24)):
        game.resize(*size)
        game.watch(0.15)
    game.until(lambda: "It needs" not in game.text)
    game.until("Paused" if name else "Labyrinth")
    game.send("q")
    assert game.finish() == 0


@pytest.mark.parametrize("keys", ["p", ESC, "\x1b[O"], ids=["p", "lone escape", "focus lost"])
def test_pausing_hides_the_board_and_sends_nothing_until_play_resumes(screen, keys):
    game = screen(OPEN_MAZE)
    game.until(lambda: depth(game) >= 1)
    game.send(keys)
    game.until("Paused")
    game.watch(0.2)
    paused_at = depth(game)
    assert AVATAR not in game.text and game.watch(1.2) == b""
    game.send("p")
    game.until(lambda: depth(game) > paused_at)


def test_a_pad_that_comes_back_behind_the_help_does_not_cut_the_countdown_short(screen, pads):
    pad = pads().plug()
    game = screen("slider --countdown 600")
    game.until("75%")
    pad.unplug()
    game.until("disconnected")
    game.send("?")
    game.until("Help: slider")
    pad.plug()
    game.until("75%")
    game.send("?")
    game.until("[Resume]")
    game.send("\r")
    game.until("Get ready")


def test_the_pause_names_a_spare_pad_which_takes_over_when_it_is_used(screen, pads):
    pad = pads(name="a").plug()
    game = screen(STILL_MAZE)
    game.until("75%")
    pad.unplug()
    game.until("disconnected")
    spare = pads(name="b", product=0x05C4).plug()
    game.until("Or tilt the DualShock 4 v1")
    spare.press("triangle")
    game.until(AVATAR)
