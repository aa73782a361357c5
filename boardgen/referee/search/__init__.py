"""Searches for a legal game: a script goes in, and a game that fits or a refused line comes out."""
