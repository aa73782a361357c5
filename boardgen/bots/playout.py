"""Plays one game between bots."""

from collections.abc import Sequence
from contextlib import suppress
from random import Random

from boardgen.base import limits
from boardgen.base.problems import InputError, error
from boardgen.bots.protocol import Bot
from boardgen.bots.simple import RandomBot
from boardgen.engine import Game, Phase, Played, State, Turn
from boardgen.engine.language.meter import METER
from boardgen.engine.records import Course, Replay
from boardgen.engine.state import BETWEEN

_new = tuple.__new__


class PlayError(InputError):
    """A mistake in the rules that showed in play."""

    played: Played
    """The game up to the mistake. Its last turn holds the event that failed, if one did."""


def most_turns(players: int) -> int:
    """The number of turns after which a game that has not ended is cut off."""
    return min(limits.SIMULATED_ROUNDS * players, limits.SIMULATED_TURNS)


def play_game(game: Game, bots: Sequence[Bot], random: Random, turn_limit: int = 0) -> Played:
    """Play a game with a bot in each seat. One that is cut off has no outcome. Raises PlayError."""
    players, apply, play_turn = len(bots), game.apply, game.play_turn
    choosers = [None if isinstance(bot, RandomBot) else bot.choose for bot in bots]
    has_only_turns = game.rules.has_fixed_order and not game.rules.has_opening
    counted = Phase.TURN if game.rules.steps_in(Phase.TURN) else Phase.ROUND
    turns_left, events_left = turn_limit or most_turns(players), limits.SIMULATED_EVENTS
    most_work = METER.heavy_work + limits.SIMULATED_WORK
    turns: list[Turn] = []
    state = game.start(players)
    last_round = turns_left  # A round in which everyone is skipped has no turns to count.
    while state.step == BETWEEN and turns_left > 0 < events_left:
        if state.round_number > last_round:
            break
        before = state
        course: Course = []
        events = Replay(apply, before, course)
        phase = Phase.TURN if has_only_turns else game.due(state).phase
        try:
            state = play_turn(before, choosers, random, course, most_work)
            if METER.heavy_work > most_work:
                raise _too_slow(game, course[-1][0] if course else state.step)
            if state.step >= 0:
                raise _stopped_short(game, state)
        except InputError as mistake:
            fault = PlayError(*mistake.problems)
            turns.append(_broken_turn(game, before, events))
            fault.played = Played(players, turns, turns[-1].after, None)
            raise fault from None
        turns.append(_new(Turn, (state.in_turn, phase, before, events, state, False)))
        turns_left -= phase is counted
        events_left -= len(course) + 1
    return Played(players, turns, state, game.outcome(state))


def _broken_turn(game: Game, before: State, replay: Replay) -> Turn:
    due, events = game.due(before), list(replay)
    after, last = events[-1] if events else (before, None)
    with suppress(InputError):
        after = game.apply(after, last)
    return Turn(due.seat, due.phase, before, events, after)


def _stopped_short(game: Game, state: State) -> InputError:
    if game.steps[state.step].moves:
        game.moves(state)  # It raises the error for a step with no legal move.
    limit = f"the limit of {limits.SIMULATED_EVENTS_IN_TURN:,} throws and moves"
    hint = "check each `then` that leads here, and that a player has a reason to stop"
    return error(f"this turn does not end within {limit}", game.steps[state.step].place, hint)


def _too_slow(game: Game, step: int) -> InputError:
    limit = f"the limit of {limits.SIMULATED_WORK:,} rounds of a loop"
    place = game.steps[step].place if step >= 0 else game.rules.place
    return error(f"a game takes over {limit}", place, "work with shorter lists, or fewer moves")
