"""Turns one player's keys into events and held directions, with one event for each press.

Once the terminal has been seen to report releases, a direction is held for as long as its key is down. Until then,
and in most terminals for ever, a press is a tap, and a direction is held only while the system repeats its key.
"""

from bisect import insort

from ds4maze.engine.actions import COMMANDS, DIRECTIONS, Action
from ds4maze.engine.definition import KeyTap
from ds4maze.graphics.geometry import Point
from ds4maze.input.events import Event
from ds4maze.input.keys.holds import Hold, Holds, KeyId
from ds4maze.input.keys.layout import Layout
from ds4maze.input.keys.repeats import LONGEST_DELAY_S, LONGEST_INTERVAL_S, Guess, RepeatDetector
from ds4maze.terminal.keys import Encoding, Key, Phase

LATE_REPEAT_S = 0.05  # a key whose next repeat is this much overdue has been let go
SURE_AFTER_S = LONGEST_INTERVAL_S + 0.01  # a press that no repeat has followed by then was a press
LOST_RELEASE_S = 3.0  # after this long without any key at all, a release must have been lost
LOST_AMID_REPEATS_S = 0.5  # the same, for a key that was repeating
CARRY_ON_S = 2.0  # a hold that someone else's key has silenced lasts until no key at all has come for this long
CHORD_S = 0.06  # two directions that are pressed this close together are held together

_REPEATABLE = frozenset((Action.UNDO, Action.REDO))
_NEVER_REPEATED = COMMANDS | {Action.ACT, Action.HINT}

# The directions that each action holds.
_WAYS = {
    Action.UP: (Action.UP,),
    Action.DOWN: (Action.DOWN,),
    Action.LEFT: (Action.LEFT,),
    Action.RIGHT: (Action.RIGHT,),
    Action.UP_LEFT: (Action.UP, Action.LEFT),
    Action.UP_RIGHT: (Action.UP, Action.RIGHT),
    Action.DOWN_LEFT: (Action.DOWN, Action.LEFT),
    Action.DOWN_RIGHT: (Action.DOWN, Action.RIGHT),
}


