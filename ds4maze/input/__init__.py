"""What the players do. Keys, pads and logs become events for the screens and `Controls` for the games.

Reading a pad itself is not here but in the `ds4input` library, under `drivers`.
"""
