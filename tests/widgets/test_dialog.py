from unittest.mock import Mock

from ds4maze.engine.actions import Action
from ds4maze.input.event_queue import EventQueue
from ds4maze.input.events import Event
from ds4maze.storage.settings import Settings
from ds4maze.widgets.dialog import Dialog, ask


def test_a_held_direction_moves_the_selection_once():
    console = Mock(settings=Settings(), player=EventQueue().add_player(Settings()))
    console.wait.side_effect = [Event(Action.RIGHT), Event(Action.RIGHT, repeat=True), Event(Action.ACT)]
    assert ask(console, Dialog([], {"a": 1, "b": 2, "c": 3}, {}), draw_behind=Mock()) == 2
