"""Bounds what can happen in a game: its rules go in, and sets of all possible states come out.

The method is abstract interpretation of the compiled rules. Every answer errs on one side: it holds
all that a legal game can do, and perhaps more. Start reading at `interpreter.py`.
"""
