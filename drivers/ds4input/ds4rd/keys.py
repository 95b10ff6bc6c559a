"""What each key does with `ds4rd --keyboard`, and the list that tells the user so."""

from ds4input.ds4rd.motions import Rock
from ds4input.ds4rd.script_text import STICK_HIGH, STICK_LOW

QUIT = "q"
LIST = "?"
LEVEL = " "
FACE_DOWN = "f"
SHAKE = "e"

# An arrow key is its ANSI sequence, less the ESC that begins it.
TILTS = {"[A": "forward", "[B": "back", "[C": "right", "[D": "left"}
TILT_STEP_DEG = 5
TILT_CHANGES_DEG = {"-": -TILT_STEP_DEG, "+": TILT_STEP_DEG, "=": TILT_STEP_DEG}  # = is + without Shift
ROCKS = {"r": Rock(rate_hz=0.5), "R": Rock(rate_hz=3)}
DROPS_M = {"v": 2, "V": 9}

BUTTONS = {
    **{"t": "triangle", "c": "circle", "x": "cross", "s": "square", "o": "options", "h": "share"},
    **{"1": "l1", "2": "l2", "3": "l3", "8": "r1", "9": "r2", "0": "r3"},
    **{"i": "up", "j": "left", "k": "down", "l": "right"},
}
HELD_BUTTONS = {key.upper(): button for key, button in BUTTONS.items() if key.isalpha()}
STICKS = {
    **{"w": ("ly", STICK_LOW), "a": ("lx", STICK_LOW), "z": ("ly", STICK_HIGH), "d": ("lx", STICK_HIGH)},
    **{"W": ("ry", STICK_LOW), "A": ("rx", STICK_LOW), "Z": ("ry", STICK_HIGH), "D": ("rx", STICK_HIGH)},
}

# Each line may be shown alone, so each makes sense alone, and leaves room for a note in 80 columns.
KEY_LIST = (
    "Tilt:    arrows   - less   + more   Space level   f face down",
    "Move:    v drop 2 m   V drop 9 m   r rock   R rock fast   e shake",
    "Tap:     t triangle   c circle   x cross   s square   Shift holds",
    "Tap:     o options   h share   1 2 3 L1 to L3   8 9 0 R1 to R3",
    "D-pad:   i up   j left   k down   l right",
    "Sticks:  w up   a left   z down   d right   Shift: the right one",
    "ds4rd:   q quits   ? shows and hides this list",
)
