"""The sliding-tile puzzle, from 2 x 2 to 10 x 10."""
