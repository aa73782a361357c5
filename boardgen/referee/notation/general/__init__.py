"""The notation that every game has: throws and moves in order, by the names in `play`."""
