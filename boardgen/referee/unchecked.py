"""Going on past what cannot be checked: a marked gap, or a line that has to be taken on trust."""

from collections.abc import Sequence
from contextlib import suppress

from boardgen.base import limits
from boardgen.base.problems import InputError
from boardgen.engine import Game, State, Turn
from boardgen.engine.corrections import handed_to, with_figure, without_turn
from boardgen.engine.states import BETWEEN
from boardgen.referee.objections import is_due
from boardgen.referee.positions import ORDER, Position, names_of
from boardgen.referee.script import Entry, Gap
from boardgen.referee.turn_search import Effort, TurnSearch

_EFFORT = 2_000


def past_gap(game: Game, position: Position, gap: Gap) -> Position:
    """The missing turns pass with no effect, up to the one with which the log resumes."""
    state, turns = position.state, list[Turn]()
    while state.step == BETWEEN and len(turns) < limits.SIMULATED_TURNS:
        if turns and (
            gap.is_one_turn or not gap.resumes_with or is_due(game, state, gap.resumes_with)
        ):
            break
        seat, is_opening, _ = game.due(state)
        turns.append(Turn(seat, is_opening, state, (), state := without_turn(game, state), True))
    players, flow = len(state.players), game.flow
    if gap.is_one_turn:
        unknown = {
            name
            for turn in turns
            for name in names_of(game, flow.writes(turn.is_opening), turn.seat, players)
        }
    else:
        unknown = names_of(
            game, [*flow.writes(True), *flow.writes(False), ORDER, "round_number"], None, players
        )
    notes = ["the log marks a gap, so what may have happened in it is not checked"]
    return position.following(
        state, gap.line, turns=turns, notes=notes, open=position.open | unknown, is_sole=True
    )


def on_trust(
    game: Game, position: Position, entry: Entry, notes: Sequence[str] = (), is_doubted: bool = True
) -> Position | None:
    """The position after a line taken as written, legal or not, with the figures that it gives.

    If the line cannot even be played so, it has no other effect; or, unless `is_doubted`, None.
    """
    before = _handed_over(game, position.state, entry)
    seat, is_opening, _ = game.due(before)
    reading, players = entry.reading, len(before.players)
    fit = next(
        TurnSearch(game, reading, "", Effort(_EFFORT), 0, is_lenient=True).fits(before), None
    )
    if not (fit or is_doubted):
        return None
    state = fit.state if fit else without_turn(game, before)
    figures = (
        {}
        if fit
        else {name: game.value(before, name, seat) + gain for name, gain in reading.gains().items()}
    )
    stated = {each.name: each.figure for each in reading.checkpoints(fit.cursor if fit else None)}
    for name, figure in (figures | stated).items():
        with suppress(InputError):
            state = with_figure(game, state, seat, name, figure)
    names = {(seat, name) for name in stated}
    unknown = names_of(game, game.flow.writes(is_opening), seat, players) if is_doubted else set()
    if notes:  # Unlike after a slip, there is no reason to doubt what the line says that it scored.
        unknown -= {(seat, name) for name in figures}
    return position.following(
        state,
        entry.line,
        turns=[Turn(seat, is_opening, before, fit.events if fit else (), state, True)],
        notes=notes,
        stated=names,
        is_bare=reading.is_bare,
        open=(position.open | unknown) - names,
        miscounts={name: each for name, each in position.miscounts.items() if name not in names},
        is_sole=True,
    )


def _handed_over(game: Game, state: State, entry: Entry) -> State:
    if is_due(game, state, entry):
        return state
    if entry.seat is None:
        number = state.round_number if entry.number is None else entry.number - 1
        return handed_to(game, state, None)._replace(round_number=number)
    if state.step == BETWEEN and game.due(state).is_opening:
        state = without_turn(game, state)
    return handed_to(game, state, entry.seat)
