"""Races on a pty, by keyboard and against the computer."""

import json
import re
from pathlib import Path

import pytest

from ds4maze.games import GAMES
from ds4maze.storage import kept_races
from tests.support import AUTOPILOT, DOWN, ENTER, ESC, KITTY, LEFT, RELEASED_LEFT, RELEASED_RIGHT, RIGHT
from tests.support.lobby import await_podium, start_race

TWO = "--players 2 --input keyboard --countdown 0"
STILL_RACE = f"maze 0 --size 9x3 --fall-ms 60000 {TWO}"  # nobody falls, unless they dive
SLIDER = ("slider", "--board", "1 2 3 4 5 6 7 0 8", *TWO.split())  # a move to the left solves it
IN_PLAY = "p pause"


def test_two_on_one_keyboard_each_steer_their_own_game_and_last_replays_the_race(screen, headless):
    race = screen(STILL_RACE)
    start_race(race, ENTER, " ")
    race.until(IN_PLAY)
    race.send(LEFT + "d" + "p")
    race.until("Paused")
    race.send("q")
    assert race.finish() == 0 and race.restored
    letters, arrows = headless("replay", "--last")["players"]
    assert (arrows["state"]["x"], letters["state"]["x"]) == (3, 5)
    assert arrows["outcome"] == letters["outcome"] == "quit"
    screen("replay --last").until("P2 arrows")
    (kept_races.all_races()[0] / "seats.json").unlink()
    screen("replay --last").until("P2")


def test_a_race_leaves_scores_medals_and_games_for_one_alone(screen, cli, home):
    race = screen(f"labyrinth --stage 1 --players 2 {' '.join(AUTOPILOT)} --countdown 0 --speed 50")
    await_podium(race)
    race.send("q")
    race = screen("", *SLIDER, "--max-ms", "1500")
    start_race(race, " ")
    race.until(IN_PLAY)
    race.send("a")
    await_podium(race)
    race.send("q")
    race.finish()
    assert json.loads(cli("scores", "--json").stdout) == []
    assert not any(stage["medal"] for stage in json.loads(cli("progress", "--json").stdout))
    assert [path.name for path in (home / "recordings").iterdir()] == ["races"]
    assert len(kept_races.all_races()) == 1


def test_a_rematch_is_on_a_new_board_with_files_of_its_own(screen, headless):
    race = screen(f"snake --seed 1 --max-ms 200 --record race {TWO}")
    start_race(race)
    await_podium(race)
    race.send(ENTER)
    race.until(lambda: Path("race-2-p2").exists())
    await_podium(race)
    first, second = (headless("replay", f"{name}-p1", f"{name}-p2")["players"] for name in ("race", "race-2"))
    assert first[0]["seed"] == first[1]["seed"] == 1
    assert second[0]["seed"] == second[1]["seed"] != 1


def test_a_rematch_after_a_stage_is_on_the_next_which_the_lobby_then_offers(screen):
    race = screen(f"labyrinth --stage 1 --max-ms 200 {TWO}")
    start_race(race)
    await_podium(race)
    race.send(ENTER)
    race.until(lambda: "Woodworm" in race.text and "[Rematch]" in race.text)
    await_podium(race)
    race.send(ESC)
    race.until(lambda: re.search(r"Stage +◄ 2 ►", race.text))


def test_the_restart_key_only_offers_a_restart_which_keeps_the_board(screen, headless):
    race = screen(STILL_RACE, "--record", "race")
    start_race(race)
    race.until(IN_PLAY)
    race.send("r")
    race.until("[Restart]")
    assert not Path("race-2-p1").exists()
    race.watch(0.7)
    race.send(ENTER)
    race.until(lambda: Path("race-2-p1").exists() and IN_PLAY in race.text)
    race.send("q")
    race.finish()
    assert len(headless("replay", "race-p1", "race-2-p1")["players"]) == 2


def test_a_slip_onto_q_only_pauses_two_on_one_keyboard_and_a_second_quits(screen):
    race = screen(STILL_RACE, "--countdown", "2")
    start_race(race, ENTER, " ")
    race.until("If a held key stops, press it again")
    race.until(IN_PLAY)
    race.send("q")
    race.until("[Quit]")
    race.send("q")
    assert race.finish() == 0


