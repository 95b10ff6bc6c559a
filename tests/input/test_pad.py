from unittest.mock import Mock, call

import pytest

from ds4input import InputError
from ds4input.pads import PadStatus
from ds4maze import notices
from ds4maze.engine.actions import Action
from ds4maze.engine.controls import Controls
from ds4maze.input import pad as pad_module
from ds4maze.input.event_queue import EventQueue
from ds4maze.input.events import NO_EVENT, Change, Event
from ds4maze.input.pad import GAUGE_LAG_MS
from ds4maze.storage.settings import Settings
from tests.support import STILL_MAZE
from tests.support.maze_screen import START_COLUMN, column
from tests.support.players import connect, drain, sample


@pytest.fixture
def queue():
    return EventQueue()


@pytest.fixture
def player(queue):
    """Their pad is connected, and has lain level for the first second."""
    player = queue.add_player(Settings())
    connect(player)
    hold(player, range(0, 1000, 4))
    drain(queue)
    return player


@pytest.fixture
def reader(player, monkeypatch):
    """Stands in for the thread that reads the player's pad."""
    reader = Mock(corrupt=0)
    monkeypatch.setattr(pad_module, "load_backend", Mock())
    monkeypatch.setattr(pad_module, "Reader", Mock(return_value=reader))
    player.pad.start_search("hidapi", None, optional=False)
    return reader


def hold(player, times_ms, roll=0, buttons=()):
    for t_ms in times_ms:
        player.pad.on_sample(sample(t_ms, roll, buttons=buttons))


def turn(player, degrees):
    """Roll the pad from level in 20 ms, with a gyro that agrees."""
    for step in range(1, 6):
        player.pad.on_sample(sample(996 + 4 * step, degrees * step / 5, gyro=(0, 0, -degrees / 0.02)))


def test_a_pad_that_lies_still_never_wakes_the_main_thread(queue, player):
    hold(player, range(1000, 3000, 4))
    assert not queue.busy


def test_a_tilt_past_the_tolerance_wakes_it_at_once(queue, player):
    turn(player, 20)
    assert queue.busy


def test_a_small_tilt_does_not_wake_it_but_is_fetched_when_it_wakes(queue, player):
    turn(player, 4)
    assert not queue.busy and player.controls.roll == 0
    assert queue.wait(0) == NO_EVENT
    assert player.controls.roll == pytest.approx(40, abs=10)


def test_a_small_tilt_wakes_it_in_the_end_for_the_gauge(queue, player):
    turn(player, 4)
    hold(player, range(1020, 1020 + GAUGE_LAG_MS, 4), roll=4)
    assert queue.busy


def test_presses_that_come_faster_than_they_are_read_are_all_kept(queue, player):
    for t_ms in (1000, 1008, 1016):
        hold(player, [t_ms], buttons=["cross"])
        hold(player, [t_ms + 4])
    assert drain(queue).count(Event(Action.ACT, 0)) == 3


def test_fetching_the_tilt_does_not_swallow_a_press_that_is_on_its_way(queue, player):
    hold(player, [1000], buttons=["cross"])
    player.pad.catch_up()
    assert drain(queue) == [Event(Action.ACT, 0)]


def test_a_lost_pad_is_told_once_and_stops_steering(queue, player):
    hold(player, range(1000, 2000, 4), roll=20, buttons=["left"])
    drain(queue)
    assert player.controls.roll > 0 and player.controls.held
    player.pad.on_status(PadStatus())
    player.pad.on_status(PadStatus(problem="it cannot be opened"))
    assert drain(queue) == [Event(Change.PAD_LOST, 0), NO_EVENT]
    assert player.controls == Controls() and not player.pad.connected


@pytest.mark.parametrize(
    ("settings", "sent"),
    [(Settings(light_bar=False), call.rumble(1, 2, 3)), (Settings(rumble=False), call.light((4, 5, 6)))],
    ids=["no light", "no rumble"],
)
def test_rumble_and_light_each_follow_their_own_setting(player, reader, settings, sent):
    player.pad.apply(settings)
    player.pad.rumble(1, 2, 3)
    player.pad.light((4, 5, 6))
    assert reader.output.mock_calls == [sent]


def test_closing_warns_of_corrupt_reports(player, reader):
    reader.corrupt = 2
    player.pad.close()
    reader.close.assert_called_once()
    assert "dropped 2 corrupt reports from the pad" in notices.take_warnings()


def test_a_missing_library_is_an_error_only_if_a_pad_is_required(queue, player, monkeypatch):
    monkeypatch.setattr(pad_module, "load_backend", Mock(side_effect=InputError("no library")))
    with pytest.raises(InputError, match="no library"):
        player.pad.start_search("hidapi", None, optional=False)
    player.pad.start_search("hidapi", None, optional=True)
    drain(queue)
    assert player.pad.status == PadStatus(problem="no library")


def test_real_captured_reports_steer_the_avatar_on_screen(screen, pads, captured_stream):
    _, calibration, stream = captured_stream("ds4_bt_linux_a")  # it starts with the left grip down
    pad = pads(product=0x05C4, bluetooth=True, features=[calibration])
    pad.stream = stream
    pad.plug()
    game = screen(STILL_MAZE)
    game.until("DualShock 4 v1 (Bluetooth) 95%")
    game.until(lambda: column(game) < START_COLUMN)
