"""Pictures in memory: geometry, styles, the canvas and the camera. Nothing here knows a game or a terminal."""
