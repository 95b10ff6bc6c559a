from itertools import count

import pytest

from ds4maze.engine.actions import COMMANDS, Action
from ds4maze.engine.controls import Controls, tap
from ds4maze.engine.cues import Cue
from ds4maze.engine.game import Outcome
from ds4maze.engine.run import Run
from ds4maze.engine.script import NotReady
from ds4maze.errors import BadInput
from ds4maze.input.event_queue import EventQueue
from ds4maze.input.events import Change, Event
from ds4maze.input.sources.source import Source
from ds4maze.play import hints
from ds4maze.play.clock import Clock
from ds4maze.play.feedback import RUMBLES
from ds4maze.play.hints import HintFinder
from ds4maze.play.real_time import RealTime
from ds4maze.play.seats import PlayerSeat
from ds4maze.storage.settings import Settings
from ds4maze.terminal.keys import Key, Phase
from tests.support.fake_time import FakeTime
from tests.support.players import tilt
from tests.support.runs import NotingGame


class TwoPlayers:
    """Two players of one live source, each with a game that ticks every 200 ms. The first may have more."""

    def __init__(self, script=None, hint_finder=None):
        self.time = FakeTime()
        self.source = Source()
        self.source.live = True
        queue = EventQueue()
        self.players = [queue.add_player(Settings()), queue.add_player(Settings())]
        self.games = [NotingGame(tick_ms=200), NotingGame(tick_ms=200)]
        self.seats = [
            PlayerSeat(Run(self.games[0], script), self.source, self.players[0], hint_finder),
            PlayerSeat(Run(self.games[1]), self.source, self.players[1]),
        ]
        self.loop = RealTime(self.seats, Clock(1, self.time.now_s))

    def send(self, kind=Change.NONE, player=None, at=None):
        """Step the loop with an event that comes after 10 ms."""
        self.loop.step(self.time.event_after(0.01, Event(kind, player, at)))

    def given(self):
        return [game.given for game in self.games]


def test_a_press_steers_only_the_game_of_its_player():
    two = TwoPlayers()
    two.send(Action.LEFT, 1)
    two.send(Action.CLICK, 0, (2, 3))
    assert two.given() == [[(20, tap("click", (2, 3)))], [(10, tap("left"))]]


def test_a_tilt_or_a_held_key_steers_only_the_game_of_its_player():
    two = TwoPlayers()
    tilt(two.players[0], roll=20)
    two.players[1].keyboard.handle_key(Key("left", Phase.REPEAT))
    two.send()
    assert two.given() == [[(10, Controls(roll=200))], [(10, Controls(held=frozenset({"left"})))]]


def test_what_is_already_held_steers_from_the_start():
    two = TwoPlayers()
    tilt(two.players[0], roll=20)
    RealTime(two.seats, Clock(1, two.time.now_s))
    assert two.given() == [[(0, Controls(roll=200))], []]


def test_a_timer_feels_the_tilt_that_came_while_the_loop_slept():
    two = TwoPlayers()

    def wait(timeout_s):
        tilt(two.players[0], roll=3)
        return two.time.wait(timeout_s)

    two.loop.step(wait)
    assert [game.ticks for game in two.games] == [[(200, Controls(roll=30))], [(200, Controls())]]


@pytest.mark.parametrize("kind", [*sorted(COMMANDS), *Change], ids=str)
def test_commands_and_changes_never_reach_a_game(kind):
    two = TwoPlayers()
    two.send(kind, 0)
    assert two.given() == [[], []]


def test_frames_do_not_steer_with_each_small_change_of_tilt():
    two = TwoPlayers()
    tilt(two.players[0], roll=20)
    two.send()
    for roll in range(21, 26):
        tilt(two.players[0], roll=roll)
        two.send(Change.FRAME)
    assert two.games[0].given == [(10, Controls(roll=200))]
    two.send(Change.FRAME)  # by now the pad itself would have woken the loop
    assert two.games[0].given[1:] == [(70, Controls(roll=250))]


def test_a_lean_or_a_held_key_that_comes_with_a_frame_steers_at_once():
    two = TwoPlayers()
    tilt(two.players[0], roll=20)
    two.players[1].keyboard.handle_key(Key("left", Phase.REPEAT))
    two.send(Change.FRAME)
    assert two.given() == [[(10, Controls(roll=200))], [(10, Controls(held=frozenset({"left"})))]]


def test_a_timer_that_a_late_frame_overtakes_feels_the_newest_tilt():
    two = TwoPlayers()
    tilt(two.players[0], roll=3)
    two.loop.step(two.time.event_after(0.21, Event(Change.FRAME)))
    assert two.games[0].ticks == [(200, Controls(roll=30))]


def test_the_weightiest_cue_is_felt_once_and_only_on_its_own_pad():
    two = TwoPlayers()
    felt = []
    for player in two.players:
        player.pad.rumble = lambda *rumble, number=player.number: felt.append((number, rumble))
    for cue in (Cue.TICK, Cue.HURT, Cue.BUMP):
        two.games[1].cue(cue)
    two.send()
    two.send()
    assert felt == [(1, RUMBLES[Cue.HURT])]


def test_a_source_that_takes_no_keyboard_is_not_steered():
    two = TwoPlayers()
    two.source.live = False
    two.source.takes_player_controls = False
    tilt(two.players[0], roll=20)
    two.send(Action.LEFT, 0)
    two.loop.step(two.time.wait)
    assert two.given() == [[], []]


def test_a_source_that_proves_to_be_live_loses_its_script():
    two = TwoPlayers(script=iter([Controls(roll=200), 50, tap("act")]))
    two.source.live = False
    two.send()
    two.source.live = True
    two.send()
    assert two.games[0].given == [(0, Controls(roll=200)), (20, Controls())]


def test_a_live_source_that_ends_leaves_the_game_unfinished():
    two = TwoPlayers()
    two.source.exhausted = True
    two.send()
    assert two.games[0].outcome is Outcome.UNFINISHED


def test_a_live_source_that_fails_raises_its_error():
    def fail():
        raise BadInput("a bad line")

    two = TwoPlayers()
    two.source.exhausted = True
    two.source.raise_if_failed = fail
    with pytest.raises(BadInput, match="a bad line"):
        two.send()


def test_the_loop_stays_awake_until_a_hint_is_found_and_shown(monkeypatch):
    def one_thought():
        thoughts = count()
        return lambda: next(thoughts) >= 1

    monkeypatch.setattr(hints, "thinking_limit", one_thought)
    two = TwoPlayers(hint_finder=HintFinder(iter([NotReady.THINKING, tap("show", (1, 1))])))
    two.send(Action.HINT, 0)
    two.send()
    two.send()
    assert two.time.timeouts == pytest.approx([0.2, 0, 0.18], abs=1e-4)
    assert two.games[0].given == [(10, tap("hint")), (20, tap("show", (1, 1)))]
