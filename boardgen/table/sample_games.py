"""Plays a few short games of random moves, which show the table what a game's values look like."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import islice
from random import Random
from typing import Any

from boardgen.base import limits
from boardgen.base.problems import InputError
from boardgen.engine import Game, Kind, State, Turn
from boardgen.engine.language.meter import METER
from boardgen.engine.records import Replay

_PHASES_A_GAME = 24
_ENOUGH_MOVES = 20_000
"""No further game is begun once this many legal moves have been listed, as on a large map."""


def sample_turns(game: Game, players: int, games: int) -> list[Turn]:
    """The first phases of up to this many games. They are the same every time."""
    turns: list[Turn] = []
    for seed in range(games):
        turns += islice(_random_turns(game, players, Random(seed)), _PHASES_A_GAME)
        listed = sum(len(moves or ()) for turn in turns for _, _, moves in game.course(turn))
        if listed > _ENOUGH_MOVES:
            break
    return turns


def values_in(game: Game, states: Iterable[State], name: str) -> list[Any]:
    """The different values that a name has in these states, for any player, in their order."""
    seated = ((state, seat) for state in states for seat in range(len(state.players)))
    return list(dict.fromkeys(game.value(state, name, seat) for state, seat in seated))


def _random_turns(game: Game, players: int, random: Random) -> Iterator[Turn]:
    """The phases of one game, up to its end or to a fault in the rules."""
    choosers, most_work = [None] * players, METER.heavy_work + limits.SIMULATED_WORK
    with suppress(InputError):
        state = game.start(players)
        while game.kind(state) is Kind.BETWEEN:
            before, events, due = state, Replay(game.apply, state, []), game.due(state)
            state = game.play_turn(before, choosers, random, events.course, most_work)
            if state.step < 0:
                yield Turn(due.seat, due.phase, before, events, state)
