"""What scripts/screenshot runs: the autopilot plays each game on a pty, and its screens become an animation."""

import sys
import tempfile
from pathlib import Path

sys.path.append(str(Path(__file__).resolve().parent.parent))

from tests.support import DS4MAZE, ROOT
from tests.support.picture import picture
from tests.support.terminal import Terminal

FRAME_S = 0.1
DARK_GROUND = {b"\x1b]11;?\x1b\\": b"\x1b]11;rgb:14/16/1b\x1b\\"}  # the answer that fits the pictures' background
PLAYING = "--input autopilot --countdown 0 --seed 6"

# Each scene's arguments, the seconds that pass before it is filmed, and the seconds filmed.
SCENES = (
    (f"maze 30 {PLAYING} --speed 2", 1, 4),
    (f"labyrinth --stage 9 {PLAYING} --speed 1.5", 0.6, 3),
    (f"breakout --stage 3 {PLAYING}", 3, 3),
    (f"snake --level garden {PLAYING} --speed 3", 8, 2),
    (f"slider --size 3x3 {PLAYING} --speed 2", 1.5, 2.5),
    ("--input keyboard --seed 6", 1, 1.5),
)


def film(arguments, lead_s, length_s):
    with (
        tempfile.TemporaryDirectory() as home,
        Terminal([DS4MAZE, *arguments.split()], env={"DS4MAZE_HOME": home}, answers=DARK_GROUND) as program,
    ):
        program.watch(lead_s)
        for _ in range(round(length_s / FRAME_S)):
            program.watch(FRAME_S)
            yield picture(program.screen)


first, *rest = [frame for scene in SCENES for frame in film(*scene)]
first.save(ROOT / "docs" / "games.gif", save_all=True, append_images=rest, duration=FRAME_S * 1000, loop=0)
print("Wrote docs/games.gif")
