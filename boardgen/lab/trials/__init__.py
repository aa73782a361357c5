"""Plays trial games: a design goes in, and the mistakes that show only in play come out."""
