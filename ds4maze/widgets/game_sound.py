"""Gives a game's cues and its rolling to the speaker. Previews and ghosts have none of this, and so are silent."""

from ds4maze.engine.cues import Cue, CueReader
from ds4maze.engine.game import Game
from ds4maze.engine.view import View
from ds4maze.sound.speaker import Speaker

FASTEST_SPEED = 2  # a game that runs faster would rattle, so only its outcome is heard
OUTCOMES = (Cue.WON, Cue.LOST)


class GameSound:
    """The sound of one game, from now on."""

    def __init__(self, speaker: Speaker, game: Game, view: View) -> None:
        self._speaker = speaker
        self._game = game
        self._view = view
        self._cues = CueReader(game.cues)

    def play(self, speed: float = 1) -> None:
        """Sound what has happened since the last call, in a game that runs at this speed."""
        cues = [event.cue for event in self._cues.take()]
        is_fast = speed > FASTEST_SPEED
        if is_fast:
            cues = [cue for cue in cues if cue in OUTCOMES]
        if cues:
            self._speaker.play(cues)
        self._speaker.roll(0 if is_fast or self._game.outcome else self._view.roll_speed())

    def skip(self) -> None:
        """Drop what has happened since the last call, and stop the rolling."""
        self._cues.take()
        self._speaker.roll(0)
