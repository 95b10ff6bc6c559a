"""The labyrinth's art. Light falls from the upper left, and flat colours are those of the 256-colour palette."""
