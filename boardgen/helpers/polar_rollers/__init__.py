"""Polar Rollers: roll two bears for tiles, and stop before you freeze."""
