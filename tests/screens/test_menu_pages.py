import re
import time
from calendar import timegm
from random import Random
from threading import Event

import pytest

from ds4maze import games
from ds4maze.engine.campaign import Medal
from ds4maze.play import own_levels
from ds4maze.play.options import PlayOptions
from ds4maze.renderers.blocks import BlocksRenderer
from ds4maze.screens import watching_page
from ds4maze.screens.menu import ITEMS
from ds4maze.storage import folders, scores
from tests.support import DOWN, ENTER, ESC, LEFT, RIGHT, UP
from tests.support.menus import (
    DROP,
    PRESS_GAP_S,
    VAULT,
    FakeMenu,
    earn,
    keys_to_open,
    own_level,
    play_live,
    presses_to_open,
)
from tests.support.playing import match
from tests.support.runs import open_maze
from tests.support.scenes import DARK, LIGHT

SMALLEST = (40, 12)
PAGES = ("daily", "scores", "replays", "levels")


def words_in(text):
    return " ".join(text.split())


# The map.


def test_the_map_opens_where_the_player_left_off_and_plays_only_open_stages(monkeypatch):
    earn("maze", Medal.GOLD, Medal.BRONZE)
    menu = FakeMenu(monkeypatch, "lrxllx")
    assert menu.run().stage.number == 2
    assert menu.times_of("finish stage 3 first")
    assert "1.00 s faster for silver" in menu.text and "4/60 stars" in menu.text


def test_a_game_returns_to_the_map_with_its_new_medal_and_back_returns_to_its_game(monkeypatch):
    menu = FakeMenu(monkeypatch, "dlxo")
    played = menu.run()
    earn("snake", Medal.SILVER)
    shown = len(menu.frames)
    menu.run(played)
    first = "\n".join(menu.frames[shown][1].lines())
    assert "[ 1]" in first and "★★·" in first and "for gold" in first
    assert "► Snake" in menu.text


@pytest.mark.parametrize("size", [SMALLEST, (80, 24)])
@pytest.mark.parametrize("game", games.GAMES)
def test_every_stage_comes_into_sight_with_its_world_title_and_targets(monkeypatch, game, size):
    campaign = games.load(game).campaign
    menu = FakeMenu(monkeypatch, "d" * ITEMS.index(game) + "l" + "r" * len(campaign.stages), size=size)
    menu.run()
    for stage in campaign.stages:
        text = next(text for _, frame in menu.frames if f"[{stage.number:2}]" in (text := "\n".join(frame.lines())))
        assert all(words in text for words in (campaign.world_of(stage).name, stage.title, "Silver", "Gold", "back"))


@pytest.mark.parametrize(("size", "palette"), [(SMALLEST, DARK), ((80, 24), LIGHT), ((200, 55), DARK)])
def test_the_map_as_art_has_every_stage_and_comes_to_rest(monkeypatch, size, palette):
    earn("maze", Medal.SILVER, Medal.BRONZE)
    menu = FakeMenu(monkeypatch, "lu", renderer=BlocksRenderer(palette, true_colour=False), size=size)
    menu.run()
    details = [sprite.art.details for _, scene in menu.scenes for sprite in scene.sprites if sprite.art]
    plates = [plate for each in details if each and isinstance(each[-1], tuple) for plate in each[-1]]
    discs = {each[:3] for each in details + plates if isinstance(each, tuple)}
    assert {(1, Medal.SILVER, True), (3, None, True), (4, None, False), (20, None, False)} <= discs
    assert games.load("maze").campaign.worlds[-1].name in menu.text
    assert not menu.frames[-1][1].moving


def test_the_small_map_numbers_every_stage_and_marks_only_the_selected_one(monkeypatch):
    earn("maze", Medal.GOLD, Medal.BRONZE)
    menu = FakeMenu(monkeypatch, "lr", renderer=BlocksRenderer(LIGHT, true_colour=False), palette=LIGHT)
    menu.run()
    rows = menu.frames[-1][1].rows[1:-1]
    text = "\n".join(line[:38] for line in menu.text.split("\n")[1:-1])
    assert re.findall(r"(?<![\d/])\d+(?![\d/])", text) == [str(number) for number in range(1, 21)]
    assert re.findall(r"►\s*(\d+)\s*◄", text) == ["4"] and re.search(r"★★★ +★·· +new", text)
    tones = {tone for row in rows[:15] for _, style in row[39:] for tone in re.findall(r"#(\w{6})", style)}
    assert len(tones) > 2 and all(tone == tone[:2] * 3 for tone in tones)  # the locked stage is pictured in greys


