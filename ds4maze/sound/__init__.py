"""Sound effects. The rest of the program uses only `speaker.py`."""
