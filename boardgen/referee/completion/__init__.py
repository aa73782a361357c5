"""Completes a log: a script with things left out goes in, and a legal game that fits comes out.

The method is stochastic local search, so it can show that a game fits, but never that none does.
Its chance is seeded and its work is counted, so it always gives the same answer.
`Completer` changes whole turns, for games whose turns go round the table. `Annealer` changes single
events, for any order of play.
"""

from boardgen.referee.completion.annealing.annealer import Annealer
from boardgen.referee.completion.completer import Completer

__all__ = ["Annealer", "Completer"]
