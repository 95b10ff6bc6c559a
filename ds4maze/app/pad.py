"""The live pad as the game sees it: poses and news go to the event queue, and cues come back as rumble."""

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, NamedTuple

from ds4input import InputError, Sample
from ds4maze.app import notices
from ds4maze.app.bindings import PLUGGED, UNPLUGGED
from ds4maze.app.hand import Hand, Pose, Poses
from ds4maze.app.settings import Settings
from ds4maze.engine.controls import Press
from ds4maze.engine.game import Cue

if TYPE_CHECKING:
    from ds4input.pads import PadStatus, Reader

# Weak motor, strong motor, milliseconds. Of several cues at once, the last here is felt.
RUMBLES = {
    Cue.TICK: (70, 0, 30),
    Cue.BUMP: (130, 40, 50),
    Cue.PRIZE: (170, 0, 90),
    Cue.HURT: (60, 200, 200),
    Cue.WON: (220, 60, 350),
    Cue.LOST: (40, 255, 400),
}
NEEDLE_MS = 60  # how long the gauge may lag
LIGHTS = {"waiting": (96, 64, 0), "playing": (0, 48, 160), "won": (0, 160, 16), "lost": (160, 0, 0)}


class News(NamedTuple):
    """The pad that is steering; or none, and what is wrong if one is present all the same."""

    name: str = ""
    problem: str = ""


class Pad:
    """A pipe that delivers in real time is a pad too: it calls `on_news` and `on_sample` itself."""

    def __init__(self, post: Callable[[Pose | News | None], None], settings: Settings) -> None:
        self.hand = Hand(settings)
        self.news: News | None = None  # until the first search has ended
        self.sample: Sample | None = None  # the newest
        self.watcher: Callable[[Sample], None] | None = None
        self._post = post
        self._poses = Poses()
        self._newest: Pose | None = None
        self._posted: object = None
        self._unseen_since_ms: float | None = None
        self._reader: Reader | None = None

    def search(self, backend: str, device: int | None, optional: bool) -> None:
        """With `optional`, a missing library is news rather than an error."""
        from ds4input.pads import Reader, load_backend

        try:
            self._reader = Reader(load_backend(backend), self.on_sample, self.on_news, device)
        except InputError as error:
            if not optional:
                raise
            self.on_news(News(problem=str(error)))

    def close(self) -> None:
        if self._reader:
            self._reader.close()
            if corrupt := self._reader.corrupt:
                notices.warn(f"dropped {corrupt} corrupt report{'s' * (corrupt > 1)} from the pad")

    def on_news(self, news: "News | PadStatus") -> None:
        self._poses, self.sample, self._newest, self._posted = Poses(), None, None, None
        self._post(News(*news))

    def on_sample(self, sample: Sample) -> None:
        """Wake the game at once for a button or for crossing the tolerance. Lesser news can wait a little."""
        self.sample = sample
        if pose := self._poses.update(sample):
            self._newest = pose
            gist = pose.actions, self.hand.zones(pose)
            if gist != self._posted:
                self._posted, self._unseen_since_ms = gist, None
                self._post(pose)
            elif self._unseen_since_ms is None:
                self._unseen_since_ms = sample.t_ms
        if (since_ms := self._unseen_since_ms) is not None and sample.t_ms - since_ms >= NEEDLE_MS:
            self._unseen_since_ms = None
            self._post(None)
        if self.watcher:
            self.watcher(sample)

    def catch_up(self) -> None:
        """On the game's thread, whenever it wakes: take the newest tilt. Buttons come only through the queue."""
        self._unseen_since_ms = None
        if (pose := self._newest) and self.connected and pose.actions == self.hand.pose.actions:
            self.hand.feel(pose)

    def digest(self, event: Pose | News) -> list[Press]:
        """On the game's thread."""
        if isinstance(event, Pose):
            return self.hand.feel(event)
        was_connected, self.news, self.hand = self.connected, event, self.hand.renewed()
        return [Press(PLUGGED)] if self.connected else [Press(UNPLUGGED)] * was_connected

    @property
    def connected(self) -> bool:
        return bool(self.news and self.news.name)

    def play(self, cues: Iterable[Cue]) -> None:
        if self._reader and self.hand.settings.rumble:
            self._reader.output.rumble(*RUMBLES[max(cues, key=list(RUMBLES).index)])

    def light(self, state: str) -> None:
        if self._reader and self.hand.settings.light_bar:
            self._reader.output.light(LIGHTS.get(state, LIGHTS["waiting"]))

    def hush(self) -> None:
        if self._reader:
            self._reader.output.stop_rumble()
