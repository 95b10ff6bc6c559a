"""Breakout: a racket keeps a ball in play until it has broken every block."""
