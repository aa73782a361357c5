"""Searches for a legal game: a script goes in, and a game that fits or its first miss comes out."""
