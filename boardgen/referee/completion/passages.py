"""One line of a log as the search has played it, and how far that is from what the line says."""

from collections.abc import Sequence
from typing import NamedTuple

from boardgen.engine import Game, State, Turn
from boardgen.referee.completion.distances import NO_SHORTFALLS, Shortfalls
from boardgen.referee.completion.drafts import Draft


class Passage(NamedTuple):
    before: State
    after: State
    """If the line does not fit, this is bent to what the line says, so that the game can go on."""
    drafts: Sequence[Draft] = ()
    cost: float = 0
    """Zero if the line fits, and otherwise the more the further it is from that."""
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
    """What a line that does not fit lacks, which this one may be able to supply."""
    missing: Sequence[object] = ()
    """The faces and picks that it needs, which this one may be able to spare."""
