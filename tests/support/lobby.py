"""Ways through the lobby and the podium, on a terminal."""

from ds4maze.widgets.asking import IGNORE_AT_FIRST_S
from tests.support import ENTER


def start_race(terminal, *keys):
    """Join with each key, which is Enter for the arrows or a space for WASD, and start with the first."""
    keys = keys or (ENTER,)
    terminal.until("takes a seat")
    terminal.send("".join(keys))
    terminal.until("starts the race")
    terminal.send(keys[0])


def await_podium(terminal, timeout_s=20):
    """Wait until it is shown and takes presses."""
    terminal.until("[Rematch]", timeout_s)
    terminal.watch(IGNORE_AT_FIRST_S + 0.2)
