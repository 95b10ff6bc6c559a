"""Read the text of `--script`, and say what is wrong with a bad one.

A script is a list of steps with commas between them. A step is some parts with `+` between them, and then a time.
The first part is a pose or a motion, and the others are a second tilt, buttons and sticks. So
`right@20+forward@10+cross+lx=127:1s` tilts two ways, holds the cross button and pushes the left stick, for a second.
"""

import re
from dataclasses import dataclass, replace

from ds4input.ds4rd.motions import ROCK_DEG, ROCK_HZ, STILL, Motion, Rock, Shake
from ds4input.ds4rd.poses import FACE_DOWN, FULL_TILT_DEG, LEVEL, TILTS, Pose
from ds4input.logs.groups import GROUPS
from ds4input.shared.errors import BadFile

POSES = ("level", *TILTS, "facedown")
MOTIONS = ("rock", "shake", "drop")
BUTTONS = [name for group in GROUPS.values() for name in group.buttons]
STICK_AXES = ("lx", "ly", "rx", "ry")  # in the order of `Sample.sticks`
STICK_LOW, STICK_HIGH = -128, 127

MAX_DROP_M = 100
MAX_ROCK_HZ = 10
GYRO_RANGE_DPS = 2000

_NUMBER = r"(\d{1,9}(?:\.\d+)?|\.\d+)"
_TIME = re.compile(rf"{_NUMBER}(s|ms)")
_HEIGHT = re.compile(rf"drop@{_NUMBER}(m|cm)")
_ROCK = re.compile(rf"rock(?:@{_NUMBER})?(?:/{_NUMBER}hz)?")
_ANGLE = re.compile(r"\d{1,3}(?:\.\d+)?")
_STICK_VALUE = re.compile(r"-?\d{1,3}")
_NEXT_STEP = re.compile(rf"(:{_NUMBER}(s|ms)|drop@{_NUMBER}(m|cm))[^\w+]*({'|'.join(POSES + MOTIONS)})|:.*[a-z].*:|;")
_UNIT_MS = {"s": 1000, "ms": 1}
_UNIT_M = {"m": 1, "cm": 0.01}

_MISSING_COMMA = 'put a comma between steps, as in "level:1s,left:1s"'


@dataclass(frozen=True)
class Step:
    """One step of a script: how the pad is held, what it does, and for how long."""

    pose: Pose
    duration_ms: float = 0
    motion: Motion = STILL
    buttons: frozenset[str] = frozenset()
    sticks: tuple[int, ...] = (0, 0, 0, 0)
    drop_m: float | None = None  # a drop has a height in place of a duration and a motion


def parse_script(script: str) -> list[Step]:
    """Read a script, ignoring case and spaces. Raises BadFile at the first step that is wrong."""
    steps: list[Step] = []
    for number, text in enumerate(script.lower().replace(" ", "").split(","), 1):
        last_pose = steps[-1].pose if steps else LEVEL
        try:
            steps.append(_parse_step(text, last_pose))
        except BadFile as error:
            fault = _MISSING_COMMA if _NEXT_STEP.search(text) else error
            raise BadFile(f"--script: step {number}, {text!r}: {fault}") from None
    return steps


def _parse_step(text: str, last_pose: Pose) -> Step:
    parts, has_time, time = text.partition(":")
    first, *others = parts.split("+")
    step = _parse_first_part(first, last_pose)

    tilts = [part for part in others if _is_tilt(part)]
    sticks = [part for part in others if "=" in part or part in STICK_AXES]
    buttons = [part for part in others if part not in tilts + sticks]
    if tilts:
        step = replace(step, pose=_joined_pose(first, tilts))
    step = replace(step, buttons=_parse_buttons(buttons), sticks=_parse_sticks(sticks))

    if step.drop_m is None:
        return replace(step, duration_ms=_parse_time(time))
    if has_time:
        raise BadFile("a drop lasts as long as its fall, so leave out the time, as in drop@2m")
    return step


def _parse_first_part(part: str, last_pose: Pose) -> Step:
    name = _name_of(part)
    if name in TILTS:
        return Step(_parse_tilt(part))
    if name == "level":
        _parse_angle(part)  # released scripts may give it an angle, which changes nothing
        return Step(LEVEL)
    if name == "rock":
        return Step(LEVEL, motion=_parse_rock(part))
    if name == "drop":
        return Step(last_pose, drop_m=_parse_height(part))
    if name in ("facedown", "shake") and part != name:
        raise BadFile(f"{name} takes only a time, as in {name}:1s")
    if name == "facedown":
        return Step(FACE_DOWN)
    if name == "shake":
        return Step(last_pose, motion=Shake())
    if not name:
        raise BadFile("a step is a pose and a time, like left:3s or right@20+cross:500ms")
    if name in BUTTONS or name in STICK_AXES:
        example = f"{name}=127" if name in STICK_AXES else name
        raise BadFile(f"there is no pose {name!r}. Buttons and sticks follow a pose, as in level+{example}:1s")
    raise BadFile(f"there is no pose {name!r}. Choose from {', '.join(POSES + MOTIONS)}")


