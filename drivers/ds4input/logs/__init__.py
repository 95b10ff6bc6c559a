"""Read and write logs in the format of ds4rd, the program with which C courses read a pad.

A log has a line of numbers for each sample. Each of ds4rd's flags adds a group of columns, and nothing in the file
says which flags were given. Many logs have also been through a spreadsheet. So reading one begins with working
out its format from its first lines.

    log.py                  streams the rows and the samples of a log
    lines.py, head.py       read its lines, and keep the first of them for detection
    detect.py, format.py    work out the format from those lines, and hold the result
    phone.py                recognises a phone's export, and converts its rows
    phone_frame.py          warns of one that cannot be told from a pad's log
    choice.py               chooses the columns of any other log, with the help of the next three
    header.py, content.py   find the columns from their names, or from their values
    printed.py              tells them from ds4rd's own spacing
    gravity.py, stamps.py   judge whether three columns are an accelerometer, and what the stamps count
    empty_columns.py        tells a spacer from an axis that has been lost
    faults.py               says why a log is refused
    layout.py, groups.py    say which columns hold what, and how ds4rd prints them
    cells.py                turns one line into numbers
    pacing.py               plays samples in real time

The names in `__all__` are those that ds4maze may use. They are not public.
"""

from ds4input.logs.groups import LINE_MS
from ds4input.logs.log import Log
from ds4input.logs.pacing import paced

__all__ = ["LINE_MS", "Log", "paced"]
