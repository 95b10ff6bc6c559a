"""The figures of `inspect --plot`. They are drawn straight to a file, and need no display.

    target.py   checks the figure's file name, and writes the file
    loading.py  loads matplotlib, which is an extra, or says how to install it
    plotter.py  gathers the logs as they are read
    curves.py   keeps what is to be drawn of a log, in bounded memory
    sheet.py    lays the logs' panels out, and turns them into a file's bytes
    panel.py    draws one log, with the help of the next three
    plots.py    draws lines and keys
    marks.py    marks its falls and impacts
    titles.py   fits its name into the title, in fonts that have its characters

Only the first two can be imported without matplotlib and numpy.
"""
