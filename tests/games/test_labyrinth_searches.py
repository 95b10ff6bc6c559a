"""The quick searches find what a plain one does, and do little work on huge boards."""

import random

import pytest

from ds4maze.games.labyrinth.distances import Distances
from ds4maze.games.labyrinth.flood import Flood
from ds4maze.games.labyrinth.goal_finder import GoalFinder
from ds4maze.games.labyrinth.physics import Physics, World, resting
from ds4maze.games.labyrinth.tiles import TILES, Touch
from ds4maze.games.labyrinth.ways import Ways
from tests.support.long_runs import empty_labyrinth, keys_and_doors
from tests.support.playing import start

SYMBOLS = ["**", "***k++E", "**k+SXx", "**Ok+ESXxJJ"]


def random_world(seed):
    dice = random.Random(seed)
    symbols = " " * 9 + SYMBOLS[seed % len(SYMBOLS)]
    rows = [" " + "".join(dice.choices(symbols, k=10)) for _ in range(8)]
    return World(rows, [tile for tile, _ in TILES.values()], Physics())


def plain_search(first, nearby):
    steps = {first: 0}
    places = [first]
    for place in places:
        for near in nearby(place):
            if near not in steps:
                steps[near] = steps[place] + 1
                places.append(near)
    return steps


@pytest.fixture
def made(monkeypatch):
    """Every flood and every search that is made."""
    objects = {Flood: [], Distances: []}
    for kind in objects:

        def noting_init(self, *args, init=kind.__init__, **options):
            objects[type(self)].append(self)
            init(self, *args, **options)

        monkeypatch.setattr(kind, "__init__", noting_init)
    return objects


def test_floods_and_distances_agree_with_a_plain_search():
    for seed in range(200):
        ways = Ways(random_world(seed))
        first, places = ways.place((0, 3)), range(len(ways.kinds))
        onward, back = plain_search(first, ways.after), plain_search(first, ways.before)
        flood = Flood(ways)
        flood.spread([first])
        assert {place for place in places if flood.reached[place]} == set(onward)
        for distances, expected in ((Distances(ways, [first], onward=True), onward), (Distances(ways, [first]), back)):
            assert [distances.of(place) for place in places] == [expected.get(place) for place in places]
            assert distances.count == len(expected)


def test_a_flood_through_shafts_agrees_with_a_plain_search():
    for seed in range(200):
        dice = random.Random(seed)
        lanes = " " + "".join(dice.choices("  *", k=10))
        rows = ["".join(dice.choice("  *O+ESXJ") if dice.random() < 0.1 else each for each in lanes) for _ in range(12)]
        ways = Ways(World([" " * 11, *rows], [tile for tile, _ in TILES.values()], Physics()))
        first = ways.place((0, 0))
        flood = Flood(ways)
        flood.spread([first])
        assert {place for place, mark in enumerate(flood.reached) if mark} == set(plain_search(first, ways.after))


def test_the_goals_after_each_key_and_door_are_those_that_a_fresh_search_finds():
    used = 0
    for seed in range(200):
        world = random_world(seed)
        finder = GoalFinder(world, False, (0, 3))
        while (found := finder.distances(keys=1)).ends:
            assert found.ends == GoalFinder(world, False, (0, 3)).distances(keys=1).ends
            cell = found.ways.cell(found.ends[-1])
            if world[cell].touch == Touch.WIN:
                break
            world.grid[cell] = world[cell].becomes
            finder.note_used(cell)
            used += 1
    assert used > 200


def test_an_empty_board_is_checked_a_row_at_a_time_and_played_with_no_search(made):
    game = start("labyrinth", text=empty_labyrinth(1000))
    game.position()
    game.share_done()
    assert sum(flood.visits for flood in made[Flood]) < 3000
    assert not made[Distances]


def test_each_of_many_keys_and_doors_costs_only_the_cells_near_it(made):
    doors, rows = 30, 100
    game = start("labyrinth", text=keys_and_doors(doors, rows))
    for x in range(2, 3 * doors + 2):
        game.marble = resting((x - 1, 1))
        game.progress()
        game._touch((x, 1), is_fresh=True)
    assert game.goals_reached == 2 * doors
    assert sum(flood.visits for flood in made[Flood]) < 30 * doors
    assert sum(distances.searched for distances in made[Distances]) < 40 * doors
