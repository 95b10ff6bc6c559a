"""The labyrinth: a marble rolls through a dungeon of keys, doors, hazards and guards."""
