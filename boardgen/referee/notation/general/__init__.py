"""The notation that every game has: a line's text goes in, and the events it may mean come out."""
