"""What every game is built from: controls, game time, levels, options and the recording format.

Nothing here reads a clock, a terminal or a device, so a game runs the same on screen, headless and in a replay.
"""
