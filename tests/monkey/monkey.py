"""The monkey follows a route to some screen, and there uses keys, mouse, pads and window at random."""

from functools import partial

from ds4input.shared import system
from ds4maze.input.poses import BUTTONS
from tests.monkey.screens import PADS_JOIN, SCREENS
from tests.support.keyboards import ARROWS, PRESS, RELEASE, REPEAT, encode

KEYS = [*ARROWS] * 5 + ["enter"] * 8 + [*"wasd", "space", "escape", "p"] * 2 + [*"?rcmiuzxybn5.09", "tab", "backspace"]
PAD_BUTTONS = [*BUTTONS, "cross", "cross", "cross", "ps"]
NOISE = [
    "\x1b[I",
    "\x1b[O",
    "\x1b[200~q\r迷\x1b[201~",
    "\x1b[5~",
    "\x1b[6~",
    "\x1b[H",
    "\x1b[F",
    "\x1b[1;",
    "é迷",
    "\x0c",
]
USUAL_SIZES = [(80, 24), (80, 24), (40, 12), (41, 13), (60, 20), (100, 30), (120, 40), (45, 50), (200, 55)]
GAPS_S = [0, 0, 0.01, 0.05, 0.1, 0.1, 0.2, 0.2, 0.6]
ROUTE_PATIENCE_S = 30
QUIT_PATIENCE_S = 1
REPAINT_PATIENCE_S = 0.5


class Monkey:
    """`screen` gives the name of the one that is on show. `events` lists all that the monkey has done."""

    def __init__(self, dice, clock, window, pads, screen):
        self.events = []
        self._dice = dice
        self._clock = clock
        self._window = window
        self._pads = pads
        self._screen = screen

    def start(self, route, event_count):
        steps = self._steps(route, event_count)

        def take_step():
            self._clock.call_in(next(steps), take_step)

        self._clock.call_in(0.1, take_step)

    def _steps(self, route, event_count):
        """Yields the seconds to wait after each."""
        for step in route:
            yield from self._follow(step)
        for pad in self._pads.all:
            pad.is_plugged |= self._dice.random() < 0.3
        weights = {self._tap: 40, self._hold: 6, self._use_mouse: 10, self._resize: 4, self._make_noise: 3}
        weights |= {self._plug: 4, self._press_button: 14, self._tilt: 10, self._push_stick: 3, self._shake: 2}
        for act in self._dice.choices(list(weights), list(weights.values()), k=event_count):
            act()
            yield self._dice.choice(GAPS_S)
        for _ in range(2):  # a race may ask first
            self._press("q")
            yield QUIT_PATIENCE_S
        raise AssertionError("a hang: the quit key did not end the program")

    def _follow(self, step):
        """A step is a screen to wait for, seconds to wait, PADS_JOIN, or a key."""
        if step in SCREENS:
            deadline_s = self._clock.now_s + ROUTE_PATIENCE_S
            while self._screen() != step:
                assert self._clock.now_s < deadline_s, f"the route never came to: {step}"
                yield 0.05
        elif step == PADS_JOIN:
            self._note(step)
            for pad in self._pads.all[:2]:
                pad.is_plugged = True
                self._clock.call_in(0.2, partial(pad.buttons.add, "cross"))
                self._clock.call_in(0.3, pad.buttons.clear)
            yield 0.5
        elif isinstance(step, float):
            yield step
        else:
            self._press(step, held_s=0.02)
            yield 0.15

    def _note(self, what):
        self.events.append(f"{self._clock.now_s:8.3f} s, {self._screen()}: {what}")

    def _press(self, name, held_s=0.06):
        self._note(f"key {name} for {held_s} s")
        self._send_key(name, PRESS)
        for at_ms in range(250, int(held_s * 1000), 33):
            self._clock.call_in(at_ms / 1000, partial(self._send_key, name, REPEAT))
        self._clock.call_in(held_s, partial(self._send_key, name, RELEASE))

    def _send_key(self, name, phase):
        self._window.send(encode("\x1b" if name == "escape" else name, phase, self._window.flags))

    def _tap(self):
        self._press(self._dice.choice(KEYS))

    def _hold(self):
        self._press(self._dice.choice(KEYS), self._dice.choice([0.2, 0.5, 1.0]))

    def _use_mouse(self):
        """A drag may leave the window."""
        cols, rows = self._window.size
        x, y = self._dice.randint(1, cols + 2), self._dice.randint(1, rows + 2)
        button = self._dice.choice([0, 0, 0, 2, 35, 35, 64])
        if self._window.has_mode(1003 if button == 35 else 1000):
            self._note(f"mouse button {button} at {x}, {y}")
            self._window.send(f"\x1b[<{button};{x};{y}M\x1b[<{button};{x};{y}m")

    def _resize(self):
        dice = self._dice
        tiny, any_size = (dice.randint(1, 40), dice.randint(1, 12)), (dice.randint(40, 130), dice.randint(12, 45))
        size = dice.choice([tiny, any_size, any_size, dice.choice(USUAL_SIZES), dice.choice(USUAL_SIZES)])
        self._note(f"resize to {size}")
        self._window.resize(*size)
        self._clock.call_in(REPAINT_PATIENCE_S, partial(self._check_painted, self._window.size))

    def _check_painted(self, size):
        if self._window.size is size:  # or there has been another resize
            assert not self._window.is_stale, "the window was not painted at its new size"

    def _make_noise(self):
        noise = self._dice.choice([*NOISE, "SIGTSTP", "SIGCONT"])
        self._note(repr(noise))
        if noise in NOISE:
            self._window.send(noise)
        elif not system.WINDOWS:
            self._window.signal(noise)

    def _some_pad(self, what):
        """Mostly one that is plugged in."""
        plugged = [pad for pad in self._pads.all if pad.is_plugged]
        pad = self._dice.choice(self._pads.all + plugged * 4)
        self._note(f"{pad.status.name}, {'plugged in' if pad.is_plugged else 'away'}: {what}")
        return pad

    def _plug(self):
        pad = self._some_pad("comes or goes")
        pad.is_plugged = not pad.is_plugged

    def _press_button(self):
        button, held_s = self._dice.choice(PAD_BUTTONS), self._dice.choice([0.05, 0.05, 0.8])
        pad = self._some_pad(f"{button} for {held_s} s")
        pad.buttons.add(button)
        self._clock.call_in(held_s, partial(pad.buttons.discard, button))

    def _tilt(self):
        aim = tuple(self._dice.choice([0, 0, 0, 11, -15, 30, -30, 170]) for _ in range(2))
        self._some_pad(f"tilt to {aim}").aim = aim

    def _push_stick(self):
        stick = tuple(self._dice.choice([0, 0, 0, 50, 127, -128]) for _ in range(2))
        self._some_pad(f"stick to {stick}").stick = stick

    def _shake(self):
        self._pads.shake(self._some_pad("shake"))
