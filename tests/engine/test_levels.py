from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ds4maze import games
from ds4maze.engine.view import Moment
from ds4maze.errors import BadInput
from ds4maze.graphics.canvas import Canvas
from tests.support.playing import start
from tests.support.scenes import drawn, in_blocks


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_any_encoding_and_line_end_with_short_rows_padded(encoding, end):
    Path("level").write_bytes(end.join(["; café", "*.A.*", "", "*", ""]).encode(encoding))
    assert start("maze", level="level").board() == ["* A *", "     ", "*    "]


@pytest.mark.parametrize(
    ("game", "text", "message"),
    [
        ("maze", "; note\n..\n.x", "line 3, column 2: 'x' is not in the legend"),
        ("maze", "A.\n.A\n..", "line 2, column 2: a second start"),
        ("maze", "..\nA.", "line 2, column 1: the start is on the last row"),
        ("maze", "", "there is no board"),
        ("maze", "." * 1001, "column 1001: the board is past the limit of 1,000 x 1,000"),
        ("maze", ".\n" * 1001, "line 1001, column 1: the board is past the limit"),
        ("snake", "*A*\n***", "line 1, column 2: the start is walled in"),
        ("breakout", "***", "nothing to break"),
        ("breakout", "*1*\n***", "line 1, column 2: steel shuts this block in"),
        ("labyrinth", "A..", "there is no exit"),
        ("labyrinth", "A+kE", "line 1, column 4: the exit cannot be reached"),
        ("labyrinth", "Ak++E", "line 1, column 5: the exit cannot be reached"),
    ],
    ids=range(12),
)
def test_a_bad_level_is_refused_with_its_line_column_and_cause(game, text, message):
    with pytest.raises(BadInput, match=message):
        start(game, text=text)


def test_a_huge_file_is_refused_by_the_limit(cli):
    Path("level").write_bytes(b"." * 5_000_000)
    assert "4 MB" in cli("maze", "--level", "level", "--headless", "--input", "autopilot", status=2).stderr


LEGENDS = {"maze": "A*", "snake": "A*", "breakout": "123<>*?o!", "labyrinth": 'AEkG*+/"T~=O'}


@given(st.sampled_from(list(LEGENDS)), st.data())
def test_fuzz_a_level_plays_or_is_refused(name, data):
    text = data.draw(st.text(LEGENDS[name] + "....\n\n\r ;", max_size=24) | st.text(max_size=12))
    with suppress(BadInput):
        game = start(name, text=data.draw(st.sampled_from(["", "A", "; \x1b[2J\nAE"])) + text)
        game.advance(3000)
        canvas, view = Canvas(80, 22), games.load(name).view(game)
        in_blocks(view.scene(Moment(game.now_ms, animated=True)), 80, 22)
        drawn(view, canvas)
        canvas.text(0, 0, view.status())
        assert all(line.isprintable() for line in canvas.lines())
