"""What each key does with `ds4rd --keyboard`, and the list that tells the user so."""

from ds4input.ds4rd.motions import Rock
from ds4input.ds4rd.poses import FULL_TILT_DEG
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
ROCKS = {"r": Rock(rate_hz=0.5), "R": Rock(rate_hz=2)}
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

GREETING = "The keyboard is the pad: ? lists the keys, and q ends."

# Each line may be shown alone, so each makes sense alone, and leaves room for a note in 80 columns.
# With each are the groups of columns in which its keys show.
_LINES = {
    "Tilt:    arrows {tilt_deg:2} deg  - less  + more  Space level  f face down": {"a", "g"},
    "Move:    v drop 2 m   V drop 9 m   r rock   R rock fast   e shake": {"a", "g"},
    "Tap:     t triangle   c circle   x cross   s square   Shift holds": {"b"},
    "Sticks:  w up   a left   z down   d right   Shift: the right one": {"jl", "jr"},
    "Tap:     o options   h share   1 2 3 L1 to L3   8 9 0 R1 to R3": {"bt"},
    "D-pad:   i up   j left   k down   l right": {"bd"},
    "ds4rd:   q quits   ? shows and hides this list": set(),
}


def key_lines(groups: frozenset[str] = frozenset(), tilt_deg: float = FULL_TILT_DEG) -> tuple[str, ...]:
    """The list of keys, with the arrows' present tilt. Those that show in these groups of columns come first."""
    lines = sorted(_LINES, key=lambda line: groups.isdisjoint(_LINES[line]))
    return tuple(line.format(tilt_deg=round(tilt_deg)) for line in lines)


KEY_LIST = key_lines()
