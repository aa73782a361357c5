"""Lets the moves of a `together` step be played in the order in which a log gives them."""

from collections.abc import Iterator, Sequence

from boardgen.engine import Event, Game, Move, State, Turn
from boardgen.referee.notation.phase_lines import is_choosing_together


def asked_first(game: Game, state: State, seat: int) -> State | None:
    """The state in which this seat chooses before the actor, if it is still to choose."""
    poll, step = state.agenda.poll, game.steps[state.step]
    if not (poll and step.is_together and seat in poll.waiting) or poll.is_taken:
        return None
    asked = _asking(state, [seat, *(each for each in _to_choose(state) if each != seat)])
    if state.in_play and seat not in state.in_play:
        return None
    if step.when and not game.evaluator(step.when)(asked):
        return None
    is_stuck = step.stuck and not any(game.moves_named(asked, name) for name in step.moves)
    return None if is_stuck else asked


def _to_choose(state: State) -> list[int]:
    """The seats that are still to choose, in the order of `who`."""
    poll = state.agenda.poll
    assert poll
    return sorted((state.actor, *poll.waiting), key=poll.seats.index)


def _asking(state: State, seats: Sequence[int]) -> State:
    assert state.agenda.poll
    poll = state.agenda.poll._replace(waiting=tuple(seats[1:]))
    return state._replace(actor=seats[0], agenda=state.agenda._replace(poll=poll))


def has_move_waiting(state: State, seat: int) -> bool:
    """Whether this seat has chosen a move that is not carried out yet."""
    polls = (state.agenda.poll, *(call.poll for call in state.agenda.calls))
    return any(each == seat for poll in polls if poll for each, _ in poll.chosen)


def settles_figures(game: Game, state: State, seat: int) -> bool:
    """Whether a written event in this state is the moment for a seat's earlier checkpoints.

    Other players' moves in a `together` step are not, as they are made at once with the seat's.
    """
    is_at_once = is_choosing_together(game, state) and state.actor != seat
    return not (is_at_once or has_move_waiting(state, seat))


def in_engine_order(game: Game, turn: Turn) -> tuple[Turn, list[tuple[int, Move]]]:
    """The turn as the engine plays it, and the moves that still wait for an earlier player's."""
    events = list[tuple[State, Event]]()
    for run in _runs(game, turn.events):
        first = run[0][0]
        if not _is_open_choice(game, first):
            events += run
            continue
        state = _asking(first, _to_choose(first))
        moves = {each.actor: move for each, move in run if isinstance(move, Move)}
        while state.actor in moves:
            events.append((state, moves.pop(state.actor)))
            state = game.apply(*events[-1])
        if moves:
            return turn._replace(events=events, after=state), list(moves.items())
    return turn._replace(events=events), []


def _is_open_choice(game: Game, state: State) -> bool:
    """Whether a `together` move is due, other than one that a `then` asks of a player again."""
    poll = state.agenda.poll
    return is_choosing_together(game, state) and poll is not None and not poll.is_taken


def _runs(game: Game, events: Sequence[tuple[State, Event]]) -> Iterator[list[tuple[State, Event]]]:
    """The events one by one, but for those of one `together` step, which come as one list."""
    run = list[tuple[State, Event]]()
    for state, event in events:
        poll = state.agenda.poll
        has_chosen = poll is not None and any(move for _, move in poll.chosen)
        is_joined = has_chosen and _is_open_choice(game, state)
        if run and not is_joined:
            yield run
            run = []
        run.append((state, event))
    yield from filter(None, [run])
