"""Fit a report's prose to the window, without breaking anything that the user will paste."""

import re

_WORD = re.compile(r"(?:`[^`]*`|\S)+")  # a command in backticks counts as one word
_PASTED_STARTS = ("sudo ", "KERNEL==", "#")  # of whole lines: shell commands, and udev rules with their comments


def wrap(text: str, cols: int | None, first_indent: str = "", indent: str = "  ") -> list[str]:
    """Break one line of text between words. With no `cols`, as when the output is a pipe, it stays whole."""
    if cols is None or text.startswith(_PASTED_STARTS) or len(first_indent + text) <= cols:
        return [first_indent + text]
    first_word, *words = _WORD.findall(text) or [""]
    lines = [first_indent + first_word]
    for word in words:
        if len(lines[-1]) + 1 + len(word) <= cols:
            lines[-1] += " " + word
        else:
            lines.append(indent + word)
    return lines
