"""One player's pad, between the thread that reads it and the main thread.

The reading thread wakes the main one at once for a button, or for a tilt that starts or ends a lean. Any other change
of tilt is left for the main thread to fetch whenever it next wakes, which saves most of the pad's cost in CPU.
"""

from collections.abc import Callable
from typing import NamedTuple

from ds4input import InputError, Sample
from ds4input.pads import Output, PadStatus, Reader, load_backend
from ds4maze import notices
from ds4maze.input.events import Change, Event
from ds4maze.input.grip import Grip
from ds4maze.input.hand_grip import HandGrip
from ds4maze.input.hand_poses import HandPoseTracker
from ds4maze.input.poses import Pose, PoseTracker
from ds4maze.input.stick import CENTRED, Stick
from ds4maze.storage.settings import Settings

GAUGE_LAG_MS = 60  # the main thread is woken for a small change of tilt after this long, to redraw the gauge


class PadMessage(NamedTuple):
    """What a reading thread puts on the event queue."""

    player: int
    content: Pose | PadStatus | None  # None only wakes the main thread
    search: int = 0  # how many of this player's searches had been stopped by then


class PlayerPad:
    """The pad that steers for one player, if there is one, with its grip, its motors and its light bar.

    A pipe that delivers in real time is a pad too: its thread calls `on_status` and `on_sample` itself.
    """

    def __init__(self, player: int, post: Callable[[PadMessage], None], settings: Settings) -> None:
        self.grip: Grip = HandGrip(settings)
        self.wanted = False  # a search has been started
        self.status: PadStatus | None = None  # None until the first search has ended
        self.last_name = ""  # of the pad that is connected, or that was last
        self.sample: Sample | None = None  # the newest
        self.watcher: Callable[[Sample], None] | None = None  # is given every sample, on the reading thread
        self.output: Output | None = None  # to its motors and its light
        self._player = player
        self._search = 0
        self._is_handed_over = False  # so a button that is down when the pad is found was meant for another screen
        self._pose_when_found: Pose | None = None
        self._post = post
        self._settings = settings
        self._reader: Reader | None = None
        self._stick = Stick()
        self._tracker: PoseTracker | HandPoseTracker = HandPoseTracker(self._stick)
        self._has_pressed_a_button = False
        self._newest_pose: Pose | None = None
        self._grip_is_waiting = False  # for time to pass, so the main thread must be woken even if the pad keeps still
        self._posted: object = None  # the urgent part of the last pose that was posted
        self._unseen_since_ms: float | None = None  # when the tilt first differed from what the main thread has

    # On the main thread.

    @property
    def connected(self) -> bool:
        return bool(self.status and self.status.name)

    @property
    def steers_by_tilt(self) -> bool:
        """Whether there is a pad that senses motion, and the settings let it steer."""
        sample = self.sample
        return self.connected and self.grip.steers_by_tilt and (sample is None or sample.has_motion)

    @property
    def may_lack_buttons(self) -> bool:
        """A pad on the network may be a phone that sends only motion, until a button proves otherwise."""
        return bool(self.status and self.status.over_network) and not self._has_pressed_a_button

    def apply(self, settings: Settings) -> None:
        self._settings = settings
        self.grip.apply(settings)

    def start_search(self, backend: str | None, device: int | None, optional: bool, dsu: str | None = None) -> None:
        """Look for a pad, from now on. With `optional`, a missing library is shown as the status and not raised."""
        self.wanted = True
        try:
            self._reader = Reader(load_backend(backend, dsu), self.on_sample, self.on_status, device)
            self.output = self._reader.output
        except InputError as error:
            if not optional:
                raise
            self.on_status(PadStatus(problem=str(error)))

    def stop_search(self) -> None:
        """Release the pad, until a search is started again. What it has already posted is dropped."""
        if self._reader:
            self._reader.hand_over()
            warn_of_corrupt_reports(self._reader.corrupt)
        self._search += 1
        self._is_handed_over = True
        self._reader = self.output = None
        self.wanted = False
        self.status = self.sample = self._newest_pose = None
        self.grip.forget_pad()

    def join_party(self, output: Output) -> None:
        """A party's reader will call `on_status` and `on_sample`. Call this before it does, from any thread."""
        self.wanted = self._is_handed_over = True
        self.output = output

    def expect_log(self) -> None:
        """The samples will be a log's, from a pipe. Call this before the first one."""
        self.grip = Grip(self._settings)
        self._tracker = PoseTracker()

    def recentre(self) -> None:
        """Count the present pose as neutral, and the stick's present position as its centre."""
        self.grip.recentre()
        if sample := self.sample:
            self._stick.recentre((sample.sticks[0], sample.sticks[1]))

    def handle_message(self, message: PadMessage) -> list[Event]:
        content = message.content
        if content is None or message.search != self._search:
            return []
        if isinstance(content, Pose):
            return self._handle_pose(content)
        was_connected = self.connected
        before = self.status or PadStatus()
        self.status = content
        self.last_name = content.name or self.last_name
        self.grip.forget_pad()
        self._grip_is_waiting = False
        self._has_pressed_a_button = False
        if self.connected:
            return [Event(Change.PAD_FOUND, self._player)]
        if was_connected:
            return [Event(Change.PAD_LOST, self._player)]
        has_other_offer = (content.spare, content.claim_button) != (before.spare, before.claim_button)
        return [Event(Change.PAD_SPARE, self._player)] if has_other_offer else []

    def catch_up(self) -> None:
        """Fetch the newest tilt. What makes events comes only through the queue, so that none is missed or late."""
        self._unseen_since_ms = None
        pose, known, tracker = self._newest_pose, self.grip.pose, self._tracker
        if not pose or not self.connected or (pose.actions, pose.rest) != (known.actions, known.rest):
            return
        if isinstance(tracker, HandPoseTracker):  # the pose still holds, and the grip must know for how long
            pose = pose._replace(t_ms=tracker.t_ms)
        self.grip.handle_pose(pose)
        self._grip_is_waiting = self.grip.is_waiting

    def rumble(self, weak: int, strong: int, duration_ms: int) -> None:
        if self.output and self._settings.rumble:
            self.output.rumble(weak, strong, duration_ms)

    def stop_rumble(self) -> None:
        if self.output:
            self.output.stop_rumble()

    def light(self, colour: tuple[int, int, int]) -> None:
        if self.output and self._settings.light_bar:
            self.output.light(colour)

    def close(self) -> None:
        if not self._reader:
            return
        self._reader.close()
        warn_of_corrupt_reports(self._reader.corrupt)

    def _handle_pose(self, pose: Pose) -> list[Event]:
        times_put_down = self.grip.times_put_down
        events = [Event(action, self._player) for action in self.grip.handle_pose(pose)]
        if self._is_handed_over and pose is self._pose_when_found:
            return []
        if events:
            self._has_pressed_a_button = True
        if self.grip.times_put_down > times_put_down:
            events.append(Event(Change.PAD_PUT_DOWN, self._player))
        return events

    # On the reading thread.

    def on_status(self, status: PadStatus) -> None:
        self.sample = None
        self._newest_pose = None
        if isinstance(self._tracker, HandPoseTracker):
            self._tracker = HandPoseTracker(self._stick, may_lie_flat=status.over_network)
        else:
            self._tracker = PoseTracker()
        self._posted = None
        self._post(PadMessage(self._player, status, self._search))

    def on_sample(self, sample: Sample) -> None:
        is_first, self.sample = self.sample is None, sample
        if pose := self._tracker.update(sample):
            if is_first:
                self._pose_when_found = pose
            self._on_pose(pose, sample.t_ms)
        elif self._grip_is_waiting and self._unseen_since_ms is None:
            self._unseen_since_ms = sample.t_ms
        unseen_since_ms = self._unseen_since_ms  # read once, since the main thread clears it
        if unseen_since_ms is not None and sample.t_ms - unseen_since_ms >= GAUGE_LAG_MS:
            self.wake_main_thread()
        if self.watcher:
            self.watcher(sample)

    def wake_main_thread(self) -> None:
        self._unseen_since_ms = None
        self._post(PadMessage(self._player, None))

    def _on_pose(self, pose: Pose, t_ms: float) -> None:
        self._newest_pose = pose
        urgent_part = pose.actions, pose.rest, pose.stick == CENTRED, self.grip.zones(pose)
        if urgent_part != self._posted or self.grip.is_urgent(pose):
            self._posted = urgent_part
            self._unseen_since_ms = None
            self._post(PadMessage(self._player, pose, self._search))
        elif self._unseen_since_ms is None:
            self._unseen_since_ms = t_ms


def warn_of_corrupt_reports(count: int, source: str = "the pad") -> None:
    if count:
        notices.warn(f"dropped {count} corrupt {'report' if count == 1 else 'reports'} from {source}")
