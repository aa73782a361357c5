"""Playing a turn to show in a kit. The engine plays it, so it is legal under any values."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any

from boardgen.base.problems import error
from boardgen.engine.game import Evaluate, Game
from boardgen.engine.records import Turn
from boardgen.engine.state import Event, State
from boardgen.layout.yaml.tree import Scalar

Wishes = Mapping[str, Callable[[State], Iterable[Event]]]
"""By the name of a step: the events that would make a good example there, the best first."""
_MOST_EVENTS = 200


class Definitions:
    """Works things out by the game's own `define`, so that an example repeats no rule."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._compiled: dict[str, Evaluate] = {}

    def __call__(self, state: State, expression: str, **names: object) -> Any:
        if expression not in self._compiled:
            text = Scalar(expression, self._game.rules.place)
            self._compiled[expression] = self._game.expression(text, list(names))
        return self._compiled[expression](state, tuple(names.values()))


def example_turn(game: Game, before: State, wishes: Wishes) -> Turn:
    """Raises InputError if the game lacks a step that is wished for, as under house rules."""
    for name in sorted(wishes.keys() - {step.name for step in game.steps}):
        raise error(f"the printed example needs a step called {name}", game.rules.place)
    seat, is_opening, _ = game.due(before)
    state, events = game.apply(before, None), list[tuple[State, Event]]()
    while state.step >= 0 and len(events) < _MOST_EVENTS:
        wish = wishes.get(game.step_name(state))
        event = _first_legal(game, state, wish(state) if wish else ())
        events.append((state, event))
        state = game.apply(state, event)
    return Turn(seat, is_opening, before, events, state)


def _first_legal(game: Game, state: State, wished: Iterable[Any]) -> Event:
    """Where no wish is legal, as under house rules, the plainest event is taken."""
    step = game.steps[state.step]
    if step.throw:
        throw = game.throw(state)
        return next(filter(throw.allows, wished), None) or throw.sample(lambda: 0.5)
    moves = game.moves(state)
    unwritten = [move for move in moves if step.moves[move.name].is_unwritten]
    return next(move for move in (*wished, *unwritten, *moves) if move in moves)
