"""The rules of the maze's tiles besides walls, and what is said of them."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ds4maze.engine.controls import Controls, tap
from ds4maze.engine.view import Moment
from ds4maze.errors import BadInput
from ds4maze.games.maze.autopilot import missed_way
from ds4maze.games.maze.routes import ANY_NUMBER, Mover, Place, finish, search
from ds4maze.games.maze.rules import LiveMaze
from ds4maze.games.maze.tile_rules import Loss
from ds4maze.games.maze.tile_view import view_of
from ds4maze.games.maze.tiles import TILES
from ds4maze.graphics.canvas import Canvas
from ds4maze.graphics.geometry import Size
from tests.support.playing import any_play, autopiloted, match, moments, start
from tests.support.scenes import DARK, LIGHT, drawn, in_blocks

DIVE = Controls(held=frozenset(["dive"]))
RIGHT = Controls(held=frozenset(["right"]))


def level(rows):
    return start("maze", text=rows.replace(" ", "\n"))


def accepted(rows):
    """The level, without its gems if any is out of reach."""
    try:
        level(rows)
    except BadInput:
        return rows.replace("$", ".")
    return rows


def places(game, *times_ms):
    found = []
    for t_ms in times_ms:
        game.advance(t_ms)
        found.append((game.x, game.y))
    return found


def ended(game):
    game.advance(game.now_ms + 60_000)
    return game


def test_a_level_of_walls_alone_keeps_the_first_rules_and_state():
    game = level("A. *. ..")
    assert (type(game), game.state()) == (LiveMaze, {"x": 0, "y": 0})


@pytest.mark.parametrize(
    ("rows", "place"),
    [
        ("A.*$ ..** ....", "line 1, column 4"),
        ("$.. .A. ... ...", "line 1, column 1"),
        ("A^$ .** ...", "line 1, column 3"),
        ("A.* .*$ ...", "line 2, column 3"),
    ],
)
def test_a_gem_that_cannot_be_reached_is_refused_with_its_place(rows, place):
    with pytest.raises(BadInput, match=f"{place}: this gem cannot be reached"):
        level(rows)


@pytest.mark.parametrize("rows", ["A:$ .** ...", "..$ A.. *Z. ...", "A*. *** ..."])
def test_a_gem_behind_cracked_stone_or_above_a_spring_is_accepted_and_so_are_any_walls(rows):
    assert level(rows).y < 2


def test_each_missed_gem_adds_five_seconds_and_the_view_says_so():
    game = ended(level("A.$ $.. ..$ ..."))
    assert (game.gems, game.score()) == (1, 1050 + 10_000)
    assert view_of(game).status().startswith("gems 1/3, missed cost 10 s")
    assert view_of(game).verdict().detail == "1.05 s, and 10 s more for 2 missed gems."


def test_the_avatar_drops_into_a_hole_that_it_walks_over_at_full_speed():
    game = level("A...$ **.** .....")
    game.apply(RIGHT)
    assert places(game, 120, 219, 220) == [(2, 0), (2, 0), (2, 1)]


def test_cracked_stone_gives_way_after_a_while_even_once_it_is_left():
    assert places(level("A : . ."), 799, 800) == [(0, 0), (0, 1)]
    game = level("A.. :*. ...")
    game.apply(tap("right"))
    game.advance(700)
    assert game.board()[1] == " * "


@pytest.mark.parametrize("controls", [DIVE, tap("down")])
def test_diving_smashes_it_at_once(controls):
    game = level("A : . .")
    game.apply(controls)
    assert places(game, 70) == [(0, 1)]


def test_it_can_be_dug_through_sideways_so_that_is_not_being_stuck():
    game = level("A:. **. ...")
    game.apply(RIGHT)
    assert ended(game).outcome == "won"


def test_a_belt_carries_the_avatar_off_its_end_and_can_be_outrun():
    assert places(level("A... >>>. .... ...."), 299, 300, 900, 1000) == [(0, 0), (1, 0), (3, 0), (3, 1)]
    game = level("A...... <<<<<<. .......")
    game.apply(Controls(roll=81))
    assert ended(game).outcome == "won"


def test_steering_into_a_wall_goes_on_when_a_belt_pulls_the_avatar_from_it():
    game = level("..A* .<<* ....")
    game.apply(RIGHT)
    assert places(game, 300, 420) == [(1, 0), (2, 0)]


def test_a_spring_lifts_four_rows_and_a_roof_stops_it():
    assert min(y for _, y in places(level(".. .. .. .. .. A. Z. .."), *range(0, 3000, 50))) == 1
    assert min(y for _, y in places(level(".. .. *. .. .. A. Z. .."), *range(0, 3000, 50))) == 3


@pytest.mark.parametrize(("wall_rows", "loss"), [(4, None), (5, Loss.STUCK)])
def test_a_pit_with_a_spring_is_a_dead_end_only_if_its_wall_is_too_high(wall_rows, loss):
    assert ended(level("A.. " + ".*. " * wall_rows + "Z*. ...")).loss is loss


def test_a_floor_whose_only_hole_is_full_of_spikes_is_a_dead_end():
    assert level("A.. **^ ...").loss is Loss.STUCK


def test_spikes_lose_and_the_missed_way_goes_round_them():
    game = ended(level("A. .. ^. .."))
    assert (game.loss, view_of(game).verdict().headline) == (Loss.SPIKED, "Spiked! You lose")
    assert missed_way(game) == [(0, 1), (1, 1), (1, 2), (1, 3)]


def test_the_missed_way_may_go_up_by_a_spring():
    game = level("...... ...... .A.*.. ..Z*.. .***.. .***.. ****.. ......")
    game.apply(tap("left"))
    way = missed_way(ended(game))
    assert game.loss is Loss.STUCK
    assert (way[0], way[-1][1]) == ((1, 2), 7)
    assert min(y for _, y in way) < 2


def test_the_crusher_comes_a_row_a_second_and_a_gem_holds_it_up():
    plain, with_gem = level("V.. ... A$. **. ..."), level("V.. ... A$. **. ...")
    with_gem.apply(tap("right"))
    assert [(ended(game).loss, game.now_ms) for game in (plain, with_gem)] == [(Loss.CRUSHED, t) for t in (2000, 3000)]
    assert missed_way(plain)[0] == (0, 2)


def test_a_start_on_a_spring_under_the_crushers_mark_is_judged():
    assert level("V. A* Z* ..").loss is Loss.STUCK


def test_the_crusher_pushes_down_an_avatar_that_has_no_floor():
    game = start("maze", text="V\nA\n.\n.\n.", fall_ms=5000)
    assert (ended(game).outcome, game.now_ms) == ("won", 3000)


def test_the_crusher_keeps_up_with_a_dive():
    game = level("V A " + ". " * 30 + ".")
    game.apply(DIVE)
    game.advance(1400)
    assert (game.y, game.crusher_y) == (21, 16)


any_level = st.lists(st.text("....**:<>Z^$", min_size=5, max_size=5), min_size=3, max_size=9).map(
    lambda rows: accepted(" ".join(["..A..", *rows, "....."]))
)


@given(any_level, any_play)
def test_being_stuck_is_never_a_false_loss_and_the_avatar_is_never_inside_anything(rows, play):
    game = level(rows)
    for _ in moments(game, play):
        assert not TILES[game.grid[game.x, game.y]].solid
    if game.loss is Loss.STUCK:
        mover = Mover(game.grid, game.setup, ANY_NUMBER)
        assert finish(search(mover, Place(game.x, game.y, 0, ANY_NUMBER), 99, searched=set()))[-1].y == game.y


@given(any_level)
def test_the_autopilots_game_always_comes_to_an_end(rows):
    assert autopiloted("maze", text=rows.replace(" ", "\n")).outcome in ("won", "lost")


@pytest.mark.parametrize(
    ("text", "options", "fault"),
    [
        (
            "A.\n.$\n..",
            {"lab": True},
            "line 2, column 2: the course's maze has only walls, and no '$'",
        ),
        ("A.\nV.\n..", {}, "line 2, column 1: the crusher must be in a row above the start"),
        ("VV\nA.\n..", {}, "line 1, column 2: a second crusher"),
        ("A.\n$.", {}, "line 2, column 1: reaching the last row ends the game"),
        (".^.\n...", {}, "line 1, column 2: the avatar would start on this '^'"),
    ],
)
def test_a_misused_tile_is_refused_with_its_place(text, options, fault):
    with pytest.raises(BadInput) as raised:
        match("maze", text=text, **options)
    assert fault in str(raised.value)


@pytest.mark.parametrize("mode", [{"stage": 1}, {"endless": True}])
@pytest.mark.parametrize(
    ("other", "name"),
    [
        ({"difficulty": 25}, "the difficulty"),
        ({"difficulty": 0}, "the difficulty"),
        ({"lab": True}, "--lab"),
        ({"size": Size(9, 9)}, "--size"),
        ({"fall_ms": 350}, "--fall-ms"),
        ({"text": "A\n."}, "--level"),
        ({"stage": 1, "endless": True}, "--endless"),
    ],
)
def test_a_stage_and_the_endless_maze_refuse_other_options(mode, other, name):
    with pytest.raises(BadInput, match=f"leave out {name}"):
        match("maze", **(mode | other))


def test_every_tile_has_a_look_of_its_own_in_ascii_and_a_row_in_the_legend():
    view = view_of(level("V...... ...A... ....... *$:<>Z^ ......."))
    assert "##$$::<<>>ZZ^^" in "\n".join(drawn(view, Canvas(16, 7, ascii_only=True)).lines()).replace("█", "#")
    words = " ".join(meaning.words for meaning in view.legend())
    assert all(word in words for word in ("gem", "cracked", "left", "right", "spring", "spikes", "crusher"))
    assert max(len(meaning.words) for meaning in view.legend()) <= 28


@pytest.mark.parametrize("palette", [DARK, LIGHT])
@pytest.mark.parametrize("room", [(50, 10), (80, 22), (110, 30), (130, 36), (200, 53)])
def test_each_tile_looks_unlike_the_others_in_half_blocks_of_any_size(room, palette):
    levels = [f"{'A':.^25} {'.' * 25} {symbol:.^25} {'.' * 24}$ " + " ".join(["." * 25] * 20) for symbol in "*.$:<>Z^"]
    pictures = [in_blocks(view_of(level(rows)).scene(Moment(0)), *room, palette).rows for rows in levels]
    assert len({repr(picture) for picture in pictures}) == len(levels)


def test_the_first_stage_teaches_steering_diving_and_recentring_by_signs_and_tips():
    game = start("maze", stage=1)
    view, tips, in_text, in_art = view_of(game), "", "", ""
    for game.y in range(0, 44, 4):
        game.depth = game.y
        tips += view.tip()
        in_text += "".join(drawn(view, Canvas(80, 22)).lines())
        in_art += "".join(in_blocks(view.scene(Moment(0)), 80, 22).lines())
    assert all(action in tips for action in ("{left}", "{right}", "{down}", "{recentre}"))
    assert all(word in picture for word in ("STEER", "DIVE", "RECENTRE") for picture in (in_text, in_art))
