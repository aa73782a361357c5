"""Finds what the rules of play allow at most, by abstract interpretation of their compiled code.

Every answer errs on one side: it holds all that a legal game can do, and perhaps more.
"""

from boardgen.engine.bounds.invariant import figure_bounds

__all__ = ["figure_bounds"]
