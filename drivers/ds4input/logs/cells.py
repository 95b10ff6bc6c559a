"""Turn one line of a log into numbers, however a spreadsheet or an editor has punctuated it.

Cells may be separated by commas, semicolons, tabs, bars or spaces. They may be quoted, have decimal commas or
thousands separators, or be followed by a note in words.
"""

import csv
import re

# Stands for a cell that is empty or holds text. Test for it with `is`, which tells it from a written "nan".
TEXT = float("nan")

_MIN_SEPARATORS = 2  # a row has at least three cells, so a mark that comes only once is not the separator
TOUCH_GAP = re.compile(r"(?<=\d) (?=\d+,\d+,\d)")  # ds4rd puts only a space between its two touch triples
_SPACED_DECIMAL_COMMAS = re.compile(r"(\d+ +)?([-+]?\d+(,\d+)?([eE][-+]?\d+)?( +|$)){3,}")  # 16 0,5 0,8 0
_THOUSANDS = re.compile(r"[1-9]\d{0,2}(?P<mark>[ ,.'])\d{3}(?:(?P=mark)\d{3})*")  # 1,016 or 1 000 016
_DECIMAL = re.compile(r"[-+]?\d*[.,](?P<decimals>\d*)([eE][-+]?\d+)?")
_FIRST_SENSOR_CELLS = slice(1, 4)
_ODD_CHARACTERS = str.maketrans(
    {
        "\N{MINUS SIGN}": "-",
        "\N{NO-BREAK SPACE}": " ",
        "\N{NARROW NO-BREAK SPACE}": " ",
        "\N{BYTE ORDER MARK}": None,
        "\N{NULL}": None,
    }
)


def split_cells(line: str) -> list[str]:
    """Return the cells of a line, without quotes, padding, or empty cells at the end. Decimal commas are kept."""
    line = line.translate(_ODD_CHARACTERS).strip(" \r\n")
    if line.count('"') == 2 and line[0] == line[-1] == '"':  # the whole line was pasted into one cell
        line = line[1:-1].strip()
    separator = _find_separator(line)
    if separator == " ":
        cells = line.split()
    elif '"' in line:
        cells = next(csv.reader([line], delimiter=separator, skipinitialspace=True))
    elif separator == ",":
        cells = TOUCH_GAP.sub(",", line).split(",")
    else:
        cells = line.split(separator)
    cells = [cell.strip(" \t\"',") for cell in cells]
    while cells and not cells[-1]:
        cells.pop()
    return cells


def _find_separator(line: str) -> str:
    for mark in ";\t|":
        if line.count(mark) >= _MIN_SEPARATORS:
            return mark
    if line.count(",") < _MIN_SEPARATORS or _SPACED_DECIMAL_COMMAS.fullmatch(line):
        return " "
    return ","


def parse_numbers(line: str) -> list[float]:
    """Return the value of each cell, up to the last that is a number. A cell before that which is not gives TEXT."""
    try:
        return [*map(float, line.split(","))]  # the quick way, which is enough for most of ds4rd's own lines
    except ValueError:
        pass
    cells = split_cells(line)
    if cells:
        cells[0] = _stamp_without_thousands(cells)
    values: list[float] = []
    for cell in cells:
        number, _, note = cell.partition(" ")
        try:
            values.append(float(number.replace(",", ".")))
        except ValueError:
            values.append(TEXT)
            continue
        if note:  # the rest of the line belongs to the note, whatever numbers it has
            break
    while values and values[-1] is TEXT:
        values.pop()
    return values


def _stamp_without_thousands(cells: list[str]) -> str:
    """Return the first cell, with "1,016" as "1016" unless the next cells show that the comma is a decimal mark."""
    stamp = cells[0]
    match = _THOUSANDS.fullmatch(stamp)
    if match is None or any(match["mark"] in cell for cell in cells[_FIRST_SENSOR_CELLS]):
        return stamp
    return stamp.replace(match["mark"], "")


def last_cell_decimals(line: str) -> int:
    """Count the decimal places in the line's last cell."""
    cells = split_cells(line)
    if not cells:
        return 0
    match = _DECIMAL.fullmatch(cells[-1])
    return len(match["decimals"]) if match else 0