def test_a_race_between_computers_can_be_skipped(screen):
    race = screen(f"snake --seed 1 --players 2 --countdown 0 {' '.join(AUTOPILOT)}")
    race.until("skip to the end")
    race.send(ENTER)
    race.until("[Rematch]")


def test_presses_that_were_meant_for_the_games_do_not_end_a_pause(screen):
    race = screen(STILL_RACE)
    start_race(race, ENTER, " ")
    race.until(IN_PLAY)
    race.send("p" + RIGHT + " ")
    race.until("[Resume]")
    race.send("p")
    race.until(IN_PLAY)


def test_help_returns_to_the_race_and_the_pause_leads_to_the_lobby(screen):
    race = screen(STILL_RACE)
    start_race(race)
    race.until(IN_PLAY)
    race.send("?")
    race.until("The first to finish wins")
    race.send(ESC)
    race.until(IN_PLAY)
    race.send("p")
    race.until("[Resume]")
    race.watch(0.7)
    race.send(LEFT + LEFT + ENTER)
    race.until("starts the race")


def test_a_window_that_shrinks_pauses_the_race_and_says_what_it_needs(screen):
    race = screen(f"breakout {TWO}")
    start_race(race)
    race.until(IN_PLAY)
    race.resize(50, 20)
    cols, rows = map(int, race.until(lambda: re.search(r"needs (\d+)x(\d+)", race.text)).groups())
    race.resize(cols, rows)
    race.until("Paused at")
    race.send("p")
    race.until(IN_PLAY)


def test_once_only_the_computer_is_playing_a_press_skips_to_the_end(screen, headless):
    Path("trap.txt").write_text("*" * 9 + "\n" + "*   A   *\n" + "*** * ***\n" + "***** ***\n" * 60, encoding="utf-8")
    race = screen(f"maze --level trap.txt --fall-ms 1000 {TWO}")
    start_race(race)
    race.until(IN_PLAY)
    race.send(LEFT + DOWN)
    race.until("skip to the end")
    race.send(ENTER)
    race.until("P2 wins!", timeout_s=15)
    assert [player["outcome"] for player in headless("replay", "--last")["players"]] == ["lost", "won"]


@pytest.mark.parametrize("game", GAMES)
def test_a_race_on_screen_is_the_one_that_headless_prints(game, screen, headless):
    line = f"{game} --seed 3 --players 2 {' '.join(AUTOPILOT)} --max-ms 8000"
    race = screen(line, "--countdown", "0", "--speed", "20", "--record", "race")
    race.until("[Rematch]")
    assert "Menu" not in race.text
    assert headless("replay", "race-p1", "race-p2") == headless(*line.split())


def test_recordings_side_by_side_have_a_players_controls(screen, headless):
    headless("maze", 0, "--seed", 1, *AUTOPILOT, "--record", "whole.jsonl")
    headless("maze", 0, "--seed", 1, *AUTOPILOT, "--record", "brief.jsonl", "--max-ms", 2000)
    viewer = screen("replay whole.jsonl brief.jsonl --speed 0.01")
    viewer.until("0:00.0 / 0:24")
    assert viewer.find("whole") < viewer.find("brief")
    for keys, seen in ((" ", "paused, 0.01x"), (RIGHT * 2, "depth 28/"), (LEFT, "depth 14/")):
        viewer.send(keys)
        viewer.until(seen)
    assert "depth 5/" in viewer.text
    viewer.send(ESC)
    assert viewer.finish() == 0


def test_a_key_that_is_let_go_on_the_podium_does_not_steer_the_rematch(screen, headless):
    race = screen(STILL_RACE, "--max-ms", "2000", "--record", "race", answers=KITTY)
    race.until(lambda: b"\x1b[>31u" in race.raw)
    start_race(race, " ")
    race.until(IN_PLAY)
    race.send(RIGHT + RELEASED_RIGHT + LEFT)  # during the race, the only player has both halves
    race.until("[Rematch]")
    race.send(RELEASED_LEFT + "r")
    race.until(lambda: Path("race-2-p1").exists() and '"result"' in Path("race-2-p1").read_text(encoding="utf-8"))
    first, second = (headless("replay", name)["state"]["x"] for name in ("race-p1", "race-2-p1"))
    assert first < second == 4
