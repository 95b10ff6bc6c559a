import pytest

from ds4input import Sample
from ds4input.pads import PadStatus
from ds4maze.engine.controls import Controls
from ds4maze.engine.steering import TiltResponse
from ds4maze.graphics.canvas import Canvas
from ds4maze.graphics.geometry import Size
from ds4maze.input.event_queue import EventQueue
from ds4maze.storage.settings import Settings
from ds4maze.widgets import bars
from tests.support.players import sample

NAME = "DualSense (USB)"
HINTS = "p pause  q quit"


@pytest.fixture
def pad():
    return EventQueue().add_player(Settings()).pad


GAME_HINTS = "p pause  ? help  q quit"


def footer(pad, width=80, tilted=None, hints=HINTS, play_keys=None):
    canvas = Canvas(width, 3)
    bars.draw_footer(canvas, pad, tilted, TiltResponse(), hints, play_keys)
    return canvas.lines()[-1].strip()


def test_a_games_keys_replace_the_advice_on_pads_and_the_last_are_dropped_first(pad):
    keys = "Arrows slide  u undo  i hint"
    assert footer(pad, hints=GAME_HINTS, play_keys=keys).startswith(keys)
    narrow = footer(pad, 32, hints=GAME_HINTS, play_keys=keys)
    assert narrow.startswith("Arrows slide  u undo  ") and narrow.endswith("? help") and "i hint" not in narrow


def test_the_board_has_every_row_between_the_bars():
    canvas = Canvas(3, 4)
    area = bars.board_area(canvas)
    for y in range(-1, 4):
        area.text(0, y, "xxx")
    assert canvas.lines() == ["", "xxx", "xxx", ""]
    assert bars.room_in(Size(3, 4)) == Size(3, 2) and bars.window_for(Size(3, 2)) == Size(3, 4)
    assert bars.room_in(None) is None


@pytest.mark.parametrize(
    ("status", "newest", "label"),
    [
        (None, None, "keyboard"),
        (PadStatus(problem="locked"), None, "keyboard"),
        (PadStatus(NAME), None, NAME),
        (PadStatus(NAME), sample(0), NAME),
        (PadStatus(NAME), sample(0, battery=0), f"{NAME} 0%"),
        (PadStatus(NAME), sample(0, battery=75, charging=True), f"{NAME} 75%+"),
        (PadStatus(NAME), Sample(0, (0, 0, 0), battery=75), f"{NAME} no motion"),
    ],
)
def test_the_label_says_what_steers(pad, status, newest, label):
    pad.status, pad.sample = status, newest
    assert bars.pad_label(pad) == label


@pytest.mark.parametrize(("width", "label"), [(36, f"{NAME} 75%"), (35, "pad 75%"), (24, "pad 75%"), (23, "")])
def test_a_narrow_status_line_shortens_the_label_and_then_drops_it(width, label):
    canvas = Canvas(width, 1)
    bars.draw_status_line(canvas, "maze", "depth 3", f"{NAME} 75%")
    assert canvas.lines()[0].split() == ["MAZE", "depth", "3", *label.split()]


def test_the_footer_says_how_to_connect_only_if_a_pad_is_wanted(pad):
    assert footer(pad) == HINTS
    pad.wanted = True
    assert footer(pad).startswith(bars.NO_PAD[0])


@pytest.mark.parametrize(("width", "hints"), [(80, HINTS), (60, "q quit"), (50, "")])
def test_the_gauge_pushes_out_the_first_hints_first(pad, width, hints):
    assert footer(pad, width, Controls()).partition("▲")[1:] == ("▲", hints.rjust(width - 44) if hints else "")


def test_a_long_problem_leaves_room_for_its_advice_and_a_hint(pad):
    pad.status = PadStatus(problem="the DSU server at phone.example:26760 does not answer")
    assert footer(pad, hints=GAME_HINTS).startswith("the DSU server at phone.example:26760 does not...: run")
    assert footer(pad, hints=GAME_HINTS).endswith("? help")
    assert footer(pad, 40, hints=GAME_HINTS).split() == ["No", "pad:", "run", "ds4maze", "doctor", "?", "help"]


def test_the_footer_names_a_spare_pad(pad):
    pad.status = PadStatus(spare="DualSense")
    assert footer(pad).startswith("Pad lost: reconnect it, or use the DualSense")


@pytest.mark.parametrize("width", range(40, 100, 4))
def test_advice_on_connecting_pushes_out_no_hint(pad, width):
    pad.wanted = True
    line = footer(pad, width, hints=GAME_HINTS)
    assert line.startswith("No pad") and line.endswith(GAME_HINTS)


def test_the_hint_for_the_help_is_dropped_last(pad):
    assert footer(pad, 56, Controls(), GAME_HINTS).partition("▲")[2].strip() == "? help"


@pytest.mark.parametrize(
    ("status", "ending", "shown"),
    [
        ("0:03  stage 1  Roll to the exit", "", "0:03  stage 1"),
        ("0:03  stage 1  Roll to the exit", "0.4 s ahead", "0:03  stage 1  0.4 s ahead"),
        ("Roll a marble past holes and guards", "", "Roll a marble past holes and"),
    ],
)
def test_a_narrow_status_line_drops_whole_parts_or_words_and_keeps_its_ending(status, ending, shown):
    canvas = Canvas(40, 1)
    bars.draw_status_line(canvas, "labyrinth", status, "", ending)
    assert canvas.lines()[0].strip() == f"LABYRINTH  {shown}"


@pytest.mark.parametrize(("cols", "has_ghost"), [(40, False), (80, True)])
def test_the_ghost_gives_way_to_the_main_parts_of_a_status(cols, has_ghost):
    canvas = Canvas(cols, 12)
    bars.draw_status_line(canvas, "maze", "0:00  gems 0/4  depth 2/48", "keyboard", ending="even with ghost")
    assert "depth 2/48" in canvas.lines()[0]
    assert ("ghost" in canvas.lines()[0]) == has_ghost
