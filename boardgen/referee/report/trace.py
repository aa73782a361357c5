"""Describes the state after each line of a log, for `--trace`."""

from collections.abc import Sequence

from boardgen.engine import Phase
from boardgen.engine.language.values import shown
from boardgen.referee.notation.script import ScriptLine, Winners
from boardgen.referee.report.game_report import TraceStep
from boardgen.referee.search.logged_game import LoggedGame
from boardgen.referee.search.positions import Position


def trace_of(
    logged_game: LoggedGame, path: Sequence[Position], script: Sequence[ScriptLine]
) -> list[TraceStep]:
    sources = {said.line: said.source.source for said in script if not isinstance(said, Winners)}
    told: dict[int, list[Position]] = {}  # A line with several players' parts has several.
    for position in path:
        if position.line in sources:
            told.setdefault(position.line, []).append(position)
    return [
        TraceStep(line, sources[line], _position_text(logged_game, positions))
        for line, positions in told.items()
    ]


def _position_text(logged_game: LoggedGame, positions: Sequence[Position]) -> str:
    """What a line may have changed: its players' state or the round's, and the table's."""
    position, before = positions[-1], positions[0].previous
    seats = {seat for each in positions for seat, _ in each.stated if seat is not None}
    scopes = {"table"}
    for each in positions:
        for turn in [each.unfinished.turn] if each.unfinished else each.turns[-1:]:
            if turn.phase is Phase.TURN:
                seats.add(turn.seat)
            elif turn.phase is Phase.ROUND:
                scopes.add("round")
    if before and not logged_game.is_plain:
        boards = zip(before.state.players, position.state.players, strict=True)
        seats.update(seat for seat, (old, new) in enumerate(boards) if old != new)
    boards_told = ((seat, _values(logged_game, position, "player", seat)) for seat in sorted(seats))
    parts = [f"{logged_game.names[seat]}: {text}" for seat, text in boards_told if text]
    parts += (_values(logged_game, position, scope, None) for scope in sorted(scopes))
    names = {name for seat, name in position.open if seat is None or seat in seats}
    if unknown := sorted(name for name in names if not name.startswith("_")):
        parts.append(f"not known: {', '.join(unknown)}")
    return "; ".join(filter(None, parts))


def _values(logged_game: LoggedGame, position: Position, scope: str, seat: int | None) -> str:
    game = logged_game.game
    names = (name for name in game.rules.under(scope) if not name.startswith("_"))
    known = (name for name in names if (seat, name) not in position.open)
    values = {name: game.value(position.state, name, seat) for name in known}
    filled = (name for name, value in values.items() if value not in ((), None, {}))
    return ", ".join(f"{name} {_value_text(values[name])}" for name in filled)


def _value_text(value: object) -> str:
    if isinstance(value, dict) and "name" not in value:
        pairs = (f"{shown(key)} {_value_text(item)}" for key, item in value.items() if item)
        return f"({', '.join(pairs)})"
    return f"[{' '.join(map(_value_text, value))}]" if isinstance(value, tuple) else shown(value)
