"""Completes a log: a script with things left out goes in, and a legal game that fits comes out.

The method is stochastic local search, so it can show that a game fits, but never that none does.
Its chance is seeded and its work is counted, so it always gives the same answer.
"""

from boardgen.referee.completion.completer import Completer

__all__ = ["Completer"]
