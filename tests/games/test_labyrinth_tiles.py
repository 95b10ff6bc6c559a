"""Gems, flags, bumpers, slopes, gates, trapdoors and springs: what they do, and the faults that a level can have."""

from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ds4maze.engine.controls import Controls
from ds4maze.engine.cues import Cue
from ds4maze.errors import BadInput
from ds4maze.games.labyrinth.physics import RADIUS, UNIT, World
from ds4maze.games.labyrinth.setup import LabyrinthSetup
from ds4maze.games.labyrinth.tiles import TILES
from ds4maze.games.labyrinth.view import LabyrinthView
from ds4maze.games.labyrinth.ways import Ways
from tests.support.playing import any_play, autopiloted, match, moments, start

RIGHT, LEFT = Controls(roll=250), Controls(roll=-250)


def rolled(text, for_ms=9000, controls=RIGHT):
    game = start("labyrinth", text=text)
    game.apply(controls)
    game.advance(for_ms)
    return game


def roll_until(game, controls, has_happened):
    game.apply(controls)
    until_ms = game.now_ms + 9000
    while not has_happened():
        assert game.now_ms < until_ms
        assert not game.outcome
        game.advance(game.now_ms + 20)


def test_each_missed_gem_adds_fifteen_seconds_and_the_words_say_so():
    game = rolled("A$.E\n.$$.", 400)
    view = LabyrinthView(game)
    assert "gems 1/3, missed cost 30 s" in view.status()
    game.advance(9000)
    assert (game.score(), game.state()["gems"]) == (game.now_ms + 30_000, 1)
    assert view.verdict().detail == f"{game.now_ms / 1000:.2f} s + 30 s for 2 missed gems. A clean run."
    assert "for 1 missed gem." in LabyrinthView(rolled("$A.E")).verdict().detail


def test_with_every_gem_the_score_is_the_time():
    game = rolled("A$$E")
    assert game.score() == game.now_ms


def test_a_board_without_the_new_tiles_has_the_old_state():
    assert set(rolled("A.E").state()) == {"stage", "x", "y", "keys", "falls"}


def test_a_fall_returns_to_the_last_flag_that_was_passed_and_keeps_the_gems():
    game = start("labyrinth", text="A.$....:.\n.F...F..E")
    roll_until(game, RIGHT, lambda: game.falls)
    assert (game.marble.cell, game.gems) == ((5, 1), 1)


def test_guards_keep_away_from_a_flag():
    game = start("labyrinth", text="A/.....\n**..F..\nE/..G..")
    visited = set()
    for now_ms in range(0, 30_000, 100):
        game.advance(now_ms)
        visited.add(game.patrol.guards[0].cell)
    assert len(visited) > 3
    assert not visited & {(4, 1), (3, 1), (5, 1), (4, 0)}


