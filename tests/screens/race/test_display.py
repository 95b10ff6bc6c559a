"""What the panes of a race say and show."""

import pytest

from ds4maze import games
from ds4maze.engine.controls import Controls
from ds4maze.engine.game import Outcome
from ds4maze.graphics.canvas import Canvas
from ds4maze.graphics.styles import parse_style
from ds4maze.input.keys.layout import Layout
from ds4maze.input.keys.shared_keyboard import LETTER_KEYS
from ds4maze.input.pad import PlayerPad
from ds4maze.play.race.entrants import SEAT_STYLES
from ds4maze.screens.race.display import RaceDisplay
from ds4maze.screens.race.lanes import RaceClock
from ds4maze.terminal.pens import choose_pen
from ds4maze.terminal.themes import DARK_GROUNDS, LIGHT_GROUNDS, Scheme, Theme
from tests.support.race_window import RaceWindow, match_of

LONG_MS = 600_000


def test_headers_and_the_track_say_who_leads(monkeypatch):
    window = RaceWindow(monkeypatch, match_of("maze"))
    window.show()
    assert window.status.endswith("tied")
    window.play(1000, 6000)
    window.show()
    assert window.header(0).split() == ["●", "P1", "WASD", "depth", f"{window.games[0].y}/71", "2nd"]
    assert window.header(1).split() == ["▲", "P2", "computer,", "easy", "depth", f"{window.games[1].y}/71", "1st"]
    assert window.status.index("●") + 1 < window.status.index("▲")
    assert window.status.endswith("P2 leads")


def test_a_race_for_points_shows_the_scores_and_the_time_left(monkeypatch):
    window = RaceWindow(monkeypatch, match_of("breakout"))
    window.play(9000, 100)
    window.show(RaceClock(9000, 120_000))
    assert "1:51 left" in window.status and window.status.endswith("P1 leads")
    assert f"score {window.games[0].score()} " in window.header(0)
    window.show(RaceClock(117_500, 120_000))
    assert f"3 s left!  score {window.games[0].score()} " in window.header(0)


@pytest.mark.parametrize("name", games.GAMES)
def test_the_countdown_says_how_to_win_and_names_only_the_seats_own_keys(monkeypatch, name):
    window = RaceWindow(monkeypatch, match_of(name))
    window.console.player.keyboard.layout = Layout(LETTER_KEYS, lambda: False)
    window.show(running=False, countdown_s=2.5)
    assert "wins." in window.status
    assert "Get ready: 3" in window.text(0) and "Get ready: 3" in window.text(1)
    assert ("A/D" in window.text(0) or "WASD" in window.text(0)) and "A/D" not in window.text(1)
    assert "undo" not in window.text(0)
    window.display.say_go()
    window.show()
    assert "GO!" in window.header(0) and "Get ready" not in window.text(0)
    window.show(after_s=1)
    assert "GO!" not in window.header(0)


@pytest.mark.parametrize(("name", "avatar"), [("maze", "@"), ("snake", "@"), ("labyrinth", "fill blue")])
def test_the_countdown_does_not_hide_the_start(monkeypatch, name, avatar):
    window = RaceWindow(monkeypatch, match_of(name))
    window.show(running=False, countdown_s=3)
    assert avatar in repr(window.cells(0))


def test_a_pads_header_has_a_gauge_and_its_countdown_says_how_to_hold_it(monkeypatch):
    window = RaceWindow(monkeypatch, match_of("maze"), size=(160, 48))
    monkeypatch.setattr(PlayerPad, "connected", True)
    monkeypatch.setattr(PlayerPad, "steers_by_tilt", True)
    monkeypatch.setattr(type(window.console.player.pad.grip), "controls", Controls(roll=10_000))
    window.show(running=False, countdown_s=3)
    assert "●►" in window.header(0) and "▼" in window.header(0)
    assert "►" not in window.header(1)
    assert "the pad" in window.text(0)


