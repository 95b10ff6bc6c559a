"""A player's keyboard, which must steer well whether or not the terminal reports releases. Start at `keyboard.py`."""