def _name_of(part: str) -> str:
    return re.split("[@/=]", part)[0]


def _is_tilt(part: str) -> bool:
    """Whether a part after the first is a tilt. A bare `left` or `right` there is the d-pad."""
    return _name_of(part) in TILTS and part not in BUTTONS


def _parse_tilt(part: str) -> Pose:
    return LEVEL.plus(TILTS[_name_of(part)], _parse_angle(part))


def _parse_angle(part: str) -> float:
    if part in POSES:
        return FULL_TILT_DEG
    angle = part.removeprefix(f"{_name_of(part)}@")
    if not _ANGLE.fullmatch(angle):
        raise BadFile("an angle is a number of degrees from 0 to 999, as in right@20")
    return float(angle)


def _joined_pose(first: str, others: list[str]) -> Pose:
    """Return the pose of a step that both rolls and pitches."""
    parts = [first, *others]
    rolls = [part for part in parts if _name_of(part) in ("left", "right", "rock")]
    pitches = [part for part in parts if _name_of(part) in ("forward", "back")]
    if not (len(rolls) == len(pitches) == len(others) == 1):
        raise BadFile("a step can join left, right or rock with forward or back, as in right@20+forward@10:1s")
    (roll,), (pitch,) = rolls, pitches
    if roll in TILTS:
        raise BadFile(f"a pad on its side has no pitch, so give an angle, as in {roll}@20")
    rolled = LEVEL if _name_of(roll) == "rock" else _parse_tilt(roll)
    return rolled.plus(_parse_tilt(pitch))


def _parse_rock(part: str) -> Rock:
    match = _ROCK.fullmatch(part)
    if match is None:
        raise BadFile("rocking takes an angle and perhaps a rate, as in rock@30:2s or rock@30/0.5hz:4s")
    rock = Rock(reach_deg=float(match[1] or ROCK_DEG), rate_hz=float(match[2] or ROCK_HZ))
    if not 0 < rock.reach_deg <= FULL_TILT_DEG:
        raise BadFile(f"rocking's angle must be over 0 and at most {FULL_TILT_DEG}")
    if not 0 < rock.rate_hz <= MAX_ROCK_HZ:
        raise BadFile(f"rocking's rate must be over 0 and at most {MAX_ROCK_HZ}hz")
    if rock.fastest_dps > GYRO_RANGE_DPS:
        raise BadFile(f"that is beyond the gyro's {GYRO_RANGE_DPS} degrees a second. Rock less far, or more slowly")
    return rock


def _parse_height(part: str) -> float:
    match = _HEIGHT.fullmatch(part)
    if match is None:
        raise BadFile("a drop needs a height in m or cm, as in drop@2m")
    height_m = float(match[1]) * _UNIT_M[match[2]]
    if not 0 < height_m <= MAX_DROP_M:
        raise BadFile(f"a drop's height must be over 0 and at most {MAX_DROP_M}m")
    return height_m


def _parse_buttons(parts: list[str]) -> frozenset[str]:
    for part in parts:
        if _name_of(part) in POSES + MOTIONS and part not in BUTTONS:
            raise BadFile(f"{_name_of(part)} must begin a step. Put a comma between steps")
        if part not in BUTTONS:
            raise BadFile(f"there is no button {part!r}. Choose from {', '.join(BUTTONS)}")
    return frozenset(parts)


def _parse_sticks(parts: list[str]) -> tuple[int, ...]:
    values: dict[str, int] = {}
    for part in parts:
        axis, _, value = part.partition("=")
        if axis not in STICK_AXES:
            raise BadFile(f"there is no stick {axis!r}. Choose from {', '.join(STICK_AXES)}")
        if axis in values:
            raise BadFile(f"{axis} is given twice")
        if not _STICK_VALUE.fullmatch(value) or not STICK_LOW <= int(value) <= STICK_HIGH:
            raise BadFile(f"a stick takes a whole number from {STICK_LOW} to {STICK_HIGH}, as in +{axis}=127")
        values[axis] = int(value)
    return tuple(values.get(axis, 0) for axis in STICK_AXES)


def _parse_time(text: str) -> float:
    match = _TIME.fullmatch(text)
    if match is None or float(match[1]) == 0:
        raise BadFile("a step ends with a time over 0 in s or ms, like left:3s or right@20+cross:500ms")
    return float(match[1]) * _UNIT_MS[match[2]]
