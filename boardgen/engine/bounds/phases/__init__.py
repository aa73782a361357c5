"""Bounds a game with its own order of play: points in it go in, and all that can follow comes out.

The engine's own `TurnOrder` says what comes next, once for each answer that the abstract state
allows. Start reading at `course.py`.
"""
