"""Changes a state outside the rules, as when players correct a figure or play out of turn."""

from typing import Any

from boardgen.engine.game import Game
from boardgen.engine.language.names import PLAYERS
from boardgen.engine.state import BETWEEN, END, Closing, Phase, State
from boardgen.engine.turn_order import among, less, round_order


def with_figure(game: Game, state: State, seat: int, name: str, figure: Any) -> State:
    """The state as if that player's latest turn had ended on this figure.

    This can put the player out or back in, and can end the game or take its end back.
    """
    board = list(state.players[seat])
    board[game.rules.own.index(name)] = figure
    state = state._replace(
        players=(*state.players[:seat], tuple(board), *state.players[seat + 1 :])
    )
    changed = {name, PLAYERS}
    if (out := game.rules.out) and out.reads & changed:
        was = state.in_play
        state = _seated(state, seat, not game.is_out(state, seat), game.rules.first_passes)
        changed |= {"in_play"} if state.in_play != was else set()
    return _settled(state._replace(closing=_closing(game, state, changed)))


def _seated(state: State, seat: int, is_in: bool, first_passes: bool) -> State:
    """The state with a seat put in or out of play, and the round's order mended to fit."""
    if is_in == (seat in state.in_play):
        return state
    in_play = tuple(sorted((*state.in_play, seat))) if is_in else less(state.in_play, seat)
    if state.in_turn in state.waiting and in_play:
        # The round has only just opened, so who starts it is decided afresh.
        start = (round_order(state.in_play, state.first)[-1] + 1) * first_passes
        waiting = round_order(in_play, start)
        first = waiting[0]
        return state._replace(in_play=in_play, waiting=waiting, first=first).in_turn_of(first)
    order = round_order(tuple(range(len(state.players))), state.first)
    is_to_come = is_in and order.index(seat) > order.index(state.in_turn)
    waiting = among(order, (*state.waiting, seat)) if is_to_come else less(state.waiting, seat)
    return state._replace(in_play=in_play, waiting=waiting)


def _closing(game: Game, state: State, changed: set[str]) -> Closing | None:
    """The ending that is met, now that these names have changed."""
    endings, closing = game.rules.endings, state.closing
    if closing:
        when = endings[closing.ending].when
        if not (when and when.reads & changed):
            return closing._replace(left=among(closing.left, state.in_play))
    # Whoever met an ending has not played since, so test the seats in the order they last played.
    latest = round_order(tuple(range(len(state.players))), state.in_turn + 1)
    if state.round_number <= 1:
        latest = tuple(seat for seat in latest if state.round_number and seat not in state.waiting)
    for position, seat in enumerate(latest):
        for index, ending in enumerate(endings):
            when = ending.when
            if when and when.reads & changed and game.evaluator(when)(state.acted_by(seat)):
                since = latest[position:]
                others = tuple(other for other in state.in_play if other not in since)
                left = {"others": others, "round": state.waiting, None: ()}[ending.after]
                return Closing(index, seat, left)
    return None


def _settled(state: State) -> State:
    """The state moved to between turns, or to the end, unless its turn can go on."""
    if state.step >= 0 and state.in_turn in state.in_play:
        return state
    is_over = not state.in_play or (state.closing and not state.closing.left)
    return state._replace(step=END if is_over else BETWEEN)


def without_turn(game: Game, state: State) -> State:
    """A state between turns, after the turn or opening that is due has passed with no effect."""
    seat, phase, number = game.due(state)
    is_opening = phase is not Phase.TURN
    if number > state.round_number:
        begun = game.apply(state, None)
        shared = zip(game.rules.shared, begun.values, state.values, strict=True)
        values = tuple(
            new if game.rules.scopes[name] == "round" else old for name, new, old in shared
        )
        order = round_order(state.in_play, begun.first)
        state = state._replace(first=begun.first, round_number=number, waiting=order, values=values)
    if is_opening:
        return state.in_turn_of(seat)
    waiting = state.waiting[state.waiting.index(seat) + 1 :]
    closing = state.closing and state.closing._replace(left=less(state.closing.left, seat))
    return _settled(state.in_turn_of(seat)._replace(waiting=waiting, closing=closing))


def handed_to(game: Game, state: State, seat: int | None) -> State:
    """A state between turns in which this seat plays next or, with None, a new round begins."""
    in_play = state.in_play or tuple(range(len(state.players)))
    closing = None if state.step == END else state.closing
    state = state._replace(step=BETWEEN, in_play=in_play, closing=closing)
    if seat is None:
        return state._replace(waiting=())
    if not state.round_number:
        state = without_turn(game, state)._replace(waiting=round_order(in_play, seat))
    return state._replace(
        step=BETWEEN,
        waiting=(seat, *less(state.waiting, seat)),
        in_play=tuple(sorted({*in_play, seat})),
        closing=closing if closing and seat in closing.left else None,
    )
