"""A ghost is an earlier run on the same board, shown beside the present one, with how far ahead the player is."""

from bisect import bisect_left, bisect_right
from operator import itemgetter

from ds4maze.engine.definition import SetupRequest
from ds4maze.engine.game import Game, Progress
from ds4maze.engine.match import Match, make_match
from ds4maze.engine.steering import TiltResponse
from ds4maze.graphics.geometry import Point
from ds4maze.storage import kept_runs
from ds4maze.storage.recording_files import Recording

SAMPLE_MS = 20  # the ghost's position is noted at least this often
LONGEST_MS = 15 * 60 * 1000  # a ghost is followed for no longer

_first = itemgetter(0)


class Ghost:
    """Says where a recorded run was at each moment, and how far the player is ahead of it.

    It plays the whole recording when it is made, since a lead depends on when the ghost will get to where we are.
    """

    def __init__(self, recording: Recording) -> None:
        self.lead_ms: int | None = None  # negative when the player is behind; None beyond the ghost's farthest point
        self._moves: list[tuple[int, Point]] = []  # each time at which it moved, and where to
        self._milestones: list[tuple[int, int]] = []  # each distance that was its farthest yet, and when it got there
        self._player_distance: int | None = None  # the player's farthest
        self._play_through(recording)

    def follow(self, game: Game) -> Point | None:
        """Where the ghost is at the game's time. This also updates the lead."""
        progress = game.progress()
        if not progress or not self._moves:
            return None
        self._update_lead(progress.distance, game.now_ms)
        _, position = self._moves[bisect_right(self._moves, game.now_ms, key=_first) - 1]
        return position

    def next_move_ms(self, now_ms: int) -> int | None:
        """When the ghost will next need drawing again."""
        index = bisect_right(self._moves, now_ms, key=_first)
        return self._moves[index][0] if index < len(self._moves) else None

    def _update_lead(self, distance: int, now_ms: int) -> None:
        if self._player_distance is None or distance > self._player_distance:
            self._player_distance = distance
            reached_ms = self._time_to_reach(distance)
            self.lead_ms = None if reached_ms is None else reached_ms - now_ms
            return
        # A player who gets no farther loses ground from the moment that the ghost does get farther.
        passed_ms = self._time_to_reach(self._player_distance + 1)
        if self.lead_ms is not None and passed_ms is not None:
            self.lead_ms = min(self.lead_ms, passed_ms - now_ms)

    def _time_to_reach(self, distance: int) -> int | None:
        index = bisect_left(self._milestones, distance, key=_first)
        return self._milestones[index][1] if index < len(self._milestones) else None

    def _play_through(self, recording: Recording) -> None:
        playback = recording.playback()
        game = playback.game
        while progress := game.progress():
            self._note(game.now_ms, progress)
            if game.outcome or game.now_ms >= LONGEST_MS:
                break
            playback.advance(min(game.now_ms + SAMPLE_MS, playback.next_ms or LONGEST_MS))

    def _note(self, t_ms: int, progress: Progress) -> None:
        if not self._moves or progress.position != self._moves[-1][1]:
            self._moves.append((t_ms, progress.position))
        if not self._milestones or progress.distance > self._milestones[-1][0]:
            self._milestones.append((progress.distance, t_ms))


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
    if not game.progress():
        return None
    recording = named
    if not recording and race_best:
        recording = kept_runs.load_best(match)
    return Ghost(recording) if recording else None
