"""Proves a log impossible: a script goes in, and a line that no legal game reaches may come out.

The log is played on abstract states (`engine.bounds`), which hold every game that fits the lines
so far. A line that leaves none is impossible. In doubt, or out of work, nothing is proved.
"""

from boardgen.referee.proof.disproof import disprove, is_surely_over
from boardgen.referee.proof.line_guide import Disproof

__all__ = ["Disproof", "disprove", "is_surely_over"]
