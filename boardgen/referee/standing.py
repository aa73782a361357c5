"""The players' figures after a log, and a position in one line."""

from collections.abc import Sequence

from boardgen.engine import Game
from boardgen.engine.expressions.values import shown
from boardgen.referee.line_search import Sitting
from boardgen.referee.positions import Name, Position


def unknown_figures(game: Game, path: Sequence[Position]) -> dict[Name, float]:
    """Figures that a line of checkpoints alone left open, each with its last known value."""
    unknown: dict[Name, float] = {}
    for position in path:
        if position.is_bare and position.previous:
            seat = position.turns[-1].seat
            for name in game.figures:
                if (seat, name) in position.open:
                    unknown.setdefault((seat, name), position.previous.figure(game, seat, name))
        for stated in position.stated if unknown else ():
            unknown.pop(stated, None)
    return unknown


def standing(sitting: Sitting, path: Sequence[Position]) -> dict[str, dict[str, float]]:
    game, last = sitting.game, path[-1]
    last = last._replace(miscounts={}) if sitting.as_played else last
    unknown = unknown_figures(game, path)
    return {
        player: {
            sitting.notation.figure_name(name): unknown.get(
                (seat, name), last.figure(game, seat, name)
            )
            for name in game.figures
        }
        for seat, player in enumerate(sitting.names)
    }


def position_text(sitting: Sitting, position: Position) -> str:
    """What the line may have changed: its player's state, and the table's."""
    game, turn = sitting.game, position.turns[-1] if position.turns else None
    seats = (
        [turn.seat]
        if turn and not turn.is_opening
        else sorted({seat for seat, _ in position.stated if seat is not None})
    )

    def values(scope: str, seat: int | None) -> str:
        pairs = (
            f"{name} {_value_text(game.value(position.state, name, seat))}"
            for name in game.rules.under(scope)
            if game.value(position.state, name, seat) not in ((), None, {})
            and (seat, name) not in position.open
        )
        return ", ".join(pairs)

    parts = [f"{sitting.names[seat]}: {values('player', seat)}" for seat in seats]
    parts += [values("round", None)] if turn and turn.is_opening else []
    unknown = sorted(name for seat, name in position.open if seat is None or seat in seats)
    doubt = f"not known: {', '.join(unknown)}" if unknown else ""
    return "; ".join(filter(None, [*parts, values("table", None), doubt]))


def _value_text(value: object) -> str:
    if isinstance(value, dict) and "name" not in value:
        return f"({', '.join(f'{key} {_value_text(item)}' for key, item in value.items() if item)})"
    if isinstance(value, tuple):
        return f"[{' '.join(map(_value_text, value))}]"
    return shown(value)
