"""Playing a turn to show in a kit. The engine plays it, so it is legal under any values."""

from collections.abc import Callable, Iterable

from boardgen.engine import Event, Game, Move, State, Turn

Wishes = Callable[[State, str], Iterable[Event]]
"""Given a state and its step's name, the events that would make a good example, the best first."""
_MOST_EVENTS = 200


def example_turn(game: Game, before: State, wishes: Wishes) -> Turn:
    """Where no wish is legal, as under house rules, the plainest event is taken."""
    seat, is_opening, _ = game.due(before)
    state, events = game.apply(before, None), list[tuple[State, Event]]()
    while state.step >= 0 and len(events) < _MOST_EVENTS:
        step = game.steps[state.step]
        wished = list(wishes(state, step.name))
        if step.throw:
            throw = game.throw(state)
            legal = [faces for faces in wished if isinstance(faces, tuple) and throw.allows(faces)]
            event: Event = legal[0] if legal else throw.sample(lambda: 0.5)
        else:
            moves = sorted(
                game.moves(state), key=lambda move: not step.moves[move.name].is_unwritten
            )
            event = next(
                (move for move in wished if isinstance(move, Move) and move in moves), moves[0]
            )
        events.append((state, event))
        state = game.apply(state, event)
    return Turn(seat, is_opening, before, events, state)
