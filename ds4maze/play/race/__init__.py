"""A race: two to four runs of one board on one clock. Start reading at `contest.py`."""
