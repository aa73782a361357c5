"""Rewords the referee's findings for a game that has no turns."""

import re

from boardgen.engine import Game, Phase
from boardgen.referee.report.game_report import Finding

_WORDS = {
    "no legal turn": "no legal play",
    "no turn that": "no step that",
    "this turn": "this line",
    "This turn": "This line",
    "the turn is": "the round is",
    "Each turn takes": "Each part takes",
    "Is a turn missing": "Is a line missing",
}
_ANY = re.compile(rf"\b(?:{'|'.join(_WORDS)})\b")


def worded_for(game: Game, finding: Finding) -> Finding:
    """A finding that speaks of turns only if the game has some. A `because` stays as it is."""
    if game.rules.steps_in(Phase.TURN):
        return finding
    moves = (move for step in game.steps for move in step.moves.values())
    if any(finding.rule == rule for move in moves for rule, _, _ in move.requirements):
        return finding
    message, *hints = (
        _ANY.sub(lambda found: _WORDS[found[0]], text) for text in (finding.message, *finding.hints)
    )
    return finding._replace(message=message, hints=tuple(hints))
