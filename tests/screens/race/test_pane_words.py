"""What the panes of a race say about losses, leads, the last seconds and their keys, and what they hide."""

import pytest

from ds4maze.engine.game import Outcome
from ds4maze.games.maze.view import MISSED_WAY
from ds4maze.graphics.styles import parse_style
from ds4maze.input.keys.layout import AZERTY, Layout, with_letters
from ds4maze.input.keys.shared_keyboard import LETTER_KEYS
from ds4maze.screens.race.display import RaceDisplay
from ds4maze.screens.race.lanes import RaceClock
from ds4maze.storage.key_bindings import DEFAULT_KEYS
from tests.support.race_window import RaceWindow, match_of


def lose(window, seat):
    """Nobody steers that seat's game any more. In a maze that may only leave it standing on a wall."""
    window.games[seat].advance(600_000)
    if not window.games[seat].outcome:
        window.games[seat].end(Outcome.LOST)
    assert window.games[seat].outcome is Outcome.LOST


@pytest.mark.parametrize("graphics", ["text", "blocks"])
@pytest.mark.parametrize("options", [{}, {"stage": 10}])
def test_a_lost_maze_does_not_show_the_others_the_way(monkeypatch, options, graphics):
    window = RaceWindow(monkeypatch, match_of("maze", **options), graphics=graphics)
    lose(window, 0)
    window.show()
    window.show(after_s=2)
    assert "dots" in window.display.boards[0].view.verdict().detail  # there was a way to show
    assert not any(sprite.look == MISSED_WAY for _, scene in window.fake.scenes for sprite in scene.sprites)
    assert "dots" not in window.text(0)


@pytest.mark.parametrize(("name", "why"), [("maze", "Stuck!"), ("snake", "You hit the wall"), ("breakout", "of balls")])
def test_the_plate_says_why_a_player_is_out(monkeypatch, name, why):
    window = RaceWindow(monkeypatch, match_of(name))
    lose(window, 0)
    window.show()
    assert why in window.text(0) and "lose" not in window.text(0)


def test_one_who_is_out_of_a_race_to_the_finish_does_not_lead_while_others_play(monkeypatch):
    window = RaceWindow(monkeypatch, match_of("maze"), seats=3, size=(160, 48))
    window.play(0, 6000, 0)
    window.games[1].end(Outcome.LOST)
    window.show()
    assert window.status.endswith("tied") and "1st" not in window.header(1)
    window.play(2000, 6000, 0)
    window.show()
    assert window.status.endswith("P1 leads") and window.header(0).endswith("1st")
    assert window.status.index("■") < window.status.index("●") < window.status.index("x")
    window.games[0].end(Outcome.LOST)
    window.show()
    assert window.status.endswith("P3 leads")
    window.games[2].end(Outcome.LOST)
    window.show()
    assert window.status.endswith("P2 wins") and window.header(1).endswith("1st")


def test_the_track_of_a_race_for_points_has_no_finish(monkeypatch):
    window = RaceWindow(monkeypatch, match_of("breakout"))
    window.play(9000, 100)
    window.show()
    assert "║" not in window.status and "●·····" in window.status
    assert window.status.index("▲") + 5 < window.status.index("●")


def test_a_tie_has_the_same_word_at_the_end(monkeypatch):
    window = RaceWindow(monkeypatch, match_of("snake"))
    lose(window, 0)
    lose(window, 1)
    window.show()
    assert window.status.endswith("tied")


@pytest.mark.parametrize("graphics", ["blocks", "pixels"])
def test_the_last_seconds_flash_in_the_header_and_leave_its_colour_and_the_board(monkeypatch, graphics):
    window = RaceWindow(monkeypatch, match_of("breakout"), graphics=graphics)
    window.show(RaceClock(0, 120_000))
    board = window.cells(0), window.picture(0).tobytes()
    warnings = set()
    for left_ms in (3000, 2000):
        window.show(RaceClock(0, left_ms))
        assert (window.cells(0), window.picture(0).tobytes()) == board
        grounds = [parse_style(window.canvas.style_at(x, 1)).background for x in range(window.layout.header_cols)]
        assert grounds.count("blue") > 0.7 * len(grounds)
        warnings |= set(grounds) - {"blue"}
    assert len(warnings) == 2


@pytest.mark.parametrize(
    ("game", "name", "keys", "advice"),
    [
        ("slider", "WASD", LETTER_KEYS, "WASD slide"),
        ("slider", "WASD", DEFAULT_KEYS, "WASD slide"),
        ("slider", "arrows", DEFAULT_KEYS, "Arrows slide"),
        ("snake", "ZQSD", with_letters(DEFAULT_KEYS, AZERTY), "ZQSD turn"),
        ("maze", "WASD", DEFAULT_KEYS, "A/D step  S dive"),
        ("breakout", "WASD", DEFAULT_KEYS, "A/D move  Space serve"),
        ("snake", "WASD", {action: keys[:1] for action, keys in DEFAULT_KEYS.items()}, "Arrows turn"),
    ],
)
def test_the_countdown_names_the_keys_as_the_header_does(monkeypatch, game, name, keys, advice):
    match = match_of(game)
    window = RaceWindow(monkeypatch, match)
    window.console.player.keyboard.layout = Layout(keys, lambda: False)
    window.display = RaceDisplay(window.console, match, [lane._replace(name=name) for lane in window.lanes])
    window.show(running=False, countdown_s=3)
    assert advice in window.text(0)
