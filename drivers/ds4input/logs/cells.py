"""One line of a log becomes numbers, however a spreadsheet or an editor has punctuated it."""

import csv
import re

TEXT = float("nan")  # stands for a cell that is empty or is text; as an object it differs from a written "nan"

_TOUCH_GAP = re.compile(r"(?<=\d) (?=\d+,\d+,\d)")  # ds4rd parts its two touch triples with a space alone
_SPACED_DECIMAL_COMMAS = re.compile(r"(\d+ +)?([-+]?\d+(,\d+)?([eE][-+]?\d+)?( +|$)){3,}")
_GROUPED = re.compile(r"[1-9]\d{0,2}([ ,.'])\d{3}(?:\1\d{3})*")
_ODD_CHARACTERS = str.maketrans({"\u2212": "-", "\u00a0": " ", "\u202f": " ", "\ufeff": None, "\x00": None})


def split(line: str) -> list[str]:
    """The cells of a line, unquoted and stripped. A cell may still hold a decimal comma."""
    line = line.translate(_ODD_CHARACTERS).strip(" \r\n")
    if line.count('"') == 2 and line[0] == line[-1] == '"':  # the whole line was pasted into one cell
        line = line[1:-1].strip()
    separator = next((mark for mark in ";\t|" if line.count(mark) >= 2), ",")
    if separator == "," and (line.count(",") < 2 or _SPACED_DECIMAL_COMMAS.fullmatch(line)):
        cells = line.split()
    elif '"' in line:
        cells = next(csv.reader([line], delimiter=separator, skipinitialspace=True))
    else:
        cells = (_TOUCH_GAP.sub(",", line) if separator == "," else line).split(separator)
    cells = [cell.strip(" \t\"',") for cell in cells]
    while cells and not cells[-1]:
        cells.pop()
    return cells


def numbers(line: str) -> list[float]:
    """A line's cells up to its last number, with TEXT for any before it that is no number."""
    try:
        return [*map(float, line.split(","))]
    except ValueError:
        pass
    values: list[float] = []
    for cell in split(line):
        number, _, note = cell.partition(" ")
        if not values and (grouped := _GROUPED.fullmatch(cell)) and _is_grouping(grouped[1], line):
            number, note = cell.replace(grouped[1], ""), ""
        try:
            values.append(float(number.replace(",", ".")))
        except ValueError:
            values.append(TEXT)
        else:
            if note:
                break
    while values and values[-1] is TEXT:
        values.pop()
    return values


def _is_grouping(mark: str, line: str) -> bool:
    """A stamp of "1,016" has a thousands separator unless the rest of its line has decimal commas."""
    return not any(mark in cell for cell in split(line)[1:4])


def last_decimals(line: str) -> int:
    """How many decimal places the line's last cell shows."""
    cells = split(line)
    match = re.fullmatch(r"[-+]?\d*[.,](\d*)([eE][-+]?\d+)?", cells[-1]) if cells else None
    return len(match[1]) if match else 0
