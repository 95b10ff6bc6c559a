"""Wires the pads, the games and the terminal together."""