def test_each_pane_says_how_its_game_ended_and_the_rest_are_warned(monkeypatch):
    window = RaceWindow(monkeypatch, match_of("labyrinth"), seats=4, size=(160, 48))
    window.play(LONG_MS, 1000, 2000, 3000)
    window.games[1].end(Outcome.QUIT)
    window.games[2].end(Outcome.UNFINISHED)
    won_ms = window.games[0].now_ms
    window.show(RaceClock(won_ms + 1200, won_ms + 5000, is_decided=True))
    assert "P1 wins!" in window.text(0) and f"{won_ms / 1000:.2f} s" in window.text(0)
    assert "Left the race" in window.text(1)
    assert "Time up" in window.text(2)
    assert "4 s left" in window.status and "4 s left" in window.header(3)
    assert "left" not in window.header(0)
    assert "▲" not in window.text(3) and "■" not in window.text(3)  # those who are out have no ghost
    window.games[3].end(Outcome.UNFINISHED)
    window.show()
    assert "Time up" in window.text(3)


def test_nobody_wins_a_race_for_points_while_another_could_beat_them(monkeypatch):
    window = RaceWindow(monkeypatch, match_of("snake"))
    window.play(20_000, 100)
    window.games[0].end(Outcome.LOST)
    window.show()
    assert "You " in window.text(0) and window.status.endswith("P1 leads")
    window.games[1].end(Outcome.LOST)
    window.show()
    assert "P1 wins!" in window.text(0) and window.status.endswith("P1 wins")


@pytest.mark.parametrize(
    ("graphics", "animation", "waits"), [("blocks", True, True), ("blocks", False, False), ("text", True, False)]
)
def test_the_winners_moment_is_short_and_only_with_animation(monkeypatch, graphics, animation, waits):
    window = RaceWindow(monkeypatch, match_of("labyrinth"), graphics=graphics, animation=animation)
    window.show()
    window.play(LONG_MS, 0)
    window.show()
    assert (window.display.ending_left_ms > 1000) == waits
    window.show(after_s=2.3)
    assert window.display.ending_left_ms == 0
    assert bool(window.fake.times_of_art("WINNER")) == waits


@pytest.mark.parametrize("graphics", ["text", "blocks"])
@pytest.mark.parametrize("name", ["maze", "labyrinth"])
def test_rivals_show_by_their_marks_and_never_over_the_player(monkeypatch, name, graphics):
    window = RaceWindow(monkeypatch, match_of(name), graphics=graphics)
    window.show(running=False)
    assert "▲" not in window.text(0) and "●" not in window.text(1)
    window.play(1800, 2600)
    window.show(running=False)
    assert "▲" in window.text(0) and "●" not in window.text(0)
    assert "●" in window.text(1) and "▲" not in window.text(1)


def test_in_ascii_a_seats_mark_is_its_number(monkeypatch):
    window = RaceWindow(monkeypatch, match_of("maze"))
    window.console.session.new_canvas = lambda: Canvas(80, 24, ascii_only=True)
    window.play(1800, 2600)
    window.show()
    assert "2" in window.text(0) and "1" in window.text(1)
    assert "●" not in "".join(window.canvas.lines())


@pytest.mark.parametrize("name", ["", "x" * 200, "日本語\x1b[2J"])
def test_any_name_leaves_the_figures_and_the_place(monkeypatch, name):
    match = match_of("maze")
    window = RaceWindow(monkeypatch, match)
    window.display = RaceDisplay(window.console, match, [lane._replace(name=name) for lane in window.lanes])
    window.play(6000, 0)
    window.show(RaceClock(0, label="x4"))
    assert "depth" in window.header(0) and window.header(0).endswith("1st")
    assert window.header(0).isprintable()
    assert window.status.endswith("x4")


@pytest.mark.parametrize("grounds", [DARK_GROUNDS, LIGHT_GROUNDS])
@pytest.mark.parametrize("theme", [Theme.AUTO, Theme.COLOUR_BLIND])
def test_the_seats_have_colours_and_marks_of_their_own(theme, grounds):
    pens = {choose_pen(parse_style(f"ink on {seat.colour}"), Scheme(theme, grounds), 256) for seat in SEAT_STYLES}
    assert len(pens) == len({seat.mark for seat in SEAT_STYLES}) == len(SEAT_STYLES)
