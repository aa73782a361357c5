"""Turns the course of a worked example into the maps and lists that placeholders read."""

from collections.abc import Callable, Sequence
from typing import Any

from boardgen.engine import Game, Move, State, Turn
from boardgen.engine.language.values import FrozenMap, Seat, in_order

Moment = Callable[[State], object]
"""Gives what can be read of the game in one state."""


def example_data(
    game: Game, names: Sequence[str], written: Sequence[tuple[Turn, str]], moment: Moment
) -> FrozenMap:
    """An example as a map, which also has the keys of its first turn. See docs/facts.md."""
    turns, opening = [], FrozenMap()
    for turn, line in written:
        data = _turn(game, names, turn, line, moment)
        if turn.is_opening:
            opening = data if line else FrozenMap()
        else:
            turns.append(FrozenMap(data, opening=opening))
            opening = FrozenMap()
    lines = tuple(line for _, line in written if line)
    return FrozenMap(*turns[:1], players=tuple(names), turns=tuple(turns), lines=lines)


def with_names(pick: Any, names: Sequence[str]) -> Any:
    """A pick in which each player goes by name."""
    if isinstance(pick, tuple):
        return tuple(with_names(item, names) for item in pick)
    return names[pick] if isinstance(pick, Seat) else pick


def _turn(game: Game, names: Sequence[str], turn: Turn, line: str, moment: Moment) -> FrozenMap:
    events: list[dict[str, Any]] = []
    ends = [*(state for state, _ in turn.events), turn.after][1:]
    for (state, event), after in zip(turn.events, ends, strict=False):
        step = game.steps[state.step]
        data: dict[str, Any] = {"step": step.name, "move": "", "label": "", "picks": FrozenMap()}
        data |= dict.fromkeys(("dice", "thrown", "kept", "faces", "moves"), ())
        data |= {"before": moment(state), "after": moment(after.acted_by(state.actor))}
        if isinstance(event, Move):
            rule, picks = step.moves[event.name], with_names(event.picks, names)
            data |= {"move": event.name, "label": rule.label}
            data["picks"] = FrozenMap(zip(rule.picks, picks, strict=True))
            for throw in [earlier for earlier in events if not earlier["move"]][-1:]:
                throw["moves"] += (FrozenMap(data),)
        else:
            kept, data["faces"] = game.throw(state).kept, game.throw(state).faces
            data |= {"dice": in_order((*kept, *(event or ()))), "thrown": event, "kept": kept}
        events.append(data)
    return FrozenMap(
        player=names[turn.seat],
        round=turn.after.round_number,
        line=line,
        parts=tuple(part.strip() for part in line.partition(":")[2].split("|")),
        events=tuple(map(FrozenMap, events)),
        throws=tuple(FrozenMap(event) for event in events if not event["move"]),
        moves=tuple(FrozenMap(event) for event in events if event["move"]),
        before=moment(turn.before.acted_by(turn.seat)),
        after=moment(turn.after.acted_by(turn.seat)),
    )
