"""Best runs are filed under a board's id, so it must outlast additions to the game, but not changes to the board."""

from collections import namedtuple

import pytest

from ds4maze.engine.steering import TiltResponse
from ds4maze.games.labyrinth import boards
from ds4maze.games.labyrinth.tiles import TILES, Tile, Touch
from ds4maze.graphics.scene import Look
from tests.support.playing import match

MUD = Tile("m", drag=300)
CHEST = Tile("C", passable=False, touch=Touch.GIVE_KEY, becomes=MUD.symbol)


@pytest.fixture
def id_with_tiles(monkeypatch):
    def board_id(*new_tiles, at=None, **options):
        """The id of a board in a release whose table has more tiles, at an index or else at its end."""
        table = list(TILES.items())
        at = len(table) if at is None else at
        table[at:at] = [(f"new {tile.symbol}", (tile, Look())) for tile in new_tiles]
        monkeypatch.setattr(boards, "TILES", dict(table))
        made = match("labyrinth", **options)
        assert set(new_tiles) <= set(made.setup.tiles)
        return made.board_id

    return board_id


def with_new_field(record, value=7):
    """The record as a later release would have it, with one more field, whose default is 7."""
    defaults = [*record._field_defaults.values(), 7]
    return namedtuple("Later", [*record._fields, "added"], defaults=defaults)(*record, value)


def id_with_setup(setup):
    return match("labyrinth")._replace(setup=setup).board_id


@pytest.mark.parametrize("at", [0, len(TILES) // 2, len(TILES)])
@pytest.mark.parametrize("options", [{"stage": 3}, {"random": True}, {"text": "A.E"}])
def test_adding_tiles_to_the_table_changes_no_id(id_with_tiles, at, options):
    assert id_with_tiles(MUD, CHEST, at=at, **options) == id_with_tiles(**options)


def test_a_new_field_of_the_setup_changes_the_id_only_when_it_is_used():
    setup = match("labyrinth").setup
    assert id_with_setup(with_new_field(setup)) == id_with_setup(setup)
    assert id_with_setup(with_new_field(setup, 8)) != id_with_setup(setup)


def test_a_new_field_of_the_tiles_changes_the_id_only_when_it_is_used():
    setup = match("labyrinth").setup
    at_default = tuple(with_new_field(tile) for tile in setup.tiles)
    in_use = tuple(with_new_field(tile, 8) for tile in setup.tiles)
    assert id_with_setup(setup._replace(tiles=at_default)) == id_with_setup(setup)
    assert id_with_setup(setup._replace(tiles=in_use)) != id_with_setup(setup)


def test_the_tilt_settings_do_not_change_the_id():
    usual = match("labyrinth")
    assert usual.with_tilt(TiltResponse(tolerance=30, span=400)).board_id == usual.board_id


def test_another_board_has_another_id():
    assert match("labyrinth", text="A.E").board_id != match("labyrinth", text="A=E").board_id


def test_retuning_a_tile_changes_the_id():
    setup = match("labyrinth", text="A=E").setup
    tiles = tuple(tile._replace(drag=7) if tile.symbol == "=" else tile for tile in setup.tiles)
    assert id_with_setup(setup._replace(tiles=tiles)) != id_with_setup(setup)


@pytest.mark.parametrize("text", ["AmE", "AC+E"], ids=["on the board", "left by another tile"])
def test_retuning_a_new_tile_that_the_board_uses_changes_the_id(id_with_tiles, text):
    assert id_with_tiles(MUD._replace(drag=301), CHEST, text=text) != id_with_tiles(MUD, CHEST, text=text)
