"""What a screen returns to say where the player goes next."""

from enum import Enum, auto


class Next(Enum):
    """The screen to show next. A dialog answers with one, and so does each screen that it was opened from."""

    # Within one game.
    PLAY = auto()
    COUNTDOWN = auto()
    HELP = auto()
    RECONNECT = auto()  # the pause screen, saying what has become of the pad
    RESULT = auto()
    REPLAY = auto()  # the run that has just ended, and then the result again
    # Out of it.
    SAME_BOARD = auto()
    NEW_BOARD = auto()  # the same options, with another seed
    NEXT_BOARD = auto()  # what a win offers: the next stage, or a harder board
    MENU = auto()
    QUIT = auto()
