"""The labyrinth's stages are fair: by the autopilot, by model players, and by a search of all that can happen.

DS4MAZE_TRIES=40 gives the model player that many tries at each stage, and `pytest -s` prints how it did.
"""

import os
from collections import defaultdict, deque
from itertools import product
from math import dist

import pytest

from ds4maze.engine.campaign import Medal
from ds4maze.engine.cues import Cue, CueReader
from ds4maze.engine.view import Moment
from ds4maze.games.labyrinth import autopilot, view
from ds4maze.games.labyrinth.boards import LabyrinthOptions
from ds4maze.games.labyrinth.campaign import CAMPAIGN
from ds4maze.games.labyrinth.physics import THROW_CELLS, UNIT
from ds4maze.games.labyrinth.tiles import Touch
from tests.support.hand import ModelHand
from tests.support.hand_play import HandPlay
from tests.support.labyrinth_player import (
    DAREDEVIL,
    DRUMMER,
    KEYBOARD_RACER,
    LOOK_STEPS,
    SPRINTER,
    STEP_MS,
    Player,
    QuickPlay,
)
from tests.support.playing import autopiloted, match, start
from tests.support.sight import Sight

TRIES = int(os.environ.get("DS4MAZE_TRIES", "0"))
LEAST_SHARE_FINISHED = dict(zip(CAMPAIGN.worlds, (0.95, 0.8, 0.7, 0.6, 0.5), strict=True))
FIRST_RELEASE_IDS = (
    "f6930bf44657cc32 7e1b9c36e7e9d2ae d0b069d7c96ad17c 81caf84cc5c1d518 0b240c32d492e982 "
    "6b74ad5d9df4d92e 81cb6b2f4b07cec8 fe91a685f803d66a b52c81400244f547"
)
GRASS_STAGE = 4  # an unhurried tilt beats the keys on grass, so its gold is close, and out of the keys' reach
SIDES = ((1, 0), (-1, 0), (0, 1), (0, -1))

every_stage = pytest.mark.parametrize("stage", CAMPAIGN.stages, ids=lambda stage: stage.id)
every_stage_with_gems = pytest.mark.parametrize("stage", CAMPAIGN.stages[9:], ids=lambda stage: stage.id)


def time_limit_ms(stage):
    """Twice the time for gold, which is enough for a steady run and one or two falls, but not for wandering."""
    return 2 * stage.gold


def medal_of(stage, game):
    return CAMPAIGN.medal_for(stage, game.score()) if game.outcome else None


def tried(stage, seed, *style, **knowledge):
    play = QuickPlay(ModelHand(seed), match("labyrinth", stage=stage.number))
    return Player(play, *style, **knowledge).play_until(time_limit_ms(stage))


def test_the_first_nine_stages_keep_their_ids_and_their_old_scores():
    ids = [match("labyrinth", stage=number).board_id for number in range(1, 10)]
    assert ids == [f"labyrinth-{digits}" for digits in FIRST_RELEASE_IDS.split()]
    assert CAMPAIGN.finished_in_first_release("stage 9", 41_000) == {9: 41_000}
    for label in ("random stage 3", "stage 10", "level stage 3 #0000"):
        assert CAMPAIGN.finished_in_first_release(label, 41_000) == {}


def test_each_stage_leads_to_the_next_and_the_last_to_random_ones():
    matches = [match("labyrinth", stage=stage.number) for stage in CAMPAIGN.stages]
    assert tuple(each.stage for each in matches) == CAMPAIGN.stages
    assert [each.next_options.stage for each in matches[:-1]] == list(range(2, 21))
    assert matches[-1].next_options == LabyrinthOptions(random=True)
    assert len({each.setup.rows for each in matches}) == 20


def test_random_stages_are_as_they_were_and_are_no_part_of_the_campaign():
    random = match("labyrinth", random=True, stage=12)
    assert (random.board_id, random.label, random.stage) == ("labyrinth-17ac5c39467f103b", "random stage 12", None)


