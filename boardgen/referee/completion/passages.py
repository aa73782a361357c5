"""Describes a passage: a line of a log as the search has played it, and how well that fits."""

from collections.abc import Sequence
from typing import NamedTuple

from boardgen.engine import Game, State, Turn
from boardgen.referee.completion.distances import NO_SHORTFALLS, Shortfalls
from boardgen.referee.completion.drafts import Draft


class Passage(NamedTuple):
    before: State
    after: State
    """If the line does not fit, this state is forced to agree with it, so that play can go on."""
    drafts: Sequence[Draft] = ()
    cost: float = 0
    """Zero if the line fits. It grows with the distance from fitting."""
    shortfalls: Shortfalls = NO_SHORTFALLS
    unwritten: Sequence[Turn] = ()
    """Turns before the line's own that need no line."""
    is_out_of_turn: bool = False

    def remedy(self, game: Game) -> "Alteration":
        """What to ask of other lines, so that this one may fit."""
        missing = [item for draft in self.drafts for item in draft.missing(game)]
        return Alteration(self.shortfalls, missing)


class Alteration(NamedTuple):
    """A request to play a line in another way."""

    shortfalls: Shortfalls
    """What a failing line lacks, which the altered line may be able to supply."""
    missing: Sequence[object] = ()
    """The faces and picks that the failing line needs, which the altered one may spare."""
