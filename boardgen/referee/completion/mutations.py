"""Makes small random changes to a turn, of which the search keeps those that fit the log better."""

from collections.abc import Iterator
from random import Random
from typing import Any

from boardgen.base import limits
from boardgen.engine import Event, Game, Move
from boardgen.engine.language.values import in_order
from boardgen.referee.completion.drafts import Draft, Plan, is_number

_Plan = list[tuple[int, Event]]
_LONGEST_RUN, _CARDS_TRIED = 30, 6


def mutated(game: Game, draft: Draft, shortfall: float, random: Random) -> Plan:
    """Make one random change to a turn's plan. `shortfall` is how much more it should gain."""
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
    """Change some dice of a plan by the shortfall, in the hope that their pips are what it gains.

    Dice that a later move names are left alone. None if no die can be turned.
    """
    plan = draft.plan()
    if not (throws := _throws(plan)):
        return None
    at = throws[-1] if random.random() < 0.5 else random.choice(throws)
    turned = _turned(game, draft, at, shortfall, random)
    return None if turned == plan[at] else [*plan[:at], turned, *plan[at + 1 :]]


def lengthened(game: Game, draft: Draft, random: Random) -> Iterator[Plan]:
    """Add one more draw to the start of a plan, once for each of a few of the cards."""
    plan = draft.plan()
    for at in _throws(plan)[:1]:
        throw = game.throw(draft.events[at][0])
        if throw.is_draw and (loops := _loops(plan, at)):
            for card in random.sample(list(throw.copies), min(len(throw.copies), _CARDS_TRIED)):
                drawn = in_order([card, *(plan[at][1] or ())[1:]])
                yield [*plan[:at], (plan[at][0], drawn), *plan[at + 1 : loops[0]], *plan[at:]]


def with_high_dice(game: Game, draft: Draft, random: Random) -> Plan:
    """Set every die that no move names to its highest face, as high dice mostly pay best."""
    plan = draft.plan()
    for at in _throws(plan):
        plan[at] = _turned(game, draft, at, limits.PLAY_NUMBER, random)
    return plan


def _turned(game: Game, draft: Draft, at: int, pips: float, random: Random) -> tuple[int, Event]:
    state, event = draft.events[at]
    throw, shown = game.throw(state), list[Any]()
    if throw.is_draw or not is_number(throw.faces[0]) or not is_number(throw.faces[-1]):
        return state.step, event
    moves = (move for _, move in draft.events[at:] if isinstance(move, Move))
    lists = (pick for move in moves for pick in move.picks if isinstance(pick, tuple))
    named = [item for pick in lists for item in pick]
    spare: list[Any] = []
    for face in event or ():
        (shown if named.count(face) > shown.count(face) else spare).append(face)
    random.shuffle(spare)
    for left in reversed(range(len(spare))):  # Each die takes its share, and the last the rest.
        wanted = spare[left] + pips / (left + 1)
        shown.append(min(throw.copies, key=lambda face: abs(face - wanted)))
        pips -= shown[-1] - spare[left]
    return state.step, in_order(shown)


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
    """Leave out a loop of a turn, play it twice, or play it on with new throws."""
    if shortfall < 0 or (not shortfall and random.random() < 0.3):
        return []
    if shortfall and random.random() < 0.5:
        return loop * 2
    afresh = [(step, event if isinstance(event, Move) else None) for step, event in loop]
    return loop + afresh * (1 if shortfall else random.randint(1, _LONGEST_RUN))
