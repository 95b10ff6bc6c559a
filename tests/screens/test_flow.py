import json
from pathlib import Path

from tests.support import DOWN, ENTER, LEFT
from tests.support.maze_screen import SHORT_MAZE, play


def test_a_live_game_is_scored_and_kept_and_its_best_is_raced(screen, cli, headless):
    assert "1.75 s: a new best!" in play(screen).text
    assert headless("replay", "--last")["score"] == 1750
    game = screen(SHORT_MAZE)
    game.until("depth")
    game.send(LEFT + DOWN * 2)
    game.until(lambda: "s ahead" in game.text and "░░" in game.text)
    game.until("a new best!")
    assert "Best " in play(screen).text
    (best,) = json.loads(cli("scores", "--json").stdout)
    assert (best["game"], best["options"], best["plays"]) == ("maze", "difficulty 0, 9x6", 3)
    assert headless("replay", best["recording"])["score"] == best["score"] < 1750
    assert "difficulty 0, 9x6" in cli("scores").stdout


def test_the_autopilot_sets_no_score_and_later_games_get_files_of_their_own(screen, home):
    game = play(screen, line="maze --size 9x6 --countdown 0 --input autopilot --speed 9 --record tape.jsonl")
    game.send(ENTER)
    game.until(lambda: Path("tape-2.jsonl").exists())
    assert not list(home.iterdir())


def test_countdown_help_and_the_result_screen(screen):
    game = screen("maze 0 --size 9x4 --seed 5 --countdown 30")
    game.until("Get ready")
    game.send("?")
    game.until("Help: maze")
    game.send("p")  # a second "?" might come just when a held key would repeat
    game.until("Get ready")
    game.send(ENTER + DOWN * 3)
    game.until("You win")
    game.until(lambda: all(button in game.text for button in ("[Next]", "Again", "Quit")))
    game.send(ENTER + ENTER)
    game.until("difficulty 5, 9x4")


def test_a_game_is_worked_from_the_pad_alone(screen, pads):
    pad = pads().plug()
    game = screen("--countdown 0")
    game.until("75%")
    pad.wait_for_reports(125)  # half a second by the pad's clock, in which its neutral pitch is taken
    for pitch, blurb in ((-20, "Eat, grow"), (20, "Fall through")):
        pad.pitch = pitch
        game.until(blurb)
        pad.pitch = 0
        pad.wait_for_reports(75)  # it is level again, which arms the next step
    for button, seen in (("cross", "depth"), ("options", "[Resume]"), ("right", "[Restart]"), ("left", "[Resume]")):
        pad.press(button)
        game.until(seen)
    pad.press("left")
    game.until("[Quit]")
    pad.press("cross")
    assert game.finish() == 0
