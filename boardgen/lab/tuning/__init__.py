"""Finding the smallest change of values that brings a game's figures to a goal."""
