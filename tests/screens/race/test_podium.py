from contextlib import suppress

import pytest

from ds4maze.engine.actions import Action
from ds4maze.engine.cues import Cue
from ds4maze.engine.game import Outcome
from ds4maze.engine.run import Run
from ds4maze.play.race.entrants import SEAT_STYLES
from ds4maze.renderers.blocks import BlocksRenderer
from ds4maze.renderers.text import TextRenderer
from ds4maze.screens.race.lanes import Lane
from ds4maze.screens.race.podium import QUIET_S, SHOWN_FOR_S, AfterRace, show_podium
from ds4maze.screens.race.podium_view import STILL_MS
from ds4maze.screens.race.podium_words import headline, placings
from ds4maze.widgets.console import Quit
from tests.support.fake_console import FakeConsole
from tests.support.lobby import await_podium
from tests.support.runs import match
from tests.support.scenes import DARK

MAZE = match("maze")
FINISHED = 60_000, Outcome.WON
MIXED = [(9000, Outcome.UNFINISHED), FINISHED, (4000, Outcome.LOST), (12_000, Outcome.QUIT)]


def lanes_of(board, endings):
    """The autopilot plays each until a time, and then it ends so if it has not already."""
    lanes = []
    for style, (until_ms, outcome) in zip(SEAT_STYLES, endings, strict=False):
        game = board.start()
        Run(game, board.definition.autopilot(game)).advance(until_ms)
        if not game.outcome:
            game.end(outcome)
        lanes.append(Lane(style, "WASD", game))
    return lanes


def shown(fake, endings=MIXED, arrives=True):
    with suppress(Quit):
        return show_podium(fake.console, MAZE, lanes_of(MAZE, endings), [2, 11, 0, 1], list(AfterRace), arrives)
    return None


@pytest.mark.parametrize("size", [(40, 12), (60, 18), (72, 20), (80, 24), (120, 36), (160, 48), (200, 55)])
@pytest.mark.parametrize("has_art", [False, True])
def test_every_place_result_win_and_button_is_in_sight_without_animation(monkeypatch, size, has_art):
    renderer = BlocksRenderer(DARK, true_colour=True) if has_art else TextRenderer()
    fake = FakeConsole(monkeypatch, renderer=renderer, size=size, animation=False)
    shown(fake)
    seen = ("P2 wins!", "1st", "4th", "◆ P4", "% of the way", "left the race", "11 wins", "[Rematch]", "Quit")
    assert [words for words in seen if not fake.times_of(words)] == []
    assert fake.times_of("1st")[0] == 0 and len(set(fake.frame_times)) == 2 and fake.heard == [Cue.WON]


@pytest.mark.parametrize(
    ("endings", "places", "words"),
    [
        (MIXED, [(1, "P2"), (2, "P4"), (3, "P1"), (4, "P3")], "P2 wins!"),
        ([FINISHED, MIXED[0], FINISHED], [(1, "P1"), (1, "P3"), (3, "P2")], "P1 and P3 win!"),
        ([FINISHED, FINISHED], [(1, "P1"), (1, "P2")], "A draw!"),
    ],
)
def test_ties_share_a_place(endings, places, words):
    found = placings(MAZE, lanes_of(MAZE, endings), [0] * len(endings))
    assert ([(each.place, each.style.name) for each in found], headline(found)) == (places, words)


def test_a_race_for_points_shows_the_scores():
    snake = match("snake")
    lanes = lanes_of(snake, [(100, Outcome.LOST), (20_000, Outcome.UNFINISHED)])
    results = [(each.result, each.detail) for each in placings(snake, lanes, [0, 1])]
    assert results == [(f"{lanes[1].game.score()} eaten", ""), ("0 eaten", "out at 0:00")]


def test_the_moment_has_one_fanfare_and_comes_to_rest(monkeypatch):
    fake = FakeConsole(monkeypatch)
    shown(fake)
    assert len({tuple(canvas.lines()) for _, canvas in fake.frames}) > 20
    assert fake.heard == [Cue.WON] and fake.frame_times[-1] < STILL_MS / 1000 + 0.2


