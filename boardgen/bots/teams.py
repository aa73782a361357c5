"""Tells from a game's endings whether its players are rivals, or win and lose together."""

import re

from boardgen.engine import Game
from boardgen.engine.rules import Ending, Expression, PlayRules


def is_cooperative(game: Game) -> bool:
    """Whether no ending lets a player win at the cost of the others."""
    return not any(_has_rivals(game.rules, ending) for ending in game.rules.endings)


def _has_rivals(rules: PlayRules, ending: Ending) -> bool:
    if ending.score:
        return not ending.score.reads.isdisjoint({"seat", *rules.own})
    if ending.winner == "in_play" and ending.when and rules.out:
        # An ending that counts who is out is won by the last player standing.
        own = _mentions(rules, rules.out).intersection(rules.own)
        return not _mentions(rules, ending.when).isdisjoint({"in_play", *own})
    return ending.winner == "me"


def _mentions(rules: PlayRules, expression: Expression) -> set[str]:
    """The names that an expression reads, with `life` for `p.life`, through its definitions."""
    found, pending = set(expression.reads), [expression]
    while pending:
        words = set(re.findall(r"\w+", pending.pop().source)) - found
        pending += [rules.functions[word].body for word in words if word in rules.functions]
        found |= words
    return found
