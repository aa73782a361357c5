"""Finds the players who meet an ending, whether or not it is their turn."""

from collections.abc import Callable

from boardgen.engine.language.names import PLAYER_COUNT, PLAYERS
from boardgen.engine.language.program import FAILURES
from boardgen.engine.rules import Ending, PlayRules
from boardgen.engine.state import State

_TURN_ORDER = {"seat", "first", "round_number", PLAYER_COUNT}


def can_be_met_out_of_turn(rules: PlayRules, ending: Ending) -> bool:
    """Whether the ending must be checked for every player, and not just the one in turn."""
    if not ending.when or ending.is_own_turn:
        return False
    reads = ending.when.reads
    # The state of a turn is that of its player, and tells nothing about the others.
    if reads <= _TURN_ORDER or not reads.isdisjoint(rules.under("turn")):
        return False
    if reads.isdisjoint({"seat", *rules.own}):
        return False  # The answer is the same for all.
    changes_others = any(PLAYERS in step.writes for step in rules.steps)
    return changes_others or not reads <= {*rules.own, "seat", PLAYER_COUNT}


def seats_meeting(
    holds: Callable[[State], object],
    state: State,
    in_play: tuple[int, ...],
    start: Callable[[int], State] | None,
) -> tuple[int, ...]:
    """The seats for which a condition holds, in order of play from the actor.

    `in_play` are the seats as they were before this step put anyone out. With `start`, what held
    in the starting state does not count for a player whose first turn is still to come.
    """
    count = len(state.players)
    met = [state.actor] if holds(state) else []
    for offset in range(1, count):
        if (seat := (state.actor + offset) % count) not in in_play:
            continue
        theirs = state.acted_by(seat)
        if state.round_number > 1 or seat not in state.waiting:
            is_met = bool(holds(theirs))
        else:
            # Before a player's first turn, an empty hand may only mean that none was dealt yet.
            is_met = _surely(holds, theirs)
            is_met = is_met and not (start and _surely(holds, start(count).acted_by(seat)))
        if is_met:
            met.append(seat)
    return tuple(met)


def _surely(holds: Callable[[State], object], state: State) -> bool:
    """Whether a condition holds, where the values that it needs may not have been set yet."""
    try:
        return bool(holds(state))
    except FAILURES:
        return False
