"""What the referee asks of a game that has its own way of writing logs."""

import re
from collections.abc import Collection, Mapping, Sequence
from typing import Any, ClassVar

from boardgen.engine import Game, Turn
from boardgen.interfaces.reading import Fault, Reading

PART = re.compile(r"[^|,\s](?:[^|,]*[^|,\s])?")
"""One part of a turn, without the spaces around it."""


class Shorthand:
    """A bundled game's own way of writing turns. Text comes in lower case."""

    steps: ClassVar[Mapping[str, Mapping[str, int]]]
    """The steps that it speaks for, each with its moves and how many picks they have."""
    state_names: ClassVar[frozenset[str]]
    """The state that it looks at."""
    figures: ClassVar[Collection[str]]
    """The figures whose names are words of its own."""
    figure_names: ClassVar[Mapping[str, str]] = {}
    """What reports call a figure, where that is not its name in `state`."""
    columns: ClassVar[Sequence[str]]
    """Those of its log sheet that make up a turn, in order."""
    lacks_moves = False
    """These values bring in moves for which it has no words."""
    words: Sequence[Sequence[str]] = ()
    """Sets of words that a writer may mix up."""
    omissions: Sequence[str] = ()
    """What a writer may forget at the end of a part, while the line still makes sense."""
    switches: Mapping[str, Sequence[str]]
    """The settings of each rule that can be read in several ways, by its key in `rules`."""

    def __init__(self, game: Game, is_house_ruled: bool) -> None:
        raise NotImplementedError

    @classmethod
    def fits(cls, game: Game) -> bool:
        """House rules may add or drop steps and moves, but not recast those that it knows."""
        for step in game.steps:
            if (known := cls.steps.get(step.name)) is not None:
                shapes = (
                    len(step.moves[name].picks) == known[name] for name in known.keys() & step.moves
                )
                if not all(shapes) or bool(step.throw if known else step.moves):
                    return False
        return game.rules.scopes.keys() >= cls.state_names

    def owns(self, part: str, line: str) -> bool:
        """Whether a part of a line that starts with a number is in this shorthand."""
        raise NotImplementedError

    def read_turn(self, text: str) -> Reading:
        """Raises UnreadableError, as `read_round` does."""
        raise NotImplementedError

    def read_round(self, text: str) -> Reading:
        raise NotImplementedError

    def check_players(self, count: int) -> None:
        """Raises UnreadableError if the game cannot seat them."""

    def refuse_figure(self, name: str, figure: float) -> Fault | None:
        """Why a `set` line cannot give this figure."""
        return None

    def last_change(self, name: str, value: Any) -> str:
        """Words for what last happened to a player's value, where its name would say little."""
        return ""

    def cell_text(self, column: str, cell: str) -> str:
        """A cell of the log sheet as a part of a line."""
        raise NotImplementedError

    def parts(self, turn: Turn) -> Sequence[str]:
        """A played turn or opening as the parts of its line, one for each column."""
        raise NotImplementedError


def worded(cell: str, keyword: str, spellings: Collection[str] = ()) -> str:
    """On a sheet the heading stands in for the keyword, though some people write both."""
    has_keyword = cell.lower().startswith((keyword, *spellings))
    return cell if has_keyword else f"{keyword} {cell}"
