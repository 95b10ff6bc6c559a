"""The floor, the walls and the drops of each of the campaign's worlds."""
