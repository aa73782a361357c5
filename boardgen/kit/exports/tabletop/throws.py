"""Finds which dice a game throws, and how many at once."""

import random
from collections.abc import Iterator
from contextlib import suppress
from typing import Any, NamedTuple

from boardgen.base.problems import InputError
from boardgen.engine.game import Game
from boardgen.engine.state import Event, Kind, State

_GAMES, _EVENTS_IN_A_GAME = 20, 150


class DiceSet(NamedTuple):
    name: str
    faces: tuple[Any, ...]
    """In the order in which the rules list them."""
    most: int


def dice_thrown(game: Game) -> list[DiceSet]:
    """The sets of dice that random games throw, as count and faces may depend on the position."""
    found: dict[tuple[Any, ...], DiceSet] = {}
    unseen = {step.index for step in game.steps if step.throw and not step.throw.removal}
    last = None
    for last in _positions(game) if unseen else ():
        if game.kind(last) is Kind.THROW:
            _note(game, last, found)
            unseen.discard(last.step)
    # A roll that random play never came to is tried out of turn, where it may make no sense.
    for index in sorted(unseen):
        with suppress(InputError):
            _note(game, (last or game.start(game.seats[0]))._replace(step=index), found)
    return list(found.values())


def _note(game: Game, state: State, found: dict[tuple[Any, ...], DiceSet]) -> None:
    rule, throw = game.steps[state.step].throw, game.throw(state)
    count, known = throw.count + len(throw.kept), found.get(throw.faces)
    if rule and not throw.is_draw and count > (known.most if known else 0):
        faces = tuple(game.evaluator(rule.faces)(state))
        found[throw.faces] = DiceSet(known.name if known else str(rule.into), faces, count)


def _positions(game: Game) -> Iterator[State]:
    chance = random.Random(0)
    for number in range(_GAMES):
        state = game.start(game.seats[-1 - number % len(game.seats)])
        for _ in range(_EVENTS_IN_A_GAME):
            if (kind := game.kind(state)) is Kind.END:
                break
            yield state
            event: Event = None
            if kind is Kind.THROW:
                event = game.throw(state).sample(chance.random)
            elif kind is Kind.CHOICE:
                event = chance.choice(game.moves(state))
            state = game.apply(state, event)