def test_coming_back_is_still_and_silent_and_takes_a_press_at_once(monkeypatch):
    fake = FakeConsole(monkeypatch, [(0.1, Action.ACT)])
    assert shown(fake, arrives=False) is AfterRace.REMATCH
    assert not fake.heard and set(fake.frame_times) == {0}


def test_presses_left_over_from_play_choose_nothing(monkeypatch):
    mashing = [(0.1 * count, Action.ACT if count % 2 else Action.LEFT) for count in range(20)]
    fake = FakeConsole(monkeypatch, [*mashing, (3, Action.RIGHT), (3.1, Action.ACT)], renderer=TextRenderer())
    assert shown(fake) is AfterRace.LOBBY


@pytest.mark.parametrize("animation", [False, True])
@pytest.mark.parametrize("gap_s", [0.1, 0.25, 0.34, 0.5, 0.65])
def test_no_tapping_of_the_serve_key_skips_it_and_a_button_lights_once_that_ends(monkeypatch, gap_s, animation):
    taps = [(gap_s * count, Action.ACT) for count in range(1, int(5 / gap_s))]
    fake = FakeConsole(monkeypatch, taps, renderer=TextRenderer(), animation=animation)
    assert shown(fake) is None
    assert fake.times_of("[Rematch]")[0] == pytest.approx(taps[-1][0] + QUIET_S, abs=0.05)


def test_one_late_serve_does_not_skip_it(monkeypatch):
    fake = FakeConsole(monkeypatch, [(1.5, Action.ACT), (SHOWN_FOR_S + 1, Action.ACT)], renderer=TextRenderer())
    assert shown(fake) is AfterRace.REMATCH and fake.seconds == SHOWN_FOR_S + 1


def test_those_who_were_beaten_to_the_finish_are_not_said_to_have_run_out_of_time():
    details = [each.detail for each in placings(MAZE, lanes_of(MAZE, MIXED), [0] * 4)]
    assert details == ["", "at 0:12", "did not finish", "out at 0:04"]
    nobody_finished = placings(MAZE, lanes_of(MAZE, [MIXED[0], (2000, Outcome.UNFINISHED)]), [1, 0])
    assert [each.detail for each in nobody_finished] == ["", ""]


@pytest.mark.parametrize("size", [(40, 12), (80, 24), (160, 48)])
@pytest.mark.parametrize("has_art", [False, True])
@pytest.mark.parametrize(
    ("endings", "note", "is_draw"),
    [([FINISHED] * 4, "Nobody was beaten", True), ([FINISHED, *MIXED[:3]], "P1 and P3 tied", False)],
)
def test_a_tie_is_explained_and_a_draw_has_no_first_place(monkeypatch, size, has_art, endings, note, is_draw):
    renderer = BlocksRenderer(DARK, true_colour=True) if has_art else TextRenderer()
    fake = FakeConsole(monkeypatch, renderer=renderer, size=size, animation=False)
    shown(fake, endings)
    assert fake.times_of(note) and fake.times_of("Quit") and bool(fake.times_of("1st")) != is_draw


def test_it_shows_a_missing_pad_and_a_rematch_lets_another_take_the_seat(screen, plug_pads):
    first, second, spare = plug_pads(3)
    terminal = screen("maze --players 2 --input pad --countdown 0 --max-ms 300")
    await_podium(terminal)
    second.unplug()
    terminal.until("P2 dropped out")
    second.plug()
    terminal.until(lambda: "dropped out" not in terminal.text)
    second.unplug()
    terminal.until("P2 dropped out")
    first.press("cross")
    terminal.until("Waiting for a pad")
    spare.press("cross")
    terminal.until("Cross starts the race")
    assert "P2 DualShock" in terminal.text and "P3 Empty" in terminal.text


def test_any_racers_pad_works_it_and_a_bystanders_does_not(screen, plug_pads):
    _, second, bystander = plug_pads(3)
    terminal = screen("maze --players 2 --input pad --countdown 0 --max-ms 300")
    await_podium(terminal)
    bystander.press("left")
    bystander.press("cross")
    second.press("right")
    terminal.until("[Change game]")
    second.press("cross")
    terminal.until("not yet seated")
