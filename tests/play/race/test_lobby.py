from itertools import permutations
from random import Random

import pytest

from ds4input.pads import PadStatus
from ds4maze import games
from ds4maze.engine.actions import DIRECTIONS, Action
from ds4maze.engine.definition import SetupRequest
from ds4maze.graphics.geometry import Size
from ds4maze.input.event_queue import EventQueue
from ds4maze.input.events import Change
from ds4maze.input.pad import PadMessage
from ds4maze.play.race.entrants import Entrant, Strength
from ds4maze.play.race.lobby import SEATS, SETTLE_S, Fitting, Lobby, Reply
from ds4maze.play.race.lobby_boards import BOARD, GAME, LobbyBoards, usual_race
from ds4maze.play.race.seating import Seating, whose_tilt_selects
from ds4maze.storage.settings import Settings
from tests.support.runs import match

WINDOW = Size(160, 48)
FORTY_COLS_EACH = Fitting(
    lambda window, seats: Size(window.cols // seats, window.rows), lambda _match, seats, _window: Size(40 * seats, 20)
)


def keys():
    return EventQueue().add_player(Settings())


def pad(is_phone=False):
    player = keys()
    player.pad.handle_message(PadMessage(0, PadStatus("DualSense (USB)", over_network=is_phone)))
    return player


def drop(player):
    player.pad.handle_message(PadMessage(0, PadStatus()))


class Room:
    """A lobby whose presses come well apart, unless a test says otherwise."""

    def __init__(self, first=None, seats=2, window=WINDOW):
        first = first or match("maze")
        self.now_s = 0
        self.lobby = Lobby(
            [Entrant()] * seats, LobbyBoards(first), SetupRequest(first.seed), FORTY_COLS_EACH, window, 0
        )

    def press(self, player, kind=Action.ACT, after_s=2):
        self.now_s += after_s
        return self.lobby.handle(kind, player, self.now_s)

    def change(self, row, direction=Action.RIGHT):
        for _ in self.lobby.rows:
            if self.lobby.focus != row:
                self.press(keys(), Action.DOWN)
        assert self.lobby.focus == row
        self.press(keys(), direction)

    @property
    def seats(self):
        return [entrant.player or entrant.strength for entrant in self.lobby.seating.entrants]


def test_one_person_races_the_computer_in_two_presses():
    room, me = Room(), keys()
    assert [room.press(me), room.press(me)] == [Reply.JOINED, Reply.START]
    assert room.seats == [me, Strength.FAIR]


def test_neither_a_double_press_nor_mashing_starts_the_race():
    room, me = Room(), pad()
    room.press(me)
    assert {room.press(me, after_s=0.15) for _ in range(30)} == {Reply.NOTHING}
    assert room.press(me, after_s=SETTLE_S) is Reply.START


def test_a_second_shake_does_not_start_but_the_pause_key_does_without_taking_a_seat():
    room, phone = Room(), pad(is_phone=True)
    assert [room.press(phone, Change.SHAKEN), room.press(phone, Change.SHAKEN)] == [Reply.JOINED, Reply.NOTHING]
    assert room.press(keys(), Action.PAUSE) is Reply.START
    assert room.seats == [phone, Strength.FAIR]


def test_people_take_the_computers_seats_then_new_ones_and_a_fifth_is_refused():
    room, people = Room(), [keys(), pad(), pad(), keys(), pad()]
    assert [room.press(person) for person in people] == [Reply.JOINED] * 4 + [Reply.REFUSED]
    assert room.seats == people[:4]
    assert room.lobby.needed.cols == 160


def test_the_computer_takes_a_seat_back_unless_it_was_added_for_the_leaver():
    room, people = Room(), [keys(), pad(), pad(), pad()]
    for person in people:
        room.press(person)
    assert room.press(people[2], Action.BACK) is room.press(people[0], Action.STOP) is Reply.LEFT
    assert room.seats == [Strength.FAIR, people[1], people[3]]


def test_a_pad_without_a_seat_has_no_say_once_someone_has_one():
    room, me, bystander = Room(), pad(), pad()
    room.press(me)
    for kind in (Action.BACK, Action.PAUSE, Action.RIGHT, Action.DOWN):
        assert room.press(bystander, kind) is Reply.NOTHING
    assert (room.lobby.focus, room.lobby.match.definition.name) == (GAME, "maze")
    assert [room.press(me, Action.BACK), room.press(me, Action.BACK)] == [Reply.LEFT, Reply.BACK]


def test_seats_are_added_and_removed_but_never_a_persons():
    room, people = Room(), [keys(), keys(), pad()]
    room.change(1)
    for _ in range(3):
        room.change(SEATS)
    assert room.seats == [Strength.FAIR] + [Strength.HARD] * 3
    for person in people:
        room.press(person)
    for _ in range(3):
        room.change(SEATS, Action.LEFT)
    assert room.seats == people


def test_a_race_waits_for_a_pad_that_has_dropped_out_until_its_seat_is_given_up():
    room, me, friend = Room(), keys(), pad()
    room.press(me)
    room.press(friend)
    drop(friend)
    assert room.press(me) is room.press(me, Action.PAUSE) is Reply.REFUSED
    room.change(1, Action.LEFT)
    assert room.press(me) is Reply.START and room.seats == [me, Strength.FAIR]


def test_a_newcomer_takes_the_seat_of_a_pad_that_has_dropped_out():
    room, me, friend, spare = Room(seats=3), keys(), pad(), pad()
    room.press(me)
    room.press(friend)
    drop(friend)
    assert [room.press(spare), room.press(spare)] == [Reply.JOINED, Reply.START]
    assert room.seats == [me, spare, Strength.FAIR]


def test_wasd_sits_before_the_arrows_in_any_order_of_joining_and_nobody_else_moves():
    letters, arrows, other = keys(), keys(), pad()
    for order in permutations([letters, arrows, other]):
        seating = Seating([Entrant()] * 4, (letters, arrows))
        for player in order:
            seating.join(player)
        assert seating.seat_of(letters) < seating.seat_of(arrows) < 3
        assert seating.seat_of(other) == order.index(other)


def test_a_half_that_has_swapped_seats_moves_no_pad_by_leaving():
    letters, arrows, other = keys(), keys(), pad()
    seating = Seating([Entrant()] * 2, (letters, arrows))
    for player in (arrows, other, letters):
        seating.join(player)
    seating.leave(letters)
    seating.leave(arrows)
    assert [entrant.player for entrant in seating.entrants] == [None, other]


def test_a_race_does_not_start_in_a_window_that_is_too_small():
    room = Room(seats=3, window=Size(119, 24))
    assert room.press(keys(), Action.PAUSE) is Reply.REFUSED
    room.lobby.resize(Size(120, 24))
    assert room.press(keys(), Action.PAUSE) is Reply.START


def test_only_the_first_persons_tilt_selects_and_never_a_phones():
    first = pad()
    assert whose_tilt_selects([first, pad()]) is first
    assert [whose_tilt_selects([other, first]) for other in (keys(), pad(is_phone=True))] == [None, None]


def test_a_flick_unseats_nobody_and_the_end_of_a_shake_is_no_flick():
    room, me = Room(), pad()
    room.press(me, Change.SHAKEN)
    room.lobby.handle_flick(Action.UP, room.now_s + 0.3)
    assert room.lobby.focus == GAME
    for direction in (Action.UP, Action.UP, Action.LEFT):
        room.lobby.handle_flick(direction, room.now_s + 2)
    assert (room.lobby.focus, room.seats) == (0, [me, Strength.FAIR])


@pytest.mark.parametrize(
    ("game", "options", "is_free_play"),
    [
        ("maze", {"stage": 3}, False),
        ("maze", {"difficulty": 33}, False),
        ("maze", {"lab": True}, False),
        ("maze", {"endless": True}, True),
        ("slider", {}, True),
        ("slider", {"size": Size(3, 5)}, False),
        ("labyrinth", {"stage": 2}, True),
        ("snake", {"level": "garden"}, False),
    ],
)
def test_the_named_board_is_the_first_offer_and_stays_on_offer(game, options, is_free_play):
    named = match(game, **options)
    room = Room(named)
    assert room.lobby.match.board_id == named.board_id
    assert (BOARD not in room.lobby.rows) == is_free_play
    for _ in games.GAMES:
        room.change(GAME)
    if not is_free_play:
        room.change(BOARD)
        assert room.lobby.match.board_id != named.board_id
        room.change(BOARD)
    assert room.lobby.match.board_id == named.board_id


@pytest.mark.parametrize("game", games.GAMES)
def test_each_usual_race_follows_from_the_seed_and_the_preview_has_another_board(game):
    lobby = Room(usual_race(game, SetupRequest(7))).lobby
    assert BOARD not in lobby.rows
    assert lobby.match.board_id == usual_race(game, SetupRequest(7)).board_id
    assert lobby.match.board_id not in (usual_race(game, SetupRequest(8)).board_id, lobby.showing.match.board_id)


def test_any_presses_leave_two_to_four_seats_with_nobody_in_two():
    random, room = Random(15), Room(match("slider"))
    people = [keys(), keys(), pad(), pad(), pad(is_phone=True)]
    kinds = [*DIRECTIONS, *DIRECTIONS, Action.ACT, Action.BACK, Action.STOP, Change.SHAKEN]
    for _ in range(500):
        room.press(random.choice(people), random.choice(kinds), random.random())
        seated = room.lobby.seating.people
        assert 2 <= len(room.seats) <= 4 and len(set(seated)) == len(seated)
        assert room.lobby.focus in room.lobby.rows
