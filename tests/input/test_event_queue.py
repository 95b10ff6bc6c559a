import pytest

from ds4input.pads import PadStatus
from ds4maze.engine.actions import Action
from ds4maze.input.event_queue import EventQueue
from ds4maze.input.events import NO_EVENT, Change, Event
from ds4maze.storage.settings import Settings
from ds4maze.terminal.keys import Key
from tests.support.players import connect, drain, sample


@pytest.fixture
def queue():
    """It has two players, and the second has roll inverted."""
    queue = EventQueue()
    queue.add_player(Settings())
    queue.add_player(Settings(invert_roll=True))
    return queue


@pytest.mark.parametrize("timeout_s", [0, -1])
def test_with_nothing_to_say_it_gives_no_event(queue, timeout_s):
    assert not queue.busy
    assert queue.wait(timeout_s) == NO_EVENT


def test_events_come_in_order_and_say_which_player_they_are_from(queue):
    first, second = queue.players
    queue.handle_terminal_input = second.keyboard.handle_key
    connect(second)
    connect(first)
    first.pad.on_sample(sample(0, buttons=["cross"]))
    queue.post(Key("p"))
    second.pad.on_sample(sample(0, buttons=["left"]))
    first.pad.on_status(PadStatus())
    assert drain(queue) == [
        Event(Change.PAD_FOUND, 1),
        Event(Change.PAD_FOUND, 0),
        Event(Action.ACT, 0),
        Event(Action.PAUSE, 1),
        Event(Action.LEFT, 1),
        Event(Change.PAD_LOST, 0),
    ]


def test_two_presses_in_one_sample_are_two_events(queue):
    queue.players[0].pad.on_sample(sample(0, buttons=["cross", "left"]))
    assert drain(queue) == [Event(Action.ACT, 0), Event(Action.LEFT, 0)]


def test_each_player_has_their_own_tilt_and_settings(queue):
    for player, roll in zip(queue.players, (20, 30), strict=True):
        connect(player)
        player.pad.on_sample(sample(0, roll))
    drain(queue)
    assert [player.controls.roll for player in queue.players] == [200, -300]
