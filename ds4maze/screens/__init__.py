"""A file for each thing that a player sees. `flow.py` leads from one to the next, so start reading there.

Screens only show and ask. What counts and what is kept is decided in `play`.
"""
