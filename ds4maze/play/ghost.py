"""A ghost is an earlier run on the same board, shown beside the present one, with how far ahead the player is."""

from collections.abc import Callable
from pathlib import Path

from ds4input import InputError
from ds4maze import notices
from ds4maze.engine.definition import SetupRequest
from ds4maze.engine.game import Game
from ds4maze.engine.match import Match, make_match
from ds4maze.engine.steering import TiltResponse
from ds4maze.errors import BadInput
from ds4maze.graphics.geometry import Point
from ds4maze.play.clock import thinking_limit
from ds4maze.play.ghost_track import GhostTrack
from ds4maze.storage import kept_runs
from ds4maze.storage.recording_files import Recording

HEAD_START_MS = 1000  # so much of the recording is played at once
# The rest is played between frames, for so long each time.
THINK_S = 0.001
URGENT_THINK_S = 0.005  # while the lead is not known
URGENT_FRAME_MS = 10  # and then frames come at least this often


class Ghost:
    """Says where a recorded run was at each moment, and how far the player is ahead of it. Close it afterwards.

    A lead depends on when the ghost will get to where the player is, which may be minutes on. So the recording is
    played ahead of the game, in `think`. Making one raises BadInput if its very start does not replay. A later fault
    drops the ghost, with a warning.
    """

    def __init__(self, recording: Recording) -> None:
        self.is_dropped = False
        self._path = recording.path
        self._track = GhostTrack(recording)
        self._is_closed = False
        self._now_ms = 0
        self._searching_game: Game | None = None  # the player's, while its progress is not known
        self._farthest: tuple[int, int] | None = None  # the player's farthest distance, and when they got there
        while not self._track.is_complete and not self._has_played_past(HEAD_START_MS):
            self._track.play_on()

    @property
    def lead_ms(self) -> int | None:
        """Negative when the player is behind, and None beyond the ghost's farthest point. See `knows_lead`."""
        if not self._farthest:
            return None
        distance, arrived_ms = self._farthest
        reached_ms = self._track.time_to_reach(distance)
        if reached_ms is None:
            return None
        # A player who gets no farther loses ground from the moment that the ghost does get farther.
        passed_ms = self._track.time_to_reach(distance + 1)
        lead_ms = reached_ms - arrived_ms
        return lead_ms if passed_ms is None else min(lead_ms, passed_ms - self._now_ms)

    @property
    def has_lead(self) -> bool:
        """Whether there is anything to say of the lead. On a huge board there is not while either side searches."""
        is_behind = self._track.is_searching and self._track.played_ms <= self._now_ms
        return not (self.is_dropped or self._searching_game or is_behind)

    @property
    def knows_lead(self) -> bool:
        """Whether playing on could not change `lead_ms`. If it could, the player is ahead by more than is known yet."""
        lead_ms = self.lead_ms
        return self._track.is_complete or (lead_ms is not None and self._track.played_ms >= self._now_ms + lead_ms)

    def follow(self, game: Game) -> Point | None:
        """Where the ghost is at the game's time. This also updates the lead."""
        self._now_ms = game.now_ms
        self._play_until(lambda: self._has_played_past(game.now_ms))
        if self.is_dropped:
            return None
        self._searching_game = game if game.search_for_progress() else None
        progress = None if self._searching_game else game.progress()
        if progress and (not self._farthest or progress.distance > self._farthest[0]):
            self._farthest = progress.distance, game.now_ms
        return self._track.position_at(game.now_ms)

    def think(self) -> None:
        """Play a little more of the recording. Call this after each frame."""
        out_of_time = thinking_limit(THINK_S if self.has_lead and self.knows_lead else URGENT_THINK_S)
        while self._searching_game and self._searching_game.search_for_progress() and not out_of_time():
            pass
        self._play_until(out_of_time)

    def next_move_ms(self, now_ms: int) -> int | None:
        """When the ghost will next need drawing again, or time to think."""
        if self.is_dropped:
            return None
        if not self.has_lead or (self._farthest and not self.knows_lead):
            return now_ms + URGENT_FRAME_MS
        move_ms = self._track.next_move_ms(now_ms)
        if move_ms is None and not self._track.is_complete:
            return max(self._track.played_ms, now_ms + 1)
        return move_ms

    def close(self) -> None:
        """Let go of the file, which a better run may now replace. What has been played can still be shown."""
        self._is_closed = True
        self._track.close()

    def _has_played_past(self, t_ms: int) -> bool:
        """Or it cannot yet: a search is left to `think`."""
        return self._track.played_ms > t_ms or self._track.is_searching

    def _play_until(self, is_enough: Callable[[], bool]) -> None:
        try:
            while not (self._is_closed or self._track.is_complete or is_enough()):
                self._track.play_on()
        except (BadInput, InputError, OSError) as error:
            self.is_dropped = True
            self.close()
            _give_up_on(self._path, error)


def match_to_race(recording: Recording, tilt: TiltResponse) -> Match:
    """The recording's board. One that only claims to be a stage gets another label, and so earns no medal."""
    match = recording.match.with_tilt(tilt)
    if not match.stage:
        return match
    options = match.definition.make_options(stage=match.stage.number)
    true_stage = make_match(match.definition, options, SetupRequest(match.seed, tilt))
    if true_stage.board_id == match.board_id:
        return true_stage
    return match._replace(label=f"{match.label}, another board")


def choose_ghost(match: Match, game: Game, named: Recording | None, race_best: bool) -> Ghost | None:
    """The ghost for a game that is starting: the one that `--ghost` named, or else the best run on this board."""
    if not game.position():
        return None
    if named:
        return Ghost(named)
    best = kept_runs.load_best(match) if race_best else None
    if not best:
        return None
    try:
        return Ghost(best)
    except (BadInput, InputError, OSError) as error:
        _give_up_on(best.path, error)
        return None


def _give_up_on(path: Path, error: Exception) -> None:
    """Warn once. A best run that does not replay is set aside, and that has a warning of its own."""
    if isinstance(error, BadInput) and path.exists():
        kept_runs.set_aside(path)
        if not path.exists():
            return
    notices.warn(f"the ghost was dropped: {error}")
