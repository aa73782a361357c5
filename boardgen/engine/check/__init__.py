"""Checks the rules of play: a `play` section goes in, and `PlayRules` or mistakes come out."""