@every_stage
def test_the_autopilot_earns_gold_with_every_gem_and_time_to_spare(stage):
    game = autopiloted("labyrinth", stage=stage.number)
    assert (game.outcome, game.gems, game.falls) == ("won", game.all_gems, 0)
    assert game.score() <= (0.9 if stage.number == GRASS_STAGE else 0.8) * stage.gold


@pytest.mark.parametrize("world", CAMPAIGN.worlds, ids=lambda world: world.name)
def test_an_unhurried_model_player_finishes_at_first_sight_but_earns_no_gold_by_that(world):
    seeds = range(TRIES or (12 if world is CAMPAIGN.worlds[0] else 4))
    for stage in world.stages:
        games = [tried(stage, seed) for seed in seeds]
        scores = sorted(game.score() for game in games if game.outcome)
        print(f"stage {stage.number}: {len(scores)} of {len(seeds)}, best {scores[:1]}, gold {stage.gold}")
        assert len(scores) >= LEAST_SHARE_FINISHED[world] * len(seeds), stage
        assert Medal.GOLD not in {medal_of(stage, game) for game in games}, stage


@every_stage_with_gems
def test_a_fast_model_player_who_leaves_the_gems_earns_only_bronze(stage):
    for seed in range(TRIES or 1):
        assert medal_of(stage, tried(stage, seed, SPRINTER, knows_board=True)) in (Medal.BRONZE, None)


@every_stage_with_gems
@pytest.mark.parametrize("longest_detour", [-1, 6], ids=["no detours", "short detours"])
def test_even_the_autopilot_earns_no_gold_if_it_leaves_two_gems(stage, longest_detour, monkeypatch):
    monkeypatch.setattr(autopilot, "LONGEST_DETOUR", longest_detour)
    game = autopiloted("labyrinth", stage=stage.number)
    missed = game.all_gems - game.gems
    assert game.outcome == "won" and (missed >= 2 or longest_detour > 0)
    assert missed < 2 or medal_of(stage, game) is not Medal.GOLD


@pytest.mark.parametrize("number", [2, 18])
def test_the_model_player_finishes_through_the_real_tilt_filter_too(number):
    play = HandPlay(ModelHand()).count_down().start(match("labyrinth", stage=number))
    assert Player(play).play_until(time_limit_ms(CAMPAIGN.stage(number))).outcome == "won"


@every_stage
def test_a_model_player_who_knows_the_board_can_earn_gold_by_keyboard_but_on_the_grass(stage):
    manners = ((400, 0.6), (450, 0.9), (560, 0.6), (350, 0.6))
    styles = [KEYBOARD_RACER._replace(speed=speed, guard_gap=gap) for speed, gap in manners]
    medal = Medal.SILVER if stage.number == GRASS_STAGE else Medal.GOLD
    assert any(medal_of(stage, tried(stage, 1, style, knows_board=True)) is medal for style in styles)


def test_on_the_grass_a_quick_tilt_earns_gold():
    stage = CAMPAIGN.stage(GRASS_STAGE)
    assert medal_of(stage, tried(stage, 1, SPRINTER, knows_board=True)) is Medal.GOLD


@pytest.mark.parametrize("number", [1, 7, 12])
def test_quick_taps_can_earn_gold_in_a_terminal_that_reports_no_releases(number):
    stage = CAMPAIGN.stage(number)
    assert medal_of(stage, tried(stage, 1, DRUMMER, knows_board=True)) is Medal.GOLD


@every_stage
def test_the_window_shows_the_whole_width_and_a_throws_length_ahead_either_way(stage):
    """That is farther than a marble at top speed goes while a player reacts and brakes."""
    scene = view.LabyrinthView(start("labyrinth", stage=stage.number)).scene(Moment(0))
    sight, size = Sight(scene.board), scene.board.size
    for y in [*range(size.rows), *reversed(range(size.rows))]:
        seen = sight.look(scene._replace(focus=(scene.focus[0], y + 0.5)))
        assert seen.columns == range(size.cols)
        assert {max(0, y - 1 - THROW_CELLS), min(size.rows - 1, y + 1 + THROW_CELLS)} <= set(seen.rows)


