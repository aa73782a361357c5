"""Turns the course of a worked example into the maps and lists that placeholders read."""

from collections.abc import Callable, Sequence
from typing import Any

from boardgen.engine import Game, Move, Phase, State, Turn
from boardgen.engine.language.values import FrozenMap, Seat, in_order

Moment = Callable[[State], object]
"""Gives what can be read of the game in one state."""
_NOTHING = FrozenMap()


def example_data(
    game: Game, names: Sequence[str], written: Sequence[tuple[Turn, str]], moment: Moment
) -> FrozenMap:
    """An example as a map, which also has the keys of its first turn. See docs/facts.md."""
    turns: list[dict[str, Any]] = []
    setup = opening = _NOTHING
    for turn, line in written:
        data = _turn(game, names, turn, line, moment)
        if turn.phase is main_phase(game):
            turns.append({**data, "opening": opening, "round_end": _NOTHING, "final": _NOTHING})
            opening = _NOTHING
        elif turn.phase is Phase.SETUP:
            setup = data
        elif turn.phase is Phase.ROUND:
            opening = data if line else _NOTHING
        elif turns and not turns[-1][turn.phase.value]:
            turns[-1][turn.phase.value] = data
    return FrozenMap(
        *turns[:1],
        players=tuple(names),
        setup=setup,
        turns=tuple(map(FrozenMap, turns)),
        lines=tuple(line for _, text in written for line in text.splitlines()),
    )


def main_phase(game: Game) -> Phase:
    """The phase that an example counts as a turn. In a game with no turns, that is the round."""
    return Phase.TURN if game.rules.steps_in(Phase.TURN) else Phase.ROUND


def with_names(pick: Any, names: Sequence[str]) -> Any:
    """A pick in which each player goes by name."""
    if isinstance(pick, tuple):
        return tuple(with_names(item, names) for item in pick)
    return names[pick] if isinstance(pick, Seat) else pick


def _results(turn: Turn) -> list[State]:
    """The state after each event. Moves that are chosen together all take effect with the last."""
    results = [*(state for state, _ in turn.events), turn.after][1:]
    for index in reversed(range(len(results) - 1)):
        if (poll := results[index].agenda.poll) and poll.chosen and not poll.is_taken:
            results[index] = results[index + 1]
    return results


def _turn(game: Game, names: Sequence[str], turn: Turn, line: str, moment: Moment) -> FrozenMap:
    events: list[dict[str, Any]] = []
    for (state, event), after in zip(turn.events, _results(turn), strict=True):
        step = game.steps[state.step]
        data: dict[str, Any] = {"step": step.name, "move": "", "label": "", "picks": FrozenMap()}
        data |= dict.fromkeys(("dice", "thrown", "kept", "faces", "moves"), ())
        data["player"] = names[state.actor]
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
        parts=tuple(
            part.strip() for each in line.split("\n") for part in each.partition(":")[2].split("|")
        ),
        events=tuple(map(FrozenMap, events)),
        throws=tuple(FrozenMap(event) for event in events if not event["move"]),
        moves=tuple(FrozenMap(event) for event in events if event["move"]),
        before=moment(turn.before.acted_by(turn.seat)),
        after=moment(turn.after.acted_by(turn.seat)),
    )
