"""How times, scores, options and keys are written for the player."""

from ds4maze.engine.actions import Action
from ds4maze.storage.key_bindings import KeyBindings

_KEY_LABELS = {"escape": "Esc", "enter": "Enter"}


def format_time(t_ms: int) -> str:
    """Minutes and seconds."""
    return f"{t_ms // 60_000}:{t_ms // 1000 % 60:02}"


def format_score(score: int, unit: str) -> str:
    return f"{score / 1000:.2f} s" if unit == "ms" else f"{score} {unit}"


def format_lead(lead_ms: int | None) -> str:
    """How the player stands against a ghost."""
    if lead_ms is None:
        return "ghost passed"
    tenths = round(lead_ms / 100)
    if tenths == 0:
        return "ghost level"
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


def key_label(keys: KeyBindings, action: Action) -> str:
    """The first key of an action."""
    name = next(iter(keys[action]), "-")
    return _KEY_LABELS.get(name, name)


def key_hints(keys: KeyBindings, *actions: Action) -> str:
    """Such as "p pause  q quit"."""
    return "  ".join(f"{key_label(keys, action)} {action}" for action in actions)
