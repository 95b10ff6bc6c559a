"""Several boards at once in each renderer: that they are right, that work is shared, and that nothing leaks."""

import gc
import weakref

import pytest

from ds4maze import games
from ds4maze.engine.actions import Action
from ds4maze.input.events import Event
from ds4maze.play.race.entrants import SEAT_STYLES
from ds4maze.renderers import image_store
from ds4maze.renderers.pixels import PixelsPane
from tests.support.race_window import RaceWindow, match_of

LARGE = (160, 48)


def scenes_in(window, **how):
    """How many scenes the next frame makes."""
    before = len(window.fake.scenes)
    window.show(**how)
    return len(window.fake.scenes) - before


@pytest.mark.parametrize("graphics", ["text", "blocks", "pixels"])
@pytest.mark.parametrize("name", ["snake", "breakout", "slider"])
def test_a_pane_is_the_same_whatever_its_neighbour_does(monkeypatch, name, graphics):
    seen = []
    for others_ms in (0, 9000):
        window = RaceWindow(monkeypatch, match_of(name), graphics=graphics)
        window.play(others_ms, 0)
        window.show(running=False)
        window.play(others_ms, 700 if name == "slider" else 5000)
        window.show(running=False)
        seen.append((window.cells(1), window.picture(1).tobytes()))
        assert (window.cells(0), window.picture(0).tobytes()) != seen[-1]
    assert seen[0] == seen[1]


@pytest.mark.parametrize("graphics", ["text", "blocks", "pixels"])
@pytest.mark.parametrize("name", games.GAMES)
def test_a_40_column_pane_shows_the_boards_whole_width(monkeypatch, name, graphics):
    match = match_of(name)
    window = RaceWindow(monkeypatch, match, graphics=graphics)
    window.show()
    board, room = window.display.boards[1], window.layout.room
    columns = {tile[0] for x in range(room.cols) if (tile := board.tile_at((x, room.rows // 2)))}
    board_cols = window.fake.scenes[0][1].board.size.cols
    assert min(columns) == 0 and max(columns) == board_cols - 1


def test_pictures_stay_off_the_headers_the_dividers_and_the_bars(monkeypatch):
    window = RaceWindow(monkeypatch, match_of("maze", stage=5), 4, "pixels", LARGE)
    window.play(0, 2000, 4000, 600_000)
    for _ in range(8):
        window.show(after_s=0.1)
    assert window.layout.dividers
    assert not any(window.screen.covers(x, top + 5) for x, top in window.layout.dividers)
    assert not any(window.screen.covers(x, y) for x in range(160) for y in (0, 1, 24, 47))
    assert all(window.screen.covers(x + 20, y + 3) for x, y in window.layout.corners)


@pytest.mark.parametrize("name", ["snake", "breakout", "slider"])
def test_four_panes_send_no_more_images_than_two_of_their_size(monkeypatch, name):
    """But for the pieces in two more colours, which here are the same two."""
    monkeypatch.setattr("tests.support.race_window.SEAT_STYLES", SEAT_STYLES[:2] * 2)
    pair = RaceWindow(monkeypatch, match_of(name), 2, "pixels", (160, 25))
    first_sent = pair.show(running=False).count(b"a=t")
    four = RaceWindow(monkeypatch, match_of(name), 4, "pixels", LARGE)
    assert four.layout.room == pair.layout.room
    assert four.show(running=False).count(b"a=t") == first_sent > 0


@pytest.mark.parametrize("graphics", ["text", "blocks", "pixels"])
def test_a_pane_that_has_not_changed_is_shown_without_a_new_scene(monkeypatch, graphics):
    window = RaceWindow(monkeypatch, match_of("slider"), graphics=graphics)
    assert scenes_in(window) == 2
    before = window.cells(0), window.picture(0).tobytes()
    assert scenes_in(window) == 0
    window.play(0, 3000)
    assert scenes_in(window) == 1
    assert (window.cells(0), window.picture(0).tobytes()) == before


def test_four_moving_panes_take_turns_and_a_press_redraws_only_its_own(monkeypatch):
    window = RaceWindow(monkeypatch, match_of("snake"), 4, "blocks", LARGE)
    window.play(*[1010] * 4)
    assert scenes_in(window) == 4
    persons_board = window.fake.scenes[-1][1].board
    assert [scenes_in(window), scenes_in(window)] == [2, 2]
    assert len({id(scene.board) for _, scene in window.fake.scenes[-4:]}) == 4
    assert scenes_in(window, after_s=0.001) == 0
    window.fake._presses.append((0, Event(Action.UP, window.console.player.number)))
    window.console.wait(1)
    assert scenes_in(window, after_s=0.001) == 1
    assert window.fake.scenes[-1][1].board is persons_board


def test_while_input_waits_one_pane_has_a_turn_and_none_is_passed_over(monkeypatch):
    window = RaceWindow(monkeypatch, match_of("snake"), 4, "blocks", LARGE)
    window.play(*[1010] * 4)
    window.show()
    monkeypatch.setattr(type(window.console), "has_input_waiting", True)
    assert [scenes_in(window) for _ in range(4)] == [1, 1, 1, 1]
    assert len({id(scene.board) for _, scene in window.fake.scenes[-4:]}) == 4


def test_a_pause_hides_every_picture_and_sends_none_again(monkeypatch):
    window = RaceWindow(monkeypatch, match_of("snake"), 4, "pixels", LARGE)
    window.show(running=False)
    before = window.picture(3).tobytes()
    for _ in range(3):
        window.console.show(lambda canvas: None)
        window.send()
    assert not window.screen.placements
    assert b"a=t" not in window.show(running=False)
    assert window.picture(3).tobytes() == before


def test_rematches_free_the_panes_and_the_images_of_earlier_races(monkeypatch):
    monkeypatch.setattr(image_store, "MOST_HIDDEN_PIXELS", 0)
    made = weakref.WeakSet()
    make = PixelsPane.__init__
    monkeypatch.setattr(PixelsPane, "__init__", lambda pane, *args: (made.add(pane), make(pane, *args))[1])
    window = RaceWindow(monkeypatch, match_of("maze"), graphics="pixels")
    held = []
    for seed in range(5):
        window.start(match_of("maze", seed), 2)
        window.show(running=False)
        held.append(window.screen.pixels_held)
    gc.collect()
    assert len(made) <= 4
    assert held[-1] < 1.1 * held[0]