def test_the_smallest_map_names_all_four_directions(monkeypatch):
    menu = FakeMenu(monkeypatch, "l", size=SMALLEST)
    menu.run()
    assert "←/→/↑/↓ move  Enter play  Esc back" in menu.text


# The lists.


def test_scores_have_their_medals_every_tab_and_a_margin_but_no_seed_for_a_stage(monkeypatch):
    earn("maze", Medal.GOLD)
    played = match("maze", stage=1)
    scores.add(played, played.stage.gold)
    scores.add(played, played.stage.silver)
    menu = FakeMenu(monkeypatch, presses_to_open("scores") + "x")
    menu.run()
    text = "\n".join([frame for _, frame in menu.frames if "[Maze]" in "".join(frame.lines())][-1].lines())
    assert "Labyrinth" in text and re.search(r"★★·  [\d-]{10} │", text)
    assert "TEN BEST" in menu.text and "★★★" in menu.text and "Seed" not in menu.text


def test_the_daily_page_changes_at_midnight_and_a_press_plays_the_new_board(monkeypatch):
    midnight_s = timegm((2026, 2, 1, 0, 0, 0))
    scores.add(open_maze()._replace(label="difficulty 25", seed=20260131), 31_000)
    menu = FakeMenu(monkeypatch, presses_to_open("daily") + "dx")
    monkeypatch.setattr("time.time", lambda: midnight_s - 2.2 + menu.seconds)
    chosen = menu.run()
    assert (chosen.definition.name, chosen.seed) == ("snake", 20260201)
    assert menu.times_of("31.00 s") == menu.times_of("2026-01-31") != []
    assert menu.times_of("2026-02-01")[0] == pytest.approx(2.2, abs=0.01)


@pytest.mark.parametrize("size", [SMALLEST, (80, 24)])
@pytest.mark.parametrize(
    ("item", "words"), [("scores", "No scores in Maze yet"), ("replays", "No replays yet"), ("levels", "No levels yet")]
)
def test_an_empty_list_says_so_and_ignores_presses_but_for_back(screen, item, words, size):
    menu = screen("--input keyboard", size=size)
    menu.until("Maze")
    menu.send(keys_to_open(item))
    menu.until(lambda: words in menu.text and "Esc back" in menu.text)
    if item == "levels":
        assert folders.own_levels().is_dir() and str(folders.own_levels()) in "".join(menu.text.split())
    menu.send(DOWN + UP + ENTER + RIGHT + LEFT + "u" + ESC)
    menu.until(f"► {item.capitalize()}")


@pytest.mark.parametrize("size", [SMALLEST, (80, 24), (200, 55)])
@pytest.mark.parametrize("item", PAGES)
def test_every_list_can_be_drawn_as_art_with_its_keys(monkeypatch, item, size):
    play_live(open_maze())
    own_level("vault.txt", VAULT)
    menu = FakeMenu(monkeypatch, presses_to_open(item), renderer=BlocksRenderer(DARK, True), size=size)
    menu.run()
    assert "Esc back" in menu.text and item.upper() in menu.text


def test_thousands_of_best_runs_scroll_and_only_those_in_sight_are_read(monkeypatch):
    content = play_live(open_maze()).read_bytes()
    for number in range(2999):
        (folders.best_runs() / f"maze-{number}-500.jsonl").write_bytes(content)
    read, summarise = [], watching_page.summarise
    monkeypatch.setattr(watching_page, "summarise", lambda path: read.append(path) or summarise(path))
    menu = FakeMenu(monkeypatch, presses_to_open("replays") + "ru")
    menu.run()
    assert "▲ 3000 of 3000" in menu.text and "► Maze" in menu.text
    assert len(read) < 50


def test_bad_recordings_are_shown_as_such_and_never_end_the_program(screen):
    play_live(open_maze()).write_text("")
    broken = play_live(open_maze())
    header, *rest = broken.read_text().splitlines(keepends=True)
    broken.write_text("".join([header, "junk\n", *rest]))
    drifting = play_live(open_maze())
    drifting.write_text(drifting.read_text().replace('"score":500', '"score":400'))
    menu = screen("--input keyboard")
    menu.until("Maze")
    menu.send(keys_to_open("replays"))
    menu.until("0.40 s")
    for keys, fault in (
        (ENTER, "the replay drifts at 0.500 s"),
        (DOWN + ENTER, "line 2 is"),
        (DOWN + ENTER, "is empty"),
    ):
        menu.send(keys)
        menu.until(fault)
    assert menu.text.count(" damaged  ") == 2
    menu.send("q")
    assert menu.finish() == 0


