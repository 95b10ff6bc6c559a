"""The sign on the button that leads to each screen."""

from ds4maze.screens.next_screen import Next
from ds4maze.widgets.icons import Icon

ICONS = {
    Next.PLAY: Icon.PLAY,
    Next.HELP: Icon.HELP,
    Next.REPLAY: Icon.FILM,
    Next.SAME_BOARD: Icon.AGAIN,
    Next.NEW_BOARD: Icon.DICE,
    Next.NEXT_BOARD: Icon.ONWARD,
    Next.MENU: Icon.LIST,
    Next.QUIT: Icon.CROSS,
}