def test_whatever_sends_a_reckless_player_back_has_been_in_sight_for_nearly_half_a_second():
    culprits = []
    for number in (9, 12, 16, 17, 19, 20):
        culprits += culprits_in_sight(number)
    assert len(culprits) >= 8
    assert {"G", "O", ":"} <= set(culprits)


def culprits_in_sight(number):
    play = QuickPlay(ModelHand(number), match("labyrinth", stage=number))
    cues, looks, culprits = CueReader(play.game.cues), deque(maxlen=1 + 480 // (LOOK_STEPS * STEP_MS)), []

    def check(seen):
        for event in cues.take():
            if event.cue in (Cue.HURT, Cue.SPLASH):
                at = event.place[0] / UNIT, event.place[1] / UNIT
                for look in looks:
                    assert look.tile(int(at[0]), int(at[1])), (number, event)
                    guards = [each.at for each in look.sprites if each.look == view.GUARD]
                    assert event.subject != "G" or any(dist(guard, at) < 2.3 for guard in guards), (number, event)
                culprits.append(event.subject)
        looks.append(seen)

    Player(play, DAREDEVIL).play_until(40_000, check)
    return culprits


@every_stage
def test_no_stage_can_be_made_unwinnable(stage):
    assert not dead_ends(start("labyrinth", stage=stage.number))


def test_the_search_for_dead_ends_finds_a_wasted_key():
    assert dead_ends(start("labyrinth", text=".+.Ak.+E"))


def dead_ends(game):
    """The states that can be come to and that lead to no exit. This search shares no code with the level check.

    A state is a cell, whether the gates are swapped, the keys and doors that are used, and where a fall returns to.
    """
    first = (game.start, False, frozenset(), (game.start, False))
    comes_from, waiting = defaultdict(list, {first: []}), [first]
    while waiting:
        state = waiting.pop()
        for after in states_after(game.world, state):
            if after not in comes_from and after != "won":
                waiting.append(after)
            comes_from[after].append(state)
    winnable, waiting = {"won"}, ["won"]
    while waiting:
        for before in comes_from[waiting.pop()]:
            if before not in winnable:
                winnable.add(before)
                waiting.append(before)
    return comes_from.keys() - winnable


def states_after(world, state):
    """A marble may cut a corner, and may leave a spring any way at all."""
    (x, y), switched, used, checkpoint = state

    def is_open(cell):
        tile = world[cell]
        return cell in used or tile.passable != (tile.is_gate and switched)

    def arrival(cell):
        touch = world[cell].touch
        if touch == Touch.WIN:
            return "won"
        if touch == Touch.SEND_BACK:
            return (*checkpoint, used, checkpoint)
        is_switched = switched != (touch == Touch.SWAP_GATES)
        beside = [(cell[0] + dx, cell[1] + dy) for dx, dy in ((0, 0), *SIDES)]
        flags = [near for near in beside if world[near].touch == Touch.MOVE_START]
        now_used = used | {cell} if touch == Touch.GIVE_KEY else used
        return cell, is_switched, now_used, (flags[0], is_switched) if flags else checkpoint

    if world[x, y].throws:
        for dx, dy in SIDES:
            cell = x, y
            for _ in range(THROW_CELLS):
                cell = (cell[0] + dx, cell[1] + dy) if is_open((cell[0] + dx, cell[1] + dy)) else cell
            yield arrival(cell)
        return
    keys = sum(1 if world[cell].touch == Touch.GIVE_KEY else -1 for cell in used)
    for dx, dy in product((-1, 0, 1), repeat=2):
        cell = x + dx, y + dy
        if (dx or dy) and is_open(cell) and is_open((x + dx, y)) and is_open((x, y + dy)):
            yield arrival(cell)
        elif not (dx and dy) and world[cell].touch == Touch.TAKE_KEY and keys:
            yield (x, y), switched, used | {cell}, checkpoint
