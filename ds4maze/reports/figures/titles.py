"""Makes a file's name fit to be a panel's title, whatever its length and its alphabet."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from matplotlib.font_manager import FontProperties, findfont, fontManager
from matplotlib.ft2font import FT2Font
from matplotlib.textpath import text_to_path

from ds4input.shared.text import STDIN, printable
from ds4maze import notices
from ds4maze.input.options import STANDARD_INPUT

FONT = "DejaVu Sans"  # it comes with matplotlib
TITLE_POINTS = 11

_POINTS_PER_INCH = 72
_MAX_HALF = 45  # characters that are kept at each end of a long name, if so many fit
_PLACEHOLDER_FONT = "Last Resort"  # it has a box for every character


def short_names(paths: Sequence[str]) -> list[str]:
    """Each file's own name, with only as many of its folders as tell it from the other files."""
    files = {path: Path(path).absolute().parts for path in paths if path != STANDARD_INPUT}

    def short_name(parts: tuple[str, ...]) -> str:
        others = set(files.values()) - {parts}
        count = 1
        while any(other[-count:] == parts[-count:] for other in others):
            count += 1
        return str(Path(*parts[-count:]))

    return [short_name(files[path]) if path in files else STDIN for path in paths]


def title_for(name: str, width_in: float) -> tuple[str, list[str]]:
    """The title, and the fonts to draw it in. A character that no font has is written as its code, such as \\u843d."""
    title = printable(name)
    fonts = [FONT]
    missing = set(title) - _characters_in(findfont(FontProperties(family=[FONT])), set(title))
    for font in sorted(fontManager.ttflist, key=lambda font: (font.style != "normal", font.name)):
        if not missing:
            break
        if font.name.startswith(_PLACEHOLDER_FONT):
            continue
        if found := _characters_in(font.fname, missing):
            fonts.append(font.name)
            missing -= found
    if missing:
        notices.warn(f"no font here has every character of {name}, so the figure gives their codes")
        title = "".join(char.encode("unicode_escape").decode() if char in missing else char for char in title)
    return _shortened(title, fonts, width_in), fonts


def _characters_in(font_file: str, wanted: set[str]) -> set[str]:
    with suppress(OSError, RuntimeError):  # matplotlib's list may hold a font that has since gone
        font = FT2Font(font_file)
        return {char for char in wanted if font.get_char_index(ord(char))}
    return set()


def _shortened(title: str, fonts: list[str], width_in: float) -> str:
    """Leave out the middle, since the names of a class's files differ in their folders or in their endings."""
    font = FontProperties(family=fonts, size=TITLE_POINTS)
    shown = title
    half = min(len(title) // 2, _MAX_HALF)
    while text_to_path.get_text_width_height_descent(shown, font, ismath=False)[0] > width_in * _POINTS_PER_INCH:
        half -= 1
        shown = f"{title[:half]}…{title[-half:]}"
    return shown
