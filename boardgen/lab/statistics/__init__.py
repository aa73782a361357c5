"""Measures games: played games go in, and figures with their intervals come out."""
