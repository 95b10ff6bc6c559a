"""A model hand's pad, joined to the real input code, a game or a menu's tilt, on the pad's clock and with no screen."""

from ds4input.pads import PadStatus
from ds4maze.engine.actions import Action
from ds4maze.engine.definition import TiltUse
from ds4maze.engine.run import Run
from ds4maze.input.event_queue import EventQueue
from ds4maze.input.events import Change
from ds4maze.input.sources.source import Source
from ds4maze.play.clock import Clock
from ds4maze.play.real_time import RealTime
from ds4maze.play.seats import PlayerSeat
from ds4maze.storage.settings import Settings
from ds4maze.widgets.menu_input import MenuInput
from tests.support.hand import ModelHand


class HandPlay:
    """Stands in for the console. `hand` is anything with `t_ms` and `next_sample`."""

    def __init__(self, hand=None, phone=False, **settings):
        self.hand = hand or ModelHand()
        self.settings = Settings(**settings)
        self.queue = EventQueue()
        self.player = self.queue.add_player(self.settings)
        self.events = []  # the kind of each
        self.steps = []  # in a menu
        self.game = None
        self._step = self.wait
        self.player.pad.on_status(PadStatus("Model pad", over_network=phone))

    @property
    def controls(self):
        return self.player.controls

    @property
    def paused(self):
        return Change.PAD_PUT_DOWN in self.events

    def wait(self, timeout_s, tilt_use=None):
        """The pad sends samples until one wakes the main thread."""
        self.player.pad.grip.use = tilt_use
        until_ms = self.hand.t_ms + timeout_s * 1000
        while not self.queue.busy and self.hand.t_ms < until_ms:
            self.player.pad.on_sample(self.hand.next_sample())
        event = self.queue.wait(0)
        if event.kind is Action.RECENTRE:
            self.player.pad.recentre()
        if event.kind is not Change.NONE:
            self.events.append(event.kind)
        return event

    def count_down(self, ms=3000, at_last_number=None):
        self._step = self.wait
        self.player.pad.grip.begin_countdown()
        self.run(ms - 1000)
        if at_last_number:
            at_last_number()
        self.run(1000)
        self.player.pad.grip.take_neutral(with_roll=True)
        return self

    def start(self, match):
        source = Source()
        source.live = True
        self.game = match.start()
        self.game_run = Run(self.game)
        clock = Clock(1, lambda: self.hand.t_ms / 1000)
        real_time = RealTime([PlayerSeat(self.game_run, source, self.player)], clock)
        use = match.definition.tilt_use
        self._step = lambda most_s: real_time.step(lambda due_s: self.wait(min(max(due_s, 0.001), most_s), use))
        return self

    def use_tilt(self, use: TiltUse):
        """As a game would, but without one."""
        self._step = lambda most_s: self.wait(most_s, use)
        return self

    def open_menu(self):
        menu_input = MenuInput(self)

        def step(most_s):
            kind = menu_input.wait(most_s).kind
            if isinstance(kind, Action):
                self.steps.append(kind)

        self._step = step
        return self

    def run(self, ms):
        """Returns the controls after each time that the main thread woke."""
        seen, until_ms = [], self.hand.t_ms + ms
        while self.hand.t_ms < until_ms and not (self.game and self.game.outcome):
            self._step((until_ms - self.hand.t_ms) / 1000)
            seen.append(self.controls)
        return seen

    def finish(self, then_ms=0):
        """Run until the hand has done all that it was asked, and then for this long."""
        seen = []
        while self.hand.is_busy and not (self.game and self.game.outcome):
            seen += self.run(100)
        return seen + self.run(then_ms)