class Keyboard:
    """One player's keys. Call `handle_key` for each, and `handle_time` after it and again at `next_deadline_s`."""

    def __init__(self, player: int, layout: Layout) -> None:
        self.layout = layout
        self.last_key_name = ""
        self._player = player
        self._tap: KeyTap | None = None
        self._holds = Holds()
        self._detector = RepeatDetector()
        self._released: set[Encoding] = set()  # the kinds of key whose releases have been seen
        self._maybe_down: dict[KeyId, Key] = {}  # pressed while their kind was not yet known to have releases
        self._pressed_in_game = False  # the key that was pressed last, and which may be repeating
        self._unsure: list[Event] = []  # they wait to see whether they were repeats
        self._again: list[tuple[float, Action]] = []  # the later presses of a tap, in order of time
        self._pressed_at_s = 0.0
        self._delay_s = 0.0  # that the last press came after, if it may have been a first repeat
        self._pressed_ways: list[Action] = []
        self._chord_ways: list[Action] = []  # of the key that was pressed together with the last one
        self._last_tap: tuple[KeyId, Hold] | None = None  # while our last key is a press that may yet repeat
        self._silenced_at_s: float | None = None  # when someone else's key first followed it

    @property
    def held(self) -> frozenset[str]:
        return self._holds.held

    @property
    def stick(self) -> Point:
        """The push of a tap, or of a hold that is catching up, in a game whose `KeyTap` asks for those."""
        return self._holds.stick

    @property
    def is_repeating(self) -> bool:
        """Whether its last key has proved to be held, by repeating with no word of that from the terminal."""
        return self._detector.is_repeating

    @property
    def hears_releases(self) -> bool:
        return bool(self._released)

    @property
    def next_deadline_s(self) -> float | None:
        """When `handle_time` will next have something to do."""
        deadlines_s = [] if self._holds.next_change_s is None else [self._holds.next_change_s]
        if self._unsure:
            deadlines_s.append(self._pressed_at_s + SURE_AFTER_S)
        if self._again:
            deadlines_s.append(self._again[0][0])
        return min(deadlines_s, default=None)

    def steer_with(self, tap: KeyTap | None) -> None:
        """Say what a tap does in the game that is being played. None is for menus, where a held direction repeats."""
        if tap != self._tap:
            self._tap = tap
            self._again.clear()

    def learn_releases_with(self, other: "Keyboard") -> None:
        """Both are on one terminal, so what either learns of its releases holds for the other too."""
        self._released = other._released

    def note_other_key(self, key: Key, is_held: bool) -> None:
        """Someone else on the same keyboard has used a key, and the system repeats only the last key to be pressed.

        So silence no longer shows that our key is up. Without releases, a hold carries on until our next key.
        `is_held` says that theirs has proved to be a hold.
        """
        self._holds.prolong_awaited(key.at_s + LOST_RELEASE_S)
        if self._tap:
            self._follow_silenced_press(key.at_s, is_held)
            self._holds.carry_on(key.at_s, key.at_s + CARRY_ON_S)
        self._holds.update(key.at_s)

    def _follow_silenced_press(self, now_s: float, other_is_held: bool) -> None:
        """A press that is silenced before its first repeat may be a tap or a hold.

        In a game that is played by holding, take it for a hold if the other player's press turns out to be one.
        """
        if not self._last_tap:
            return
        identity, hold = self._last_tap
        if self._silenced_at_s is None:
            self._silenced_at_s = now_s
        if self._silenced_at_s > hold.end_s or now_s > self._silenced_at_s + LONGEST_DELAY_S + SURE_AFTER_S:
            self._last_tap = None
        elif other_is_held:
            self._holds.set(identity, Hold(hold.ways, now_s, now_s + CARRY_ON_S, has_repeated=True))
            self._last_tap = None

    def forget_presses(self) -> None:
        """Say that the terminal has changed its mode, so that the keys pressed so far may have been let go unheard."""
        self._maybe_down.clear()

    def release_all(self, now_s: float) -> None:
        self.forget_presses()
        self._again.clear()
        self._last_tap = None
        self._holds.release_all()
        self._holds.update(now_s)

    def handle_key(self, key: Key) -> list[Event]:
        self.last_key_name = key.name
        self._holds.prolong_awaited(key.at_s + LOST_RELEASE_S)
        self._holds.release_carried()
        self._last_tap = self._silenced_at_s = None
        if key.phase is Phase.RELEASE:
            events = self._release(key)
        elif key.phase is Phase.REPEAT:
            events = self._repeat(key)
        elif key.encoding in self._released:
            events = self._take_unsure() + self._press_and_hold(key)
        else:
            events = self._guess(key)
        self._holds.update(key.at_s)
        return events

    def handle_time(self, now_s: float) -> list[Event]:
        """End the holds that have run out, and return the presses that have fallen due."""
        deadline_s = self.next_deadline_s
        if deadline_s is None or now_s < deadline_s:
            return []
        for encoding, _ in self._holds.lost_releases(now_s):
            self._released.discard(encoding)
        self._holds.update(now_s)
        events = self._take_unsure() if now_s >= self._pressed_at_s + SURE_AFTER_S else []
        while self._again and self._again[0][0] <= now_s:
            _, action = self._again.pop(0)
            events.append(Event(action, self._player, repeat=True))  # so a dialog that opens just now ignores it
        return events

    def _release(self, key: Key) -> list[Event]:
        self._released.add(key.encoding)
        self._hold_keys_still_down(key)
        self._detector.forget()
        self._holds.release(_identity(key))
        self._again.clear()
        return self._take_unsure()

    def _hold_keys_still_down(self, release: Key) -> None:
        """The first release of a kind shows that the other keys of that kind, which have had none, are still down."""
        for identity, key in list(self._maybe_down.items()):
            if key.encoding is release.encoding:
                del self._maybe_down[identity]
                if release.at_s - key.at_s < LOST_RELEASE_S:
                    self._hold_until_release(key, _ways_of(self.layout.actions_of(key)), LOST_RELEASE_S)

    def _press_and_hold(self, key: Key) -> list[Event]:
        actions = self.layout.actions_of(key)
        self._pressed_in_game = self._tap is not None
        self._detector.forget()
        self._hold_until_release(key, _ways_of(actions), LOST_RELEASE_S)
        return [Event(action, self._player) for action in actions]

    def _hold_until_release(self, key: Key, ways: list[Action], longest_s: float) -> None:
        if ways:
            self._holds.set(_identity(key), Hold(ways, key.at_s, key.at_s + longest_s, awaits_release=True))

    def _guess(self, key: Key) -> list[Event]:
        """Handle a key that may be a press or a repeat."""
        self._maybe_down[_identity(key)] = key
        guess = self._detector.guess(_identity(key), key.at_s)
        if guess is Guess.PRESS:
            self._pressed_in_game = self._tap is not None
        if guess is Guess.REPEAT:
            self._unsure.clear()
            return self._repeat(key)
        actions = self.layout.actions_of(key)
        events = [Event(action, self._player) for action in actions]
        self._start_tap(key, actions, guess)
        if guess is Guess.UNSURE and self._must_be_sure_of(actions):
            self._unsure += events
            return []
        return self._take_unsure() + events

    def _must_be_sure_of(self, actions: list[Action]) -> bool:
        careful = self._tap.must_be_sure if self._tap else self._pressed_in_game
        if careful and not DIRECTIONS.keys().isdisjoint(actions):
            return True
        return not _NEVER_REPEATED.isdisjoint(actions)

    def _take_unsure(self) -> list[Event]:
        events, self._unsure = self._unsure, []
        return events

    def _start_tap(self, key: Key, actions: list[Action], guess: Guess) -> None:
        ways = _ways_of(actions)
        if guess is Guess.PRESS and ways and key.at_s - self._pressed_at_s < CHORD_S:
            self._chord_ways = self._pressed_ways  # the system will repeat only the later key
        elif self._detector.delays_seen != 1:  # it is not the first repeat of a chord
            self._chord_ways = []
        self._delay_s = key.at_s - self._pressed_at_s if guess is Guess.UNSURE else 0
        self._pressed_at_s = key.at_s
        self._pressed_ways = ways

        if Action.STOP in actions:
            self._holds.release_guessed()
            self._again.clear()
        if not self._tap or not ways:
            return
        end_s, kicks_until_s = key.at_s + self._tap.held_ms / 1000, key.at_s + self._tap.kick_ms / 1000
        hold = Hold(ways, key.at_s, end_s, full_until_s=kicks_until_s, later_push=self._tap.creep_push)
        self._holds.set(_identity(key), hold)
        if self._tap.held_ms:
            self._last_tap = _identity(key), hold
        self._again = [(at_s, action) for at_s, action in self._again if action in ways]  # taps one way add up
        for delay_ms in self._tap.again_ms:
            for way in ways:
                insort(self._again, (key.at_s + delay_ms / 1000, way))

    def _repeat(self, key: Key) -> list[Event]:
        actions = self.layout.actions_of(key)
        ways = _ways_of(actions)
        if key.encoding in self._released:
            self._hold_until_release(key, ways, LOST_AMID_REPEATS_S)
        elif ways:
            self._again.clear()
            self._hold_until_next_repeat(key, ways)
        for_menu = not self._tap and not self._pressed_in_game  # a hold that outlasts its game moves no selection
        repeatable = _REPEATABLE.union(DIRECTIONS) if for_menu else _REPEATABLE
        return [Event(action, self._player, repeat=True) for action in actions if action in repeatable]

    def _hold_until_next_repeat(self, key: Key, ways: list[Action]) -> None:
        tap = self._tap or KeyTap()
        start_s = self._pressed_at_s + tap.hold_after_ms / 1000
        end_s = key.at_s + self._detector.interval_s + LATE_REPEAT_S
        caught_up_s = self._pressed_at_s + self._delay_s * tap.catch_up_percent / 100
        self._holds.release_guessed()  # or what is left of another key's tap would count as a hold
        hold = Hold(self._chord_ways + ways, start_s, end_s, full_until_s=caught_up_s, has_repeated=True)
        self._holds.set(_identity(key), hold)


def _identity(key: Key) -> KeyId:
    return key.encoding, key.code


def _ways_of(actions: list[Action]) -> list[Action]:
    return [way for action in actions for way in _WAYS.get(action, ())]
