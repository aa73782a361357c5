"""What a turn or a round line says happened, and where in the line it says so."""

import re
from typing import NamedTuple

from boardgen.games.pole_race.moves import Claim, Opening
from boardgen.games.pole_race.values import Dice
from boardgen.games.refereeing import PART, Span

KINDS = {
    "sp": "sp",
    "sponsors": "sp",
    "pole": "pole",
    "up": "up",
    "upgrade": "up",
    "claim": "claim",
    "bonus": "bonus",
    "supply": "supply",
    "wounds": "wounds",
}
_MOVE = re.compile(r"([^\W\d]*) ?[=:]? ?(.*)", re.DOTALL)


class NotedRound(NamedTuple):
    number: int | None
    opening: Opening
    text: str


class Noted:
    """The parts of a turn. Those that it lacks keep these empty defaults."""

    rolls: tuple[Dice, ...] = ()
    sponsors: Dice = ()
    rest = False
    poles: tuple[Dice, ...] = ()
    ups: tuple[tuple[Dice, str | None], ...] = ()
    claims: tuple[Claim, ...] = ()
    bonuses: Dice = ()
    checkpoints: tuple[tuple[str, int], ...] = ()
    placed: Dice = ()
    """Every die that a move names."""

    def __init__(self, text: str) -> None:
        self.text = text

    def span(self, *kinds: str, index: int = -1) -> Span | None:
        """Where one of the parts of these kinds stands; by default the last."""
        spans = [part.span() for part in PART.finditer(self.text) if _kind(part[0]) in kinds]
        return spans[min(index, len(spans) - 1)] if spans else None

    def roll_span(self, index: int) -> Span | None:
        if not (whole := self.span("rolls")):
            return None
        rolls = re.compile(r"[0-9](?:[0-9\s]*[0-9])?").finditer(self.text, *whole)
        return [roll.span() for roll in rolls][index]

    def die_span(self, die: int) -> Span | None:
        """The last move that names this die."""
        moves = (p for p in PART.finditer(self.text) if _kind(p[0]) in ("sp", "pole", "up"))
        return next((move.span() for move in reversed([*moves]) if str(die) in move[0]), None)


def split_keyword(part: str) -> tuple[str, str]:
    match = _MOVE.match(part)
    return (match[1], match[2]) if match else ("", part)


def _kind(part: str) -> str:
    return "rolls" if part[0].isdigit() else KINDS.get(split_keyword(part)[0], "")
