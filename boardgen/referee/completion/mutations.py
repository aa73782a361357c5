"""Small changes to a turn, from which the search keeps those that fit the log better."""

from collections.abc import Iterator
from random import Random
from typing import Any

from boardgen.engine import Event, Game, Move
from boardgen.engine.expressions.values import in_order
from boardgen.referee.completion.drafts import Draft, Plan, is_number

_Plan = list[tuple[int, Event]]
_LONGEST_RUN = 30


def mutated(game: Game, draft: Draft, shortfall: float, random: Random) -> Plan:
    """The plan of a turn with one change. `shortfall` is how much more it should gain."""
    plan = draft.plan()
    if not plan:
        return plan
    kind, at = random.random(), random.randrange(len(plan))
    if (throws := _throws(plan)) and kind < 0.5:
        at = throws[-1] if random.random() < 0.5 else random.choice(throws)
        state, event = draft.events[at]
        shown = list(event or ())
        shown[random.randrange(len(shown))] = random.choice(list(game.throw(state).copies))
        plan[at] = state.step, in_order(shown)
        return plan if random.random() < 0.5 else _with_other_move(plan, at, random)
    if kind < 0.75 and (loops := _loops(plan, at)):
        start, stop = sorted((at, random.choice(loops)))
        return plan[:start] + _repeated(plan[start:stop], shortfall, random) + plan[stop:]
    if kind < 0.9:
        plan[at] = plan[at][0], None
        return plan
    return plan[:at]


def nudged(game: Game, draft: Draft, shortfall: float, random: Random) -> Plan | None:
    """The plan with some dice turned by the shortfall, in the hope that their pips count.

    Dice that a later move names are left alone. None if no die can be turned.
    """
    plan = draft.plan()
    if not (throws := _throws(plan)):
        return None
    at = throws[-1] if random.random() < 0.5 else random.choice(throws)
    state, event = draft.events[at]
    faces, shown = list(game.throw(state).copies), list(event or ())
    if not is_number(faces[0]) or not is_number(faces[-1]):
        return None
    named = [item for _, move in plan[at:] if isinstance(move, Move) for item in _items(move.picks)]
    random.shuffle(shown)
    for index, face in enumerate(shown):
        if face in named:
            named.remove(face)
        elif shortfall:
            wanted = face + shortfall
            shown[index] = min(faces, key=lambda each: abs(each - wanted))
            shortfall = wanted - shown[index]
    plan[at] = state.step, in_order(shown)
    return None if plan[at][1] == event else plan


def _items(picks: tuple[Any, ...]) -> Iterator[Any]:
    """The items of the picks that are lists."""
    return (item for pick in picks if isinstance(pick, tuple) for item in pick)


def _throws(plan: _Plan) -> list[int]:
    return [at for at, (_, event) in enumerate(plan) if event and not isinstance(event, Move)]


def _with_other_move(plan: _Plan, after: int, random: Random) -> Plan:
    later = [at for at in range(after, len(plan)) if isinstance(plan[at][1], Move)]
    if later:
        at = random.choice(later)
        plan[at] = plan[at][0], None
    return plan


def _loops(plan: _Plan, at: int) -> list[int]:
    """The other places at which the turn is at the same step."""
    return [other for other, (step, _) in enumerate(plan) if step == plan[at][0] and other != at]


def _repeated(loop: _Plan, shortfall: float, random: Random) -> _Plan:
    """A loop of a turn left out, played twice, or played on with new throws."""
    if shortfall < 0 or (not shortfall and random.random() < 0.3):
        return []
    if shortfall and random.random() < 0.5:
        return loop * 2
    afresh = [(step, event if isinstance(event, Move) else None) for step, event in loop]
    return loop + afresh * (1 if shortfall else random.randint(1, _LONGEST_RUN))
