"""Tells which names in `state` hold seats, so that the page can show players and not numbers."""

from collections.abc import Iterable, Sequence
from itertools import pairwise

from boardgen.engine import Game, Turn
from boardgen.table.zones.cards import items_in

_FEWEST_CHANGES = 4
"""With fewer changes than this, it may be chance that a name was given the actor's seat."""


def names_of_seats(game: Game, turns: Sequence[Turn], names: Iterable[str]) -> set[str]:
    """Those names that say who plays, or to which players only ever add their own seat."""
    rules = game.rules
    naming = (rules.first_player, rules.next_player, *(step.who for step in game.steps))
    sources = {rule.source for rule in naming if rule and not isinstance(rule, str)}
    inputs = game.flow.inputs
    return {
        name
        for name in names
        if name in sources or ("seat" in inputs.get(name, ()) and _is_signed(game, turns, name))
    }


def _is_signed(game: Game, turns: Sequence[Turn], name: str) -> bool:
    signers = []
    for turn in turns:
        for before, after in pairwise([*(state for state, _ in turn.events), turn.after]):
            old, new = ({*items_in(game.value(each, name))} for each in (before, after))
            if added := new - old:
                if added != {before.actor} or any(type(each) is not int for each in added):
                    return False
                signers.append(before.actor)
    return len(signers) >= _FEWEST_CHANGES and len(set(signers)) > 1
