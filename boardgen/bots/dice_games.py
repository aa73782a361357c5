"""Tells a dice game, in which players mostly race against their own luck, from other games."""

from boardgen.engine import Game, Phase
from boardgen.engine.cards import Card


def is_dice_game(game: Game) -> bool:
    """Whether a game has no map and no spreadsheet, and players roll again and again in a turn.

    If they take plain turns round the table, any roll will do, and so will drawing again and again.
    Looking to the end of one's own turn serves well in such a game.
    """
    rules = game.rules
    if rules.maps or _holds_cards(game.values):
        return False
    throws = [step for step in rules.steps if step.throw and not (step.who or step.action)]
    rolls = {step.index for step in throws if step.throw and not step.throw.removal}
    turn = (step.index for step in throws if step.phase is Phase.TURN)
    repeated = {index for index in turn if index in _later_steps(game, index)}
    return bool(rolls | repeated if rules.has_fixed_order else rolls & repeated)


def _holds_cards(value: object) -> bool:
    if not isinstance(value, dict):
        return False
    return isinstance(value, Card) or any(map(_holds_cards, value.values()))


def _later_steps(game: Game, index: int) -> set[int]:
    """The steps that can follow this one in the same turn."""
    found, pending = set[int](), [index]
    while pending:
        step = game.steps[pending.pop()]
        following = game.flow.successors(step) | ({step.following} if step.when else set())
        pending += (new := {each for each in following if each >= 0} - found)
        found |= new
    return found
