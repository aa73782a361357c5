"""Changes a state outside the rules, as when players correct a figure or play out of turn."""

from contextlib import suppress
from typing import Any

from boardgen.base.problems import InputError
from boardgen.engine.endings import can_be_met_out_of_turn
from boardgen.engine.game import Game
from boardgen.engine.language.names import PLAYERS
from boardgen.engine.rules import Expression
from boardgen.engine.state import BETWEEN, END, Agenda, Closing, Phase, State
from boardgen.engine.turn_order import among, less, round_order


def with_figure(game: Game, state: State, seat: int, name: str, figure: Any) -> State:
    """The state as if that player's latest turn had ended on this figure.

    This can put the player out or back in, and can end the game or take its end back. Once
    `final` has begun, the end stands, and only the winners can change.
    """
    old, board = state, list(state.players[seat])
    board[game.rules.own.index(name)] = figure
    state = state._replace(
        players=(*state.players[:seat], tuple(board), *state.players[seat + 1 :])
    )
    if not game.rules.has_fixed_order:
        return _followed_up(game, old, state, seat)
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


def _followed_up(game: Game, old: State, state: State, seat: int) -> State:
    """A corrected state in a game with its own order of play, with all that the change sets off.

    Only a condition whose answer the change has turned counts. The others were asked in their time.
    """
    rules, phase = game.rules, state.agenda.phase
    if phase is Phase.SETUP:
        return state
    if rules.out and (is_out := _turned(game, rules.out, old, state, seat)) is not None:
        state = _reseated(state, seat, not is_out)
    is_scored = state.step == END and state.closing and rules.steps_in(Phase.FINAL)
    if is_scored or (phase is Phase.FINAL and state.step >= 0):
        return state
    if state.round_number:
        state = state._replace(closing=_closing_now(game, old, state, seat))
    if state.step >= 0:
        stops = state.closing and not rules.endings[state.closing.ending].after
        is_cut_short = stops or (phase is Phase.TURN and state.in_turn not in state.in_play)
        return game.order.ended(state) if is_cut_short else state
    if old.step == END or phase is Phase.FINAL:
        return state if state.closing or not state.in_play else _resumed(game, old, state)
    # As after an opening, those who are waiting keep their places, unless they are now skipped.
    is_in_round = old.waiting or phase is Phase.ROUND_END
    opener = old.waiting[-1] + 1 if old.waiting else state.agenda.opener
    agenda = Agenda(Phase.ROUND if is_in_round else Phase.ROUND_END, opener)
    return game.order.ended(state._replace(agenda=agenda))


def _turned(game: Game, condition: Expression, old: State, new: State, seat: int) -> bool | None:
    """The new answer to a condition for a seat, or None if it is the same as the old one."""
    with suppress(InputError):  # Between turns, it may read a name that only a turn gives a value.
        was, now = (bool(game.evaluator(condition)(each.acted_by(seat))) for each in (old, new))
        return now if now != was else None
    return None


def _reseated(state: State, seat: int, is_in: bool) -> State:
    """The state with a seat put in or out of play. One who is back in waits for a new round."""
    if is_in:
        return state._replace(in_play=tuple(sorted({*state.in_play, seat})))
    leads_turn = state.agenda.phase is Phase.TURN and seat == state.in_turn
    if state.step >= 0 and seat in (state.actor, state.in_turn) and not leads_turn:
        return state  # The steps cannot go on without this player, so the rules put them out later.
    closing = state.closing and state.closing._replace(left=less(state.closing.left, seat))
    in_play, waiting = less(state.in_play, seat), less(state.waiting, seat)
    return state._replace(in_play=in_play, waiting=waiting, closing=closing)


def _closing_now(game: Game, old: State, state: State, seat: int) -> Closing | None:
    """The ending that is met after a change to this seat's figure."""
    rules, closing = game.rules, state.closing
    if closing and (when := rules.endings[closing.ending].when):
        met = (closing.seat, *closing.also)
        if not (met := tuple(s for s in met if _turned(game, when, old, state, s) is not False)):
            closing = None
        else:
            closing = closing._replace(seat=met[0], also=met[1:])
    for index, ending in enumerate(rules.endings):
        is_open = not closing or (rules.endings[closing.ending].after and not ending.after)
        if ending.when and is_open:
            is_for_all = can_be_met_out_of_turn(rules, ending)
            seats = round_order(old.in_play, seat) if is_for_all else (seat,)
            if met := tuple(s for s in seats if _turned(game, ending.when, old, state, s)):
                left = {"others": less(state.in_play, met[0]), "round": state.waiting, None: ()}
                closing = Closing(index, met[0], left[ending.after], met[1:])
    return closing


def _resumed(game: Game, old: State, state: State) -> State:
    """The state from which a game goes on, now that its end has been taken back."""
    rules = game.rules
    ending = old.closing and rules.endings[old.closing.ending]
    cause = ending.when if ending else rules.out
    reads = game.flow.spelled_out(cause.reads if cause else ())
    by_turn, by_round_end = (
        not reads.isdisjoint(game.flow.writes(phase)) for phase in (Phase.TURN, Phase.ROUND_END)
    )
    # A state does not say in which phase the game ended, but a round's end is led by `first`.
    is_past_round = by_round_end and (not by_turn or state.in_turn == state.first)
    if ending and ending.after == "round":
        is_past_round = bool(rules.steps_in(Phase.ROUND_END))
    if is_past_round or not rules.steps_in(Phase.TURN):
        return state._replace(step=BETWEEN, waiting=(), agenda=Agenda())
    seats = round_order(tuple(range(len(state.players))), state.first)
    later = among(seats[seats.index(state.in_turn) + 1 :], state.in_play)
    waiting = state.waiting if old.step == END or (ending and ending.after == "round") else later
    return game.order.ended(state._replace(waiting=waiting, agenda=Agenda(Phase.TURN)))


def without_turn(game: Game, state: State) -> State:
    """A state between turns, after the phase that is due has passed with no effect."""
    seat, phase, number = game.due(state)
    is_new_round = number > state.round_number
    if is_new_round:
        begun = game.apply(state, None)
        shared = zip(game.rules.shared, begun.values, state.values, strict=True)
        values = tuple(
            new if game.rules.scopes[name] == "round" else old for name, new, old in shared
        )
    else:
        values = state.values
    if not game.rules.has_fixed_order:
        return game.order.ended(game.order.begun(state)._replace(values=values))
    if is_new_round:
        order = round_order(state.in_play, begun.first)
        state = state._replace(first=begun.first, round_number=number, waiting=order, values=values)
    if phase is not Phase.TURN:
        return state.in_turn_of(seat)
    waiting = state.waiting[state.waiting.index(seat) + 1 :]
    closing = state.closing and state.closing._replace(left=less(state.closing.left, seat))
    return _settled(state.in_turn_of(seat)._replace(waiting=waiting, closing=closing))


def handed_to(game: Game, state: State, seat: int | None) -> State:
    """A state between turns in which this seat plays next or, with None, a new round begins."""
    in_play = state.in_play or tuple(range(len(state.players)))
    closing = None if state.step == END else state.closing
    state = state._replace(step=BETWEEN, in_play=in_play, closing=closing, agenda=Agenda())
    if seat is None:
        return state._replace(waiting=())
    if not state.round_number:
        state = without_turn(game, state)._replace(waiting=round_order(in_play, seat))
    return state._replace(
        step=BETWEEN,
        agenda=Agenda(),
        waiting=(seat, *less(state.waiting, seat)),
        in_play=tuple(sorted({*in_play, seat})),
        closing=closing if closing and seat in closing.left else None,
    )
