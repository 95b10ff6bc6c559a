"""What a help screen has to say."""

from collections.abc import Sequence
from typing import NamedTuple

from ds4maze.engine.view import Meaning


class Control(NamedTuple):
    """A row of the table of controls. In `keyboard`, an action's name in braces stands for its key."""

    what: str
    keyboard: str
    pad: str = ""


class Help(NamedTuple):
    """All that a help screen says, with the keys filled in."""

    title: str
    paragraphs: Sequence[str]
    controls: Sequence[Control]
    legend: Sequence[Meaning]
