"""One line of a log becomes numbers, however a spreadsheet or an editor has punctuated it."""

import csv
import re
from math import nan

_TOUCH_GAP = re.compile(r"(?<=\d) (?=\d+,\d+,\d)")  # ds4rd parts its two touch triples with a space alone
_SPACED_DECIMAL_COMMAS = re.compile(r"(\d+ +)?([-+]?\d+(,\d+)?([eE][-+]?\d+)?( +|$)){3,}")
_GROUPED = re.compile(r"\d{1,3}([ ,.'\u00a0\u202f]\d{3})+")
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
    """A line's cells up to its last number, with NaN for any before it that is empty or is text."""
    try:
        return [*map(float, line.split(","))]
    except ValueError:
        pass
    values = []
    for cell in split(line):
        number, _, note = cell.partition(" ")
        if note and _GROUPED.fullmatch(cell):
            number, note = cell.replace(" ", ""), ""
        try:
            values.append(float(number.replace(",", ".")))
        except ValueError:
            values.append(nan)
        else:
            if note:
                break
    while values and values[-1] is nan:
        values.pop()
    return values


def last_decimals(line: str) -> int:
    """How many decimal places the line's last cell shows."""
    cells = split(line)
    match = re.fullmatch(r"[-+]?\d*[.,](\d*)([eE][-+]?\d+)?", cells[-1]) if cells else None
    return len(match[1]) if match else 0
