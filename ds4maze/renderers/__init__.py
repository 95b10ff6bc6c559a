"""The three ways to draw a scene: in text, in half blocks, and in the terminal's own pixels. They know no game."""
