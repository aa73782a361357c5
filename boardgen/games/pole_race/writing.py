"""Played rounds and turns in the log notation."""

from collections.abc import Iterator, Sequence

from boardgen.base.wording import spaced
from boardgen.games.pole_race.moves import Move, Opening, Turn
from boardgen.games.protocol import Played


def log_lines(names: Sequence[str], played: Played) -> Iterator[str]:
    """The lines between a game's header and its `winner:`."""
    rounds = 0
    for record in played.history:
        if isinstance(record, Opening):
            rounds += 1
            yield f"round {rounds}: comp {opening_text(record)}"
        else:
            yield f"{names[record.seat]}: {' | '.join(filter(None, turn_parts(record)))}"


def opening_text(opening: Opening) -> str:
    left = f" ({spaced(opening.left)})" if opening.left else ""
    return f"{spaced(opening.placed)}{left}{' chosen' if opening.chosen else ''}"


def turn_parts(turn: Turn) -> tuple[str, str, str]:
    """The dice, the moves (empty if there are none) and the Supply, as on the log sheet."""
    rolls = " > ".join("".join(map(str, sorted(dice))) for dice in turn.move.rolls)
    return rolls, ", ".join(_moves(turn.move)), f"supply {turn.board.supply}"


def _moves(move: Move) -> Iterator[str]:
    for fill in move.fills:
        yield f"up {spaced(fill.dice)} {fill.reward or ''}".rstrip()
    if move.sponsors:
        yield f"sp {spaced(move.sponsors)}"
    if move.pole:
        yield f"pole {spaced(move.pole)}"
    for claim in move.claims:
        yield f"claim {claim.goal} {claim.reward or ''}".rstrip()
    if move.bonus:
        yield f"bonus {move.bonus}"
