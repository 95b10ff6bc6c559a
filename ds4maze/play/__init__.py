"""Playing a game, apart from how it is shown: real time, steering, hints, ghosts, rumble and scoring."""
