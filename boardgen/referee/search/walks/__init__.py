"""Plays a line in any order of play: a position and a line go in, and the next positions come out.

Here a line may start and end in mid-turn. Start at line_walk.py.
"""
