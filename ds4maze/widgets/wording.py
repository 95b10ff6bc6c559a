"""How times, scores, options and keys are written for the player."""

import re
from collections.abc import Iterable, Mapping

from ds4maze.engine.actions import Action
from ds4maze.storage.key_bindings import KeyBindings

NO_KEY = "(no key)"
KEY_LABELS = {"escape": "Esc", "pageup": "PgUp", "pagedown": "PgDn"}
ARROW_GLYPHS = KEY_LABELS | {"up": "↑", "down": "↓", "left": "←", "right": "→"}
_ALL_ARROWS = "Left/Right/Up/Down"
_SINGULAR_UNITS = {"moves": "move", "points": "point", "rows": "row"}
_LEAST_SHOWN_MS = 10


def format_time(t_ms: int) -> str:
    """Minutes and seconds."""
    return f"{t_ms // 60_000}:{t_ms // 1000 % 60:02}"


def format_score(score: int, unit: str) -> str:
    if unit == "ms":
        return f"{score / 1000:.2f} s"
    if score == 1:
        unit = _SINGULAR_UNITS.get(unit, unit)
    return f"{score} {unit}"


def format_gap(score: int, target: int, unit: str) -> str:
    """How much better a score must be to reach a target, such as "1.40 s faster"."""
    gap = abs(score - target)
    if unit == "ms":
        return f"{format_score(max(gap, _LEAST_SHOWN_MS), unit)} faster"
    return f"{format_score(gap, unit)} {'more' if target > score else 'fewer'}"


def format_lead(lead_ms: int | None) -> str:
    """How the player stands against a ghost."""
    if lead_ms is None:
        return "ghost passed"
    tenths = round(lead_ms / 100)
    if tenths == 0:
        return "even with ghost"
    return f"{abs(tenths) / 10} s {'ahead' if tenths > 0 else 'behind'}"


def format_value(value: object) -> str:
    """The value of an option or a setting, as a menu shows it."""
    if value is None:
        return "none"
    if isinstance(value, bool):
        return "on" if value else "off"
    if isinstance(value, float):
        return f"{value:g}"
    return str(value)


def key_name(name: str, labels: Mapping[str, str] = KEY_LABELS) -> str:
    """A key as it is printed on the keyboard."""
    return labels.get(name, name.capitalize() if len(name) > 1 else name)


def key_label(keys: KeyBindings, action: Action, labels: Mapping[str, str] = KEY_LABELS) -> str:
    """The first key of an action."""
    if keys[action]:
        return key_name(keys[action][0], labels)
    return "Ctrl-C" if action is Action.QUIT else NO_KEY


def with_keys(text: str, keys: KeyBindings, labels: Mapping[str, str] = KEY_LABELS) -> str:
    """The text with each action's name in braces replaced by its key, or by all of them after a `*`."""

    def in_words(match: re.Match[str]) -> str:
        action = Action(match[2])
        if match[1] and keys[action]:
            return " or ".join(key_name(name, labels) for name in keys[action])
        return key_label(keys, action, labels)

    return re.sub(r"\{(\*?)(\w+)\}", in_words, text)


def written_hints(keys: KeyBindings, templates: Iterable[str], labels: Mapping[str, str] = KEY_LABELS) -> str:
    """Such as "Arrows slide  u undo", from texts for `with_keys`. One that lacks a key is left out."""
    hints = (with_keys(template, keys, labels).replace(_ALL_ARROWS, "Arrows") for template in templates)
    return "  ".join(hint for hint in hints if NO_KEY not in hint)


def key_hints(keys: KeyBindings, *actions: Action) -> str:
    """Such as "p pause  q quit". An action that has no key is left out."""
    labels = {action: key_label(keys, action) for action in actions}
    return "  ".join(f"{label} {action}" for action, label in labels.items() if label != NO_KEY)
