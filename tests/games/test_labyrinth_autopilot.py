"""The autopilot's work for one plan does not grow with the board. Its thoughts are counted, and never timed."""

from itertools import groupby

import pytest

from ds4maze.engine.run import Run
from ds4maze.engine.script import NotReady
from ds4maze.games.labyrinth import autopilot
from ds4maze.games.labyrinth.campaign import CAMPAIGN
from ds4maze.games.labyrinth.physics import World
from ds4maze.play.race.computer import computer
from ds4maze.play.race.entrants import Strength
from tests.support.long_runs import keys_and_doors
from tests.support.playing import HOUR_MS, autopiloted, match, start


def winding_corridor(cols, lanes, floor=".", wall="*"):
    """A level whose lanes are joined at alternate ends. `lanes` is odd, and each repeats the pattern `floor`."""
    lane = ".." + (floor * cols)[: cols - 4] + ".."
    rows = [lane]
    for turn in range(lanes - 1):
        divider = wall * (cols - 1)
        rows += ["." + divider if turn % 2 else divider + ".", lane]
    return "A" + "\n".join(rows)[1:-1] + "E"


def thoughts_of_each_plan(game, until_ms=HOUR_MS):
    """Let the autopilot play, and count the thoughts that it has in a row."""
    is_thought = []

    def noting():
        for step in autopilot.autopilot(game):
            is_thought.append(step is NotReady.THINKING)
            yield step

    Run(game, noting()).advance(until_ms)
    return [len(list(run)) for is_thinking, run in groupby(is_thought) if is_thinking]


def test_a_plan_in_a_huge_corridor_takes_no_more_thought_than_in_a_small_one():
    small = thoughts_of_each_plan(start("labyrinth", text=winding_corridor(150, 3)), 60_000)
    huge = thoughts_of_each_plan(start("labyrinth", text=winding_corridor(150, 75)), 60_000)
    assert len(huge) > 2
    assert max(huge) < max(small) + 20 < 500


@pytest.mark.parametrize(
    ("floor", "wall"), [(".", "*"), ("=", "O"), ("..1.2.3", "~"), ("....>>>", ":"), ("..$", "*")], ids=range(5)
)
def test_a_way_that_is_planned_in_stretches_is_won_without_a_fall(floor, wall):
    game = start("labyrinth", text=winding_corridor(60, 5, floor, wall))
    plans = thoughts_of_each_plan(game)
    assert len(plans) > 2
    assert (game.outcome, game.falls, game.gems) == ("won", 0, game.all_gems)


def test_plans_do_not_go_to_and_fro_between_two_long_dead_ends():
    """Each of the short ways ends in an icy corner that no marble can take."""
    icy_lane, corner, long_way = "." * 131 + "=" * 10, "." + "O" * 139 + "=", "O" * 19 + "."
    rows = [icy_lane, corner, "A" + "O" * 139 + "E" + "." * 20, corner + long_way, icy_lane + long_way]
    rows += ["." + "O" * 140 + long_way, "." * 161]
    game = start("labyrinth", text="\n".join(row.ljust(161, "O") for row in ["O", *rows]))
    thoughts_of_each_plan(game, 120_000)
    assert (game.outcome, game.falls) == ("won", 0)


def test_a_search_that_is_still_getting_nearer_is_not_given_up(monkeypatch):
    monkeypatch.setattr(autopilot, "MOST_TRIES", 500)
    assert autopiloted("labyrinth", text="A...." + "123" * 6 + "..E").outcome == "won"


def test_a_hopeless_plan_is_given_up_as_soon_on_a_huge_board_as_on_a_small_one(monkeypatch):
    monkeypatch.setattr(autopilot, "MOST_TRIES", 50)

    def thoughts(lanes):
        level = winding_corridor(150, lanes).replace("A" + "." * 20, "A" + "." * 9 + "G" + "." * 10)
        return thoughts_of_each_plan(start("labyrinth", text=level), 1)[0]

    assert thoughts(75) < thoughts(3) + 20


@pytest.mark.parametrize("stage", [stage.number for stage in CAMPAIGN.stages])
def test_no_stage_is_long_enough_to_be_planned_in_stretches(stage, monkeypatch):
    """The targets and the computer's strengths are tuned on plans that go all the way to a goal."""
    usual = autopiloted("labyrinth", stage=stage)
    monkeypatch.setattr(autopilot, "LOOK_AHEAD_CELLS", 1_000_000)
    unlimited = autopiloted("labyrinth", stage=stage)
    assert (usual.now_ms, usual.marble) == (unlimited.now_ms, unlimited.marble)


@pytest.mark.parametrize("strength", Strength)
def test_the_computer_does_not_stop_a_races_clock_in_a_huge_corridor(strength):
    corridor = match("labyrinth", text=winding_corridor(150, 75))
    game = corridor.start()
    run = Run(game, computer(corridor, game, strength, seat=1))
    stops = 0
    while run.advance(40_000, out_of_time=lambda: True):
        stops += 1
        assert game.now_ms < 2000, "only the first plan may hold the race up"
    assert stops < 100  # each is a millisecond of work
    assert game.marble.cell != game.start


def test_the_board_is_not_scanned_again_for_each_key_and_door(monkeypatch):
    scans = []
    find = World.find
    monkeypatch.setattr(World, "find", lambda world, touch: scans.append(touch) or find(world, touch))

    def scans_for(doors):
        scans.clear()
        assert autopiloted("labyrinth", text=keys_and_doors(doors, 200)).outcome == "won"
        return len(scans)

    assert scans_for(20) == scans_for(10)
