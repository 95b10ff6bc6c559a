"""What every game is built from. Nothing here touches a clock, a terminal or a device."""
