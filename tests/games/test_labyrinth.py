import pytest
from hypothesis import given

from ds4maze.engine.controls import Controls
from ds4maze.games.labyrinth.physics import RADIUS, UNIT
from ds4maze.games.labyrinth.rules import Labyrinth
from ds4maze.games.labyrinth.tiles import Tile, Touch
from tests.support.playing import any_play, any_seed, autopiloted, match, moments, start


def rolled_right(text, for_ms=9000):
    game = start("labyrinth", text=text)
    game.apply(Controls(roll=250))
    game.advance(for_ms)
    return game


def test_grass_slows_and_ice_slides():
    def pushed_then_coasted(ground):
        game = rolled_right("A" + ground * 40 + "E", 1000)
        pushed, speed = game.marble.x, game.marble.vx
        game.apply(Controls())
        game.advance(2000)
        return pushed, game.marble.vx / speed

    rock_distance, rock_speed_kept = pushed_then_coasted(".")
    grass_distance, _ = pushed_then_coasted('"')
    _, ice_speed_kept = pushed_then_coasted("=")
    assert grass_distance < rock_distance * 0.7
    assert rock_speed_kept < 0.1
    assert ice_speed_kept > 0.5


def test_a_door_opens_only_to_a_key_and_uses_it_up():
    assert rolled_right("k.A.+.E").board() == ["k  A+ E"]
    assert rolled_right("kAk+.+E").board() == ["k  /A+E"]
    assert rolled_right("Ak+.E").outcome == "won"


@pytest.mark.parametrize("hazard", "O~")
def test_holes_and_water_send_you_back(hazard):
    game = rolled_right(f"A..{hazard}E\n.....", 1000)
    assert (game.falls, game.marble.cell) == (1, (0, 0))


def test_a_guard_sends_you_back():
    assert rolled_right("A.....G./E", 2000).falls == 1


def test_a_new_tile_is_one_row():
    setup = match("labyrinth", text="A.k+E").setup
    chest = Tile("C", passable=False, touch=Touch.GIVE_KEY)
    game = Labyrinth(setup._replace(rows=("A C+E",), tiles=(*setup.tiles, chest)))
    game.apply(Controls(roll=250))
    game.advance(9000)
    assert game.outcome == "won"


@pytest.mark.parametrize("first_seed", range(0, 100, 25))
def test_the_autopilot_finishes_a_hundred_random_stages(first_seed):
    seeds = range(first_seed, first_seed + 25)
    assert {autopiloted("labyrinth", seed, random=True, stage=1 + seed % 10).outcome for seed in seeds} == {"won"}


@given(any_seed, any_play)
def test_nothing_is_ever_inside_a_wall(seed, play):
    for game in moments(start("labyrinth", seed, random=True, stage=6), play):
        for body in (game.marble, *game.patrol.guards):
            corners = [(body.x + dx, body.y + dy) for dx in (-RADIUS, RADIUS - 1) for dy in (-RADIUS, RADIUS - 1)]
            assert all(game.world[x // UNIT, y // UNIT].passable for x, y in corners)
