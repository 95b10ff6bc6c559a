"""Make up for the differences between the shells of Windows and those of other systems.

A POSIX shell expands `~` and wildcards before a program starts, but on Windows the program must do so itself.
And a command that a message suggests must be written in the way that the user's shell reads it.
"""

import os
import re
import sys

from ds4input.shared.errors import BadFile

_WINDOWS = sys.platform == "win32"
_HOME = r"~(?:[\\/]|\Z)"  # other names that begin with ~ are plain files, such as Excel's ~$run.csv
_PLAIN_WORD = r"[\w.:/\\~+-]+" if _WINDOWS else r"[\w.:/+,=@%-]+"


def has_wildcard(name: str) -> bool:
    """Whether this is a pattern that we must expand. Windows allows neither * nor ? in the name of a file."""
    _drive, rest = os.path.splitdrive(name)  # the drive of a long path has a question mark
    return _WINDOWS and ("*" in rest or "?" in rest)


def expand_home(name: str) -> str:
    """On Windows, replace a leading `~` with the user's folder."""
    if _WINDOWS and re.match(_HOME, name):
        return os.path.expanduser(name)  # noqa: PTH111
    return name


def expand_names(names: list[str]) -> list[str]:
    """On Windows, expand `~` and replace each pattern with its matches, sorted. One that has no match is kept."""
    return [match for name in names for match in _matches(expand_home(name))]


def expand_name(name: str) -> str:
    """The same for an argument that names a single file. Raises BadFile for a pattern that matches several."""
    first, *others = expand_names([name])
    if others:
        raise BadFile(f"{name} matches {1 + len(others)} files: name one of them, such as {quoted(first)}")
    return first


def quoted(word: str) -> str:
    """Write one argument of a command, in quotes if the shell needs them."""
    if re.fullmatch(_PLAIN_WORD, word):
        return word
    if _WINDOWS:
        return f'"{word}"'
    return "'" + word.replace("'", "'\\''") + "'"


def pip_command(arguments: str) -> str:
    """Write a command for pip. On Windows, `pip` is seldom on the PATH, so this Python is named instead."""
    pip = f"{quoted(sys.executable)} -m pip" if _WINDOWS else "pip"
    return f"`{pip} {arguments}`"


def how_to_set(variable: str, value: str) -> str:
    """Write the start of a sentence that tells the user to set an environment variable."""
    if _WINDOWS:
        return f'Run `set {variable}={value}` (in PowerShell, `$env:{variable}="{value}"`)'
    return f"Set {variable}={value}"


def _matches(name: str) -> list[str]:
    if not has_wildcard(name):
        return [name]
    from glob import glob  # Imported late, because only a pattern on Windows needs it.

    pattern = name.replace("[", "[[]")  # to Windows, a bracket is a character like any other
    return sorted(glob(pattern), key=str.casefold) or [name]  # noqa: PTH207
