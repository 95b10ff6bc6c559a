"""The falling maze: the avatar falls by itself, and the player steers it sideways to the bottom."""
