"""A synthetic keyboard and terminal that play a game through the real parser, event queue and loop, in made-up time."""

import re
from bisect import insort
from typing import NamedTuple

from ds4maze.engine.run import Run
from ds4maze.input.event_queue import EventQueue
from ds4maze.input.events import NO_EVENT
from ds4maze.input.sources.source import Source
from ds4maze.play.clock import Clock
from ds4maze.play.real_time import RealTime
from ds4maze.play.seats import PlayerSeat
from ds4maze.storage.settings import Settings
from ds4maze.terminal.keyboard_protocol import ALL_KEYS, ESCAPE_CODES, RELEASES, TEXT, KeyboardProtocol
from ds4maze.terminal.parser import Parser

ARROWS = {"up": "A", "down": "B", "right": "C", "left": "D"}
CHARACTERS = {"enter": "\r", "tab": "\t", "backspace": "\x7f", "space": " "}
PRESS, REPEAT, RELEASE = 1, 2, 3


class Repeat(NamedTuple):
    """When a system repeats a held key."""

    delay_ms: int
    interval_ms: int


X11, GNOME, QUICK, MACOS = Repeat(660, 40), Repeat(500, 30), Repeat(250, 33), Repeat(500, 90)
SYSTEMS = [X11, GNOME, QUICK, MACOS]


def agreed_flags(supported):
    """The flags that are on once we have talked to a terminal which has only these. None is one with no protocol."""
    if supported is None:
        return 0
    protocol, flags = KeyboardProtocol(), 0
    for _ in range(2):
        for pushed in re.findall(r"\x1b\[(?:<|>(\d+))u", protocol.reply_to(flags)):
            flags = int(pushed or 0) & supported
    return flags


def encode(name, phase, flags):
    """What a terminal sends for a key, with the faults of real ones that report releases but not all keys."""
    if phase == RELEASE and not flags & RELEASES:
        return ""
    event = f";1:{phase}" if flags & RELEASES and phase != PRESS else ""
    if name in ARROWS:
        return f"\x1b[{'1' if event else ''}{event}{ARROWS[name]}"
    char = CHARACTERS.get(name, name)
    if flags & ALL_KEYS:
        text = f"{'' if event else ';'};{ord(char)}" if flags & TEXT and phase != RELEASE and char > " " else ""
        return f"\x1b[{ord(char)}{event}{text}u"
    if phase == RELEASE and flags & ESCAPE_CODES and name not in ("enter", "tab", "backspace"):
        return f"\x1b[{ord(char)}{event}u"
    return char


class Typist:
    """Schedule keys with `hold`, and then `listen` or `play`. `supported` is the terminal's share of the protocol."""

    def __init__(self, supported=None, repeat=X11, settings=None):
        self.now_ms = 0.0
        self.player = EventQueue().add_player(settings or Settings())
        self.flags = agreed_flags(supported)
        self._repeat = repeat
        self._parser = Parser()
        self._schedule = []  # of (time, order, text)
        self._events = []

    def send(self, at_ms, text):
        insort(self._schedule, (at_ms, len(self._schedule), text))

    def hold(self, name, at_ms, for_ms=80, repeats=True):
        self.send(at_ms, encode(name, PRESS, self.flags))
        for t_ms in range(self._repeat.delay_ms, for_ms if repeats else 0, self._repeat.interval_ms):
            self.send(at_ms + t_ms, encode(name, REPEAT, self.flags))
        self.send(at_ms + for_ms, encode(name, RELEASE, self.flags))
        return self

    def wait(self, timeout_s):
        """As the event queue's, but it moves the made-up time on instead of sleeping."""
        keyboard = self.player.keyboard
        if not self._events:
            times_ms = [self.now_ms + timeout_s * 1000, *(at_ms for at_ms, _, _ in self._schedule[:1])]
            if keyboard.next_deadline_s is not None:
                times_ms.append(keyboard.next_deadline_s * 1000)
            self.now_ms = max(self.now_ms, min(times_ms)) + 0.001
            if self._schedule and self._schedule[0][0] <= self.now_ms:
                for key in self._parser.feed(self._schedule.pop(0)[2]):
                    self._events += keyboard.handle_key(key._replace(at_s=self.now_ms / 1000))
            self._events += keyboard.handle_time(self.now_ms / 1000)
        return self._events.pop(0) if self._events else NO_EVENT

    def listen(self, until_ms):
        """The events that a menu would get, each as its time and the event."""
        heard = []
        while self.now_ms < until_ms or self._events:
            event = self.wait((until_ms - self.now_ms) / 1000)
            if event is not NO_EVENT:
                heard.append((round(self.now_ms), event))
        return heard

    def play(self, match, until_ms):
        """Yields the match's game each time that the loop has woken."""
        source = Source()
        source.live = True
        run = Run(match.start())
        self.player.keyboard.steer_with(match.definition.key_tap)
        real_time = RealTime([PlayerSeat(run, source, self.player)], Clock(now_s=lambda: self.now_ms / 1000))
        while run.game.now_ms < until_ms and not run.game.outcome:
            real_time.step(self.wait, until_ms)
            yield run.game

    def played(self, match, until_ms):
        *_, game = self.play(match, until_ms)
        return game
