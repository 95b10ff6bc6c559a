"""What scripts/screenshot runs: the autopilot plays each game in a real terminal, whose window is filmed."""

import os
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack, contextmanager
from itertools import pairwise
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont, ImageGrab

DOCS = Path(__file__).resolve().parent.parent / "docs"
DS4MAZE = Path(sys.executable).with_name("ds4maze")
COLS, ROWS = 120, 36
FONT = "DejaVu Sans Mono"
GROUND, INK = "#14161b", "#dddddd"
FRAME_S = 0.06
CAPTION_HEIGHT = 30

KITTY_SETTINGS = (
    *(f"font_family={FONT}", "font_size=9", f"background={GROUND}", f"foreground={INK}"),
    *(f"initial_window_width={COLS}c", f"initial_window_height={ROWS}c", "remember_window_size=no"),
    "update_check_interval=0",
)
TERMINALS = {
    "pixels": ["kitty", "--config", "NONE", *(f"--override={setting}" for setting in KITTY_SETTINGS)],
    "blocks": [
        *("xterm", "-fa", FONT, "-fs", "11", "-bg", GROUND, "-fg", INK, "-b", "0"),
        *("-geometry", f"{COLS}x{ROWS}", "-tn", "xterm-256color", "-e"),
    ],
}

PLAYING = "--input autopilot --countdown 0 --seed 6"
# Each scene's arguments, the seconds that pass between its first picture and the filming, and the seconds filmed.
SCENES = (
    (f"maze --stage 10 {PLAYING}", 2, 3.5),
    (f"labyrinth --stage 13 {PLAYING}", 2, 3),
    (f"breakout --stage 7 {PLAYING}", 9, 3),
    (f"snake --stage 5 {PLAYING} --speed 2", 10, 2),
    (f"slider --stage 4 {PLAYING} --speed 2", 0.5, 3),
    ("--input keyboard", 1.5, 1.5),
)


@contextmanager
def running(command):
    """Run a terminal on a display of its own, and give a function that takes a picture of its window."""
    with ExitStack() as stack:
        home = stack.enter_context(tempfile.TemporaryDirectory())
        env = {"PATH": os.environ["PATH"], "HOME": home, "LANG": "C.UTF-8", "LIBGL_ALWAYS_SOFTWARE": "1"}
        env |= {"DS4MAZE_HOME": home, "DS4MAZE_SOUND": "off"}

        def start(*words):
            process = subprocess.Popen(words, env=env, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
            stack.enter_context(process)
            stack.callback(process.terminate)
            return process

        def xdotool(*words):
            return subprocess.check_output(["xdotool", *words], env=env, text=True, timeout=60).split()

        server = start("Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0", "1200x800x24")
        env["DISPLAY"] = f":{int(server.stdout.readline())}"
        start(*command)
        window = xdotool("search", "--sync", "--onlyvisible", "--class", command[0])[0]
        place = dict(line.split("=") for line in xdotool("getwindowgeometry", "--shell", window))
        x, y, width, height = (int(place[name]) for name in ("X", "Y", "WIDTH", "HEIGHT"))
        yield lambda: ImageGrab.grab((x, y, x + width, y + height), xdisplay=env["DISPLAY"])


def wait_for_board(take_picture):
    deadline_s = time.monotonic() + 60
    while len(take_picture().resize((40, 24), Image.Resampling.NEAREST).getcolors(1000)) < 8:
        if time.monotonic() > deadline_s:
            sys.exit("The terminal showed no board.")
        time.sleep(0.1)


def film(graphics, arguments, lead_s, length_s):
    """Each frame, with the milliseconds for which it was on the screen."""
    with running([*TERMINALS[graphics], DS4MAZE, *arguments.split(), "--graphics", graphics]) as take_picture:
        wait_for_board(take_picture)
        time.sleep(lead_s)
        pictures, times_s = [], [time.monotonic()]
        while times_s[-1] < times_s[0] + length_s:
            pictures.append(take_picture())
            time.sleep(max(0, times_s[-1] + FRAME_S - time.monotonic()))
            times_s.append(time.monotonic())
    caption = f"--graphics {graphics}, in {TERMINALS[graphics][0]} at {COLS} x {ROWS}"
    frames = in_one_palette([captioned(picture, caption) for picture in pictures])
    return zip(frames, (round(1000 * (end - start), -1) for start, end in pairwise(times_s)), strict=True)


def captioned(picture, caption):
    frame = Image.new("RGB", (picture.width, picture.height + CAPTION_HEIGHT), "black")
    frame.paste(picture)
    middle = picture.width / 2, picture.height + CAPTION_HEIGHT / 2
    ImageDraw.Draw(frame).text(middle, caption, "white", ImageFont.load_default(16), anchor="mm")
    return frame


def in_one_palette(frames):
    """What stands still then keeps its colours, which keeps the file small."""
    samples = frames[:: max(1, len(frames) // 4)]
    width, height = frames[0].size
    sheet = Image.new("RGB", (width, height * len(samples)))
    for index, sample in enumerate(samples):
        sheet.paste(sample, (0, index * height))
    palette = sheet.quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=2)
    return [frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames]


def main():
    for graphics in TERMINALS:
        (first, *rest), durations = zip(*(frame for scene in SCENES for frame in film(graphics, *scene)), strict=True)
        first.save(DOCS / f"{graphics}.gif", save_all=True, append_images=rest, duration=durations, loop=0)
        print(f"Wrote docs/{graphics}.gif")


main()
