"""Playing one game between bots."""

from collections.abc import Sequence
from random import Random

from boardgen.base import limits
from boardgen.base.problems import InputError, error
from boardgen.bots.protocol import Bot
from boardgen.engine import Event, Game, Kind, Played, State, Turn
from boardgen.engine.expressions.meter import METER
from boardgen.engine.states import BETWEEN


class PlayError(InputError):
    """A mistake in the rules that showed in play."""

    played: Played
    """The game up to it. Its last turn holds the event that failed, if one did."""


def most_turns(players: int) -> int:
    """Where a game is cut off."""
    return min(limits.SIMULATED_ROUNDS * players, limits.SIMULATED_TURNS)


def play_game(game: Game, bots: Sequence[Bot], random: Random, turn_limit: int = 0) -> Played:
    """A game with a bot in each seat. One that is cut off has no outcome. Raises PlayError."""
    players, chance, apply, throw = len(bots), random.random, game.apply, game.throw
    is_throw = [kind is Kind.THROW for kind in game.kinds]
    has_openings = game.steps[0].is_opening
    turns_left, events_left = turn_limit or most_turns(players), limits.SIMULATED_EVENTS
    most_work = METER.heavy_work + limits.SIMULATED_WORK
    turns: list[Turn] = []
    state = game.start(players)
    while state.step == BETWEEN and turns_left > 0 < events_left:
        before = state
        events: list[tuple[State, Event]] = []
        is_opening = has_openings and game.due(state).is_opening
        try:
            state = apply(state, None)
            choose = bots[state.seat].choose
            for _ in range(limits.SIMULATED_EVENTS_IN_TURN):
                if METER.heavy_work > most_work:
                    raise _too_slow(game, events[-1][0] if events else state)
                if (step := state[0]) < 0:
                    break
                event = throw(state).sample(chance) if is_throw[step] else choose(state, random)
                events.append((state, event))
                state = apply(state, event)
            else:
                raise _endless_turn(game, events[-1][0])
        except InputError as mistake:
            fault = PlayError(*mistake.problems)
            turns.append(Turn(game.due(before).seat, is_opening, before, events, state))
            fault.played = Played(players, turns, state, None)
            raise fault from None
        turns.append(tuple.__new__(Turn, (state[1], is_opening, before, events, state, False)))
        turns_left -= not is_opening
        events_left -= len(events) + 1
    return Played(players, turns, state, game.outcome(state))


def _endless_turn(game: Game, state: State) -> InputError:
    limit = f"the limit of {limits.SIMULATED_EVENTS_IN_TURN:,} throws and moves"
    hint = "check each `then` that leads here, and that a player has a reason to stop"
    return error(f"this turn does not end within {limit}", game.steps[state.step].place, hint)


def _too_slow(game: Game, state: State) -> InputError:
    limit = f"the limit of {limits.SIMULATED_WORK:,} rounds of a loop"
    place = game.steps[state.step].place if state.step >= 0 else game.rules.place
    return error(f"a game takes over {limit}", place, "work with shorter lists, or fewer moves")
