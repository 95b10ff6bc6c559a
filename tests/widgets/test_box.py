import pytest

from ds4maze.graphics.canvas import Canvas
from ds4maze.widgets.box import Line, draw_box


@pytest.mark.parametrize(("rows", "bars_left"), [(6, 2), (7, 1), (8, 0)])
def test_a_box_that_reaches_a_bar_hides_all_of_it(rows, bars_left):
    canvas = Canvas(20, 10)
    for y in (0, 9):
        canvas.text(0, y, "x" * 20)
    draw_box(canvas, [Line("text")] * rows)
    assert [line for line in canvas.lines() if "x" in line.replace("text", "")] == ["x" * 20] * bars_left


def test_a_slow_terminal_is_sent_the_title_first():
    canvas = Canvas(40, 12)
    draw_box(canvas, [Line("A line")], title="Paused")
    assert "Paused" in canvas.lines()[canvas.attention[1]]
