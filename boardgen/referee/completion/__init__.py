"""Completing a log: in goes a script with things left out, and out comes a legal game that fits.

The search is led by chance and by how near it has come. It can show that a game fits, but never
that none does. Its chance is seeded and its work is counted, so it always gives the same answer.
"""

from boardgen.referee.completion.completer import Completer

__all__ = ["Completer"]
