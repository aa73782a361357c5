"""The bots that play any game from its rules alone."""
