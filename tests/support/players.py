"""Drives a player's pad from the test's own thread, with synthetic samples."""

from ds4input import Sample
from ds4input.pads import PadStatus
from ds4maze.input.poses import SETTLING_MS, Pose
from tests.support.pads import gravity


def tilt(player, roll=0, pitch=0, actions=()):
    """Give a player's grip a pose, as if their pad had settled long ago."""
    player.pad.status = PadStatus("Test pad (USB)")
    player.pad.grip.handle_pose(Pose(SETTLING_MS, roll, pitch, actions=frozenset(actions)))


def connect(player, name="Test pad (USB)"):
    player.pad.on_status(PadStatus(name))


def sample(t_ms, roll=0, pitch=0, buttons=(), **fields):
    return Sample(t_ms, gravity(roll, pitch), buttons=frozenset(buttons), **fields)


def drain(queue):
    """Every event that is waiting, in order. A message that makes no event gives NO_EVENT."""
    events = []
    while queue.busy:
        events.append(queue.wait(0))
    return events