def test_own_levels_show_their_faults_and_are_read_afresh(screen):
    path = own_level("vault.txt", VAULT.replace("k", "§"))
    menu = screen("--input keyboard --countdown 600", size=SMALLEST)
    menu.until("Maze")
    menu.send(keys_to_open("levels"))
    menu.until(lambda: "vault.txt, line 3, column 4: '§' is not in the legend" in words_in(menu.text))
    path.write_text(VAULT)
    menu.send(ENTER)
    menu.until("The Vault")
    menu.send(ESC)
    menu.until("► Levels")
    own_level("maze/drop.txt", DROP)
    menu.send(ENTER)
    menu.until("► maze/drop.txt")
    menu.until("vault.txt")
    menu.send(DOWN + ENTER)
    menu.until("Get ready")
    menu.send(ESC)
    menu.until("[Menu]")
    menu.send(ENTER)
    menu.until("► vault.txt")


def test_back_answers_while_a_level_is_being_checked(monkeypatch):
    may_finish = Event()
    monkeypatch.setattr(own_levels, "_checked", lambda *_: may_finish.wait(20) and own_levels.OwnLevel(path, None))
    path = own_level("vault.txt", VAULT)
    menu = FakeMenu(monkeypatch, presses_to_open("levels") + "o")
    menu.run()
    may_finish.set()
    assert menu.times_of("Reading the folder") and "► Levels" in menu.text


def test_all_of_the_menu_is_worked_from_the_pad_alone(screen, pads):
    earn("maze", Medal.GOLD)
    play_live(open_maze())
    own_level("maze/drop.txt", DROP)
    pad = pads().plug()
    menu = screen("--countdown 0")
    menu.until("75%")
    pad.wait_for_reports(125)  # half a second by the pad's clock, in which its neutral pitch is taken

    def press(buttons, seen):
        for button in buttons.split():
            pad.press(button)
        menu.until(seen)

    def flick(seen, **tilt):
        vars(pad).update(tilt)
        menu.until(seen)
        pad.roll = pad.pitch = 0
        pad.wait_for_reports(75)  # it is level again, which arms the next step

    def leave_game(seen):
        menu.until("pause")
        press("circle", "[Menu]")
        press("cross", seen)

    flick("[ 2]", roll=-20)
    assert "Cross play" in menu.text and "Circle back" in menu.text
    flick("[ 3]", roll=20)
    press("left left cross", "depth")
    leave_game("[ 1]")
    press("circle right", "Free play")
    press("right", "◄ 30 ►")
    press("circle up left left up", "► Daily")
    press("cross", time.strftime("%Y-%m", time.gmtime()))
    flick("► Snake", pitch=-20)
    press("down cross", "0 moves")
    leave_game("► Slider")
    press("circle down cross", "[Slider]")
    press("left left", "0.50 s")
    press("cross", "TEN BEST")
    press("cross", "replay: won")
    press("circle", "TEN BEST")
    press("circle", "SCORES")
    press("circle down cross", "[Recent]")
    press("right", "[Best]")
    press("cross", "replay: won")
    press("circle", "[Best]")
    press("circle down cross", "The Drop")
    press("cross", "Again")
    menu.watch(0.6)  # the result ignores presses at first
    press("circle", "► maze/drop.txt")
    menu.until("Best 0.70 s")
    press("circle down down", "► Quit")
    pad.press("cross")
    assert menu.finish() == 0


@pytest.mark.parametrize(("seed", "size"), [(1, SMALLEST), (2, (73, 19)), (3, (101, 31))])
def test_random_presses_never_raise(monkeypatch, seed, size):
    earn("labyrinth", Medal.GOLD, Medal.BRONZE)
    play_live(open_maze())
    own_level("drop.txt", DROP)
    own_level("bad.txt", "§")
    presses = "".join(Random(seed).choices("udlrxo", weights=(2, 4, 2, 2, 3, 2), k=150))
    menu = FakeMenu(monkeypatch, presses, PlayOptions(seed=seed if seed == 3 else None), size=size)
    played = None
    while menu.seconds < PRESS_GAP_S * len(presses):
        played = menu.run(played)
