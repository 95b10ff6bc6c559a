"""The speaker is all that the screens know of sound. None of its methods blocks or raises."""

from collections.abc import Iterable

from ds4maze.engine.cues import Cue


class Speaker:
    """Plays an effect for each cue, and the rolling of the marble."""

    def __init__(self, volume: int, on: bool) -> None:
        self.set(volume, on)

    def set(self, volume: int, on: bool) -> None:
        """The volume is from 0 to 100."""
        self._volume = volume if on else 0

    def warm_up(self) -> None:
        """Get ready in the background. Call this after the first frame; calling it again does nothing."""

    def play(self, cues: Iterable[Cue]) -> None:
        """Start the effects of these cues."""

    def roll(self, speed: float) -> None:
        """Let the marble roll at a speed from 0, which is silent, to 1, until this is called again."""

    def close(self) -> None:
        """Stop all sound for good."""
