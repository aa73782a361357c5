"""Compiles the rules of play: `PlayRules` go in, and lines of Python come out."""
