"""What the players of a race see: the lobby, the race and the podium. Start reading at `flow.py`."""
