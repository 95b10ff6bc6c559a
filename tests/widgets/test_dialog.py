from unittest.mock import Mock

import pytest

from ds4maze.engine.actions import Action
from ds4maze.graphics.canvas import Canvas
from ds4maze.input.event_queue import EventQueue
from ds4maze.input.events import Event
from ds4maze.storage.settings import Settings
from ds4maze.widgets.asking import ask, draw_dialog
from ds4maze.widgets.box import Line
from ds4maze.widgets.dialog import Dialog, Heading
from ds4maze.widgets.icons import Icon
from ds4maze.widgets.plain_dialog import draw_plain_dialog
from tests.support.fake_console import FakeConsole


def test_a_held_direction_moves_the_selection_once():
    console = Mock(settings=Settings(), player=EventQueue().add_player(Settings()))
    console.wait.side_effect = [Event(Action.RIGHT), Event(Action.RIGHT, repeat=True), Event(Action.ACT)]
    assert ask(console, Dialog([], {"a": 1, "b": 2, "c": 3}, {}), draw_behind=Mock()) == 2


@pytest.mark.parametrize(
    ("canvas", "has_figure"),
    [
        (Canvas(80, 24), True),
        (Canvas(80, 24, ascii_only=True), False),
        (Canvas(40, 24), False),
        (Canvas(80, 12), False),
    ],
)
def test_the_figure_is_left_out_before_any_words_are(canvas, has_figure):
    words = "Score 12.34 s: a new best!"
    draw_plain_dialog(canvas, Dialog([Line(words)], {"Again": 1}, {}, title="You win!", score=Heading("12.34")), 0)
    text = "\n".join(canvas.lines())
    assert words in text and "You win!" in text and "[Again]" in text
    assert ("█" in text) == has_figure


@pytest.mark.parametrize("size", [(80, 24), (200, 55)])
def test_a_button_with_no_icon_is_drawn_all_the_same(monkeypatch, size):
    console, canvas = FakeConsole(monkeypatch, size=size).console, Canvas(*size)
    dialog = Dialog([Line("Well?")], {"Stay": 1, "Leave": 2}, {}, icons={1: Icon.PLAY})
    draw_dialog(console, canvas, dialog, 0, draw_behind=Mock())
    text = "\n".join(canvas.lines())
    assert "Stay" in text and "Leave" in text
