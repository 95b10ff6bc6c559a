"""What a screen returns to say where the player goes next."""

from enum import Enum, auto


class Next(Enum):
    # Within one game.
    PLAY = auto()
    COUNTDOWN = auto()
    HELP = auto()
    RECONNECT = auto()  # the pause screen, saying that the pad has gone
    RESULT = auto()
    # Out of it.
    SAME_BOARD = auto()
    NEW_BOARD = auto()
    MENU = auto()
    QUIT = auto()
