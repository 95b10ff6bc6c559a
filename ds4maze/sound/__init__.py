"""Sound effects. The rest of the program uses only `speaker.py`.

They are made, mixed and played in a second process, which `__main__.py` runs. So sound never waits for a frame, nor
a frame for sound, and a sound library that prints, hangs or crashes cannot harm the game or its screen.
"""
