"""The sound of several games at once, through the one speaker."""

from collections.abc import Sequence

from ds4maze.engine.cues import Cue, CueReader
from ds4maze.engine.view import View
from ds4maze.screens.race.lanes import Lane
from ds4maze.sound.speaker import Speaker
from ds4maze.widgets.game_sound import FASTEST_SPEED, OUTCOMES


class RaceSound:
    """People's games are heard in full, or the first game where nobody plays. Of the others, only the outcome is."""

    def __init__(self, speaker: Speaker, lanes: Sequence[Lane], views: Sequence[View]) -> None:
        self._speaker = speaker
        self._lanes = lanes
        self._views = views
        self._readers = [CueReader(lane.game.cues) for lane in lanes]
        self._heard_seats = [seat for seat, lane in enumerate(lanes) if lane.player] or [0]
        self._ticked_s = 0

    def play(self, speed: float = 1) -> None:
        """Sound what has happened since the last call, in games that run at this speed."""
        heard_seats = self._heard_seats if speed <= FASTEST_SPEED else []
        cues: list[Cue] = []
        for seat, reader in enumerate(self._readers):
            cues += (event.cue for event in reader.take() if seat in heard_seats or event.cue in OUTCOMES)
        if cues:
            self._speaker.play(cues)
        rolling = (self._views[seat].roll_speed() for seat in heard_seats if not self._lanes[seat].game.outcome)
        self._speaker.roll(max(rolling, default=0))

    def count_last_seconds(self, left_s: int) -> None:
        """Tick once for each of them. `left_s` is 0 until they begin."""
        if left_s and left_s != self._ticked_s:
            self._ticked_s = left_s
            self._speaker.play([Cue.TICK])

    def skip(self) -> None:
        """Drop what has happened since the last call, and stop the rolling."""
        for reader in self._readers:
            reader.take()
        self._speaker.roll(0)
