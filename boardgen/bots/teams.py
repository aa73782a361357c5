"""Tells which players are rivals, and which win and lose together."""

import re
from collections.abc import Sequence

from boardgen.bots.dice_games import is_dice_game
from boardgen.engine import Game, Played
from boardgen.engine.language.names import PLAYERS
from boardgen.engine.rules import Ending, Expression, PlayRules

_FEWEST_WINS = 4
"""Seats are a team if they have won together this often, and never apart."""


def is_cooperative(game: Game) -> bool:
    """Whether no ending lets a player win at the cost of the others."""
    return not any(_has_rivals(game.rules, ending) for ending in game.rules.endings)


def teams_in(game: Game, games: Sequence[Played]) -> list[list[int]]:
    """For each seat, those that win and lose with it in these games. Empty if each plays alone."""
    seats = range(games[0].players)
    if is_cooperative(game):
        # In a dice game, a player's own points are a better guide than the mean of all.
        return [] if is_dice_game(game) or len(seats) == 1 else [list(seats) for _ in seats]
    sides = [played.outcome.winners for played in games if played.outcome]
    is_named = any(ending.winners for ending in game.rules.endings)
    # A tie among all says nothing of teams, but a rule that names all as the winners does.
    sides = [side for side in sides if is_named or len(side) < len(seats)]
    wins = [[seat in side for side in sides] for seat in seats]
    teams = [
        [other for other in seats if wins[other] == own] if sum(own) >= _FEWEST_WINS else [seat]
        for seat, own in enumerate(wins)
    ]
    return teams if any(len(team) > 1 for team in teams) else []


def _has_rivals(rules: PlayRules, ending: Ending) -> bool:
    if ending.score:
        return not ending.score.reads.isdisjoint({"seat", *rules.own})
    if ending.winners and ending.winners.source.strip() == PLAYERS:
        return False
    if ending.winner == "in_play" and ending.when and rules.out:
        # An ending that counts who is out is won by the last player standing.
        own = _mentions(rules, rules.out).intersection(rules.own)
        return not _mentions(rules, ending.when).isdisjoint({"in_play", *own})
    return ending.winner in ("me", "named")


def _mentions(rules: PlayRules, expression: Expression) -> set[str]:
    """The names that an expression reads, with `life` for `p.life`, through its definitions."""
    found, pending = set(expression.reads), [expression]
    while pending:
        words = set(re.findall(r"\w+", pending.pop().source)) - found
        pending += [rules.functions[word].body for word in words if word in rules.functions]
        found |= words
    return found
