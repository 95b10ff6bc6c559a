"""A source is whoever plays a game: a live player, the autopilot, a log file or a log on a pipe.

`source.py` says what each must offer, and `choose.py` picks one from the options.
"""
