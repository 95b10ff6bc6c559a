"""Ways through the lobby and the podium, on a terminal."""

from tests.support import ENTER


def start_race(terminal, *keys):
    """Join with each key, which is Enter for the arrows or a space for WASD, and start with the first."""
    keys = keys or (ENTER,)
    terminal.until("takes a seat")
    terminal.send("".join(keys))
    terminal.until("starts the race")
    terminal.send(keys[0])


def await_podium(terminal, timeout_s=20):
    """Wait until it is shown and takes presses, which is when a button is selected."""
    terminal.until("[Rematch]", timeout_s)