def test_a_bumper_kicks_even_a_slow_marble_away_from_its_middle():
    game = start("labyrinth", text="E....A.B\n........")
    game.marble = game.marble._replace(y=game.marble.y + UNIT // 5)
    roll_until(game, Controls(roll=110), lambda: game.cues.count)
    assert game.cues.latest[-1].cue is Cue.BOUNCE
    assert game.marble.vx < -500
    assert game.marble.vy > 100


@pytest.mark.parametrize(("symbol", "way"), [("<", (-1, 0)), (">", (1, 0)), ("^", (0, -1)), ("v", (0, 1))])
def test_a_slope_rolls_a_marble_that_is_let_go(symbol, way):
    game = start("labyrinth", text=f"A.E\n.{symbol}.\n...")
    game.marble = game.marble._replace(x=UNIT * 3 // 2, y=UNIT * 3 // 2)
    game.advance(1500)
    assert game.marble.cell == (1 + way[0], 1 + way[1])


def test_a_slope_can_be_climbed_with_two_keys_held():
    assert rolled("A<<<<E", 20_000, Controls(held=frozenset({"right", "up"}))).outcome == "won"


def test_a_switch_swaps_the_gates_once_each_time_that_the_marble_rolls_onto_it():
    game = start("labyrinth", text="x.A.S*\n**X***\n**E***")
    roll_until(game, RIGHT, lambda: game.now_ms > 3000)
    assert game.board()[:2] == ["X   A*", "**x***"]
    roll_until(game, LEFT, lambda: game.marble.cell == (3, 0))
    roll_until(game, RIGHT, lambda: game.marble.cell == (4, 0))
    assert game.board()[:2] == ["x   A*", "**X***"]


@pytest.mark.parametrize(("text", "switched"), [("A.x.S.X.O\n******E**", False), ("A.x.S.XFO\n******E**", True)])
def test_a_fall_puts_the_gates_back_as_they_were_where_it_returns_to(text, switched):
    game = start("labyrinth", text=text)
    roll_until(game, RIGHT, lambda: game.falls)
    assert game.state()["switched"] is switched
    assert game.world[2, 0].passable is not switched


@given(any_play)
def test_no_gate_shuts_on_the_marble_and_nothing_throws_it_into_a_wall(play):
    text = "BxX.xXB\nx..J..x\nX.SAS.X\nx.J.>.x\nBxXExXB"
    for game in moments(start("labyrinth", text=text), play):
        marble = game.marble
        corners = product((marble.x - RADIUS, marble.x + RADIUS - 1), (marble.y - RADIUS, marble.y + RADIUS - 1))
        assert all(game.world[x // UNIT, y // UNIT].passable for x, y in corners)


@pytest.mark.parametrize(("number", "opens_ms"), [("1", 3300), ("2", 1100), ("3", 2200)])
def test_a_trapdoor_opens_in_its_turn_under_a_marble_that_waits_on_it(number, opens_ms):
    game = start("labyrinth", text=f"A{number}E")
    game.advance(800)
    game.marble = game.marble._replace(x=UNIT * 3 // 2)
    roll_until(game, Controls(), lambda: game.falls)
    assert game.now_ms == opens_ms


@pytest.mark.parametrize("order", ["112233", "332211"])
def test_trapdoors_can_be_crossed_with_their_turns_or_against_them(order):
    game = autopiloted("labyrinth", text=f"A.{order}.E")
    assert (game.outcome, game.falls) == ("won", 0)


@pytest.mark.parametrize("run_up", [Controls(roll=110), RIGHT])
@pytest.mark.parametrize("in_the_air", [LEFT, RIGHT, Controls(pitch=250), Controls(roll=-250, pitch=-250)])
def test_a_spring_throws_the_marble_three_cells_whatever_its_speed_and_tilt(run_up, in_the_air):
    game = start("labyrinth", text="::::::::\nA..J:~.E\n::::::::")
    roll_until(game, run_up, lambda: game.marble.air_steps)
    roll_until(game, in_the_air, lambda: not game.marble.air_steps)
    assert (game.marble.cell, game.falls) == ((6, 1), 0)


def test_a_thrown_marble_passes_over_things_and_bounces_on_from_another_spring():
    game = rolled("A.J$:J::.E\n*...******")
    assert (game.outcome, game.gems, game.falls) == ("won", 0, 0)


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("A.X.E", "column 3: this gate has no switch: mark one with S"),
        ("A.S.E", "column 3: this switch has no gate"),
        ("A.S.E\n...x.", "line 2, column 4: this gate could shut on the marble"),
        ("A.X.S.E", "column 5: this switch cannot be reached"),
        ("A.S.Xx.E", "column 8: the exit cannot be reached"),
        ("A.E*$", "column 5: this gem cannot be reached"),
        ("A.E.$", "column 5: this gem cannot be reached"),
        ("A.B.E", "the exit cannot be reached"),
        ("A.J:::E", "the exit cannot be reached"),
        ("A.J:*.E", "the exit cannot be reached"),
        ("E.A.J::..", "column 5: this spring can throw the marble into a dead end"),
        ("k.A.J::.F.+E", "column 9: a marble that comes to this flag with no key cannot go back"),
        ("A.1111111.E", "column 6: this trapdoor is over 3 steps from floor"),
        ("AE" + "F" * 501, "column 503: this flag is past the limit of 500"),
    ],
)
def test_a_bad_use_of_a_tile_is_a_fault_with_its_place(text, fault):
    with pytest.raises(BadInput, match=fault):
        match("labyrinth", text=text)


@pytest.mark.parametrize(
    "text",
    [
        "A.S.X.S.x.E",
        "S.A.x.k\n**X****\n**+E***",
        "k.A.J::..+E",
        "A.J::J::.F.k.+E",
        "$...::J.A.E\n...J::.....",
        "A<<<^^vv111222$E",
    ],
)
def test_a_level_that_passes_the_check_is_won_with_every_gem(text):
    game = autopiloted("labyrinth", text=text)
    assert (game.outcome, game.gems) == ("won", game.all_gems)


@given(st.lists(st.text("     JJJ::*SxX+E", min_size=9, max_size=9), min_size=1, max_size=7))
def test_the_steps_back_from_a_place_are_the_steps_that_lead_to_it(rows):
    world = World(rows, [tile for tile, _ in TILES.values()], LabyrinthSetup((), ()).physics)
    ways = Ways(world)
    places = [place for cell in product(range(9), range(len(rows))) for place in ways.places(cell)]
    onward = {(place, near) for place in places for near in ways.after(place)}
    ends = {near for _, near in onward}
    assert {(near, place) for place in ends for near in ways.before(place)} == onward


def test_a_spring_is_heard_as_a_bounce():
    assert Cue.BOUNCE in [event.cue for event in rolled("AJ..E").cues.since(0)]


def test_the_autopilot_spends_its_only_key_on_the_door_that_leads_somewhere():
    assert autopiloted("labyrinth", text="*...k*\nA..+.+\n...++.\n+*++*.\n...k+E").outcome == "won"
    assert autopiloted("labyrinth", text=".+.Ak....+E").outcome == "won"
    assert autopiloted("labyrinth", text=".+Ak....+.k+E").outcome == "won"


def test_an_own_level_goes_by_its_title_and_a_stage_by_its_number():
    def status(**options):
        return LabyrinthView(start("labyrinth", **options)).status()

    assert (status(text="; My room\nA.E"), status(text="A.E")) == ("My room", "own level")
    assert (status(stage=1), status(random=True)) == ("stage 1  Roll to the exit", "stage 1  Random")
