"""Snake: it grows with each bite, and must keep clear of the walls and of itself."""
