"""The types through which the referee and the lab use a game's helpers. They know no game."""
