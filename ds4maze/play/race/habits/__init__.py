"""What makes an autopilot play like a person. There is a file for each kind of play, with its three strengths.

Each has a `play`, which takes a `Rival` and gives a script. A pair of numbers is a range to draw from.
"""
