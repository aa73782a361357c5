"""Going on past what cannot be checked: a marked gap, or a line that has to be taken on trust."""

from collections.abc import Mapping, Sequence
from contextlib import suppress

from boardgen.base import limits
from boardgen.base.problems import InputError
from boardgen.engine import State, Turn
from boardgen.engine.corrections import handed_to, with_figure, without_turn
from boardgen.engine.state import BETWEEN
from boardgen.interfaces.reading import Checkpoint
from boardgen.referee.notation.script import Entry, Gap
from boardgen.referee.search.logged_game import Sitting
from boardgen.referee.search.open_names import GAP_NOTE, open_after_gap
from boardgen.referee.search.positions import ENDING, Position
from boardgen.referee.search.turn_search import Effort, TurnSearch

_EFFORT = 2_000


def past_gap(sitting: Sitting, position: Position, gap: Gap) -> Position:
    """The missing turns pass with no effect, up to the one with which the log resumes."""
    state, turns = position.state, list[Turn]()
    while state.step == BETWEEN and len(turns) < limits.SIMULATED_TURNS:
        turns.append(_skipped(sitting, state))
        state = turns[-1].after
        if not gap.resumes_with or sitting.is_due(state, gap.resumes_with):
            break
    if gap.is_one_turn and turns:
        unknown = sitting.changed_by(turns[0].is_opening, turns[0].seat)
    else:
        unknown = open_after_gap(sitting)
    return position.following(state, gap.line, turns, [GAP_NOTE]).doubting(unknown)


def _skipped(sitting: Sitting, before: State) -> Turn:
    seat, is_opening, _ = sitting.game.due(before)
    return Turn(seat, is_opening, before, (), without_turn(sitting.game, before), is_guessed=True)


def as_written(sitting: Sitting, position: Position, entry: Entry) -> Position | None:
    """The position after a line's events, legal or not; None if they do not even make a turn."""
    before = handed_over(sitting, position.state, entry)
    search = TurnSearch(sitting.game, entry.reading, "", Effort(_EFFORT), 0, is_lenient=True)
    if not (fit := next(search.fits(before), None)):
        return None
    turn = _skipped(sitting, before)._replace(events=fit.events, after=fit.state)
    return _with_figures(sitting, position, entry, turn, {}, entry.reading.checkpoints(fit.cursor))


def on_trust(
    sitting: Sitting, position: Position, entry: Entry, doubts_gains: bool = True
) -> Position:
    """The line as written if it can be played, or else just its figures. The rest is in doubt."""
    gains = entry.reading.gains()
    if not (after := as_written(sitting, position, entry)):
        turn = _skipped(sitting, handed_over(sitting, position.state, entry))
        after = _with_figures(sitting, position, entry, turn, gains, entry.reading.checkpoints())
        after = after.doubting(sitting.seated([ENDING], None))
    turn = after.turns[-1]
    known = {*after.stated, *sitting.seated(() if doubts_gains else gains, turn.seat)}
    return after.doubting(sitting.changed_by(turn.is_opening, turn.seat) - known)


def _with_figures(
    sitting: Sitting,
    position: Position,
    entry: Entry,
    turn: Turn,
    gains: Mapping[str, int],
    checkpoints: Sequence[Checkpoint],
) -> Position:
    game, seat, state = sitting.game, turn.seat, turn.after
    figures = {name: game.value(state, name, seat) + gain for name, gain in gains.items()}
    for name, figure in (figures | {each.name: each.figure for each in checkpoints}).items():
        with suppress(InputError):
            state = with_figure(game, state, seat, name, figure)
    after = position.following(state, entry.line, [turn._replace(after=state)])
    after = after.trusting([(seat, each.name) for each in checkpoints])
    return after._replace(is_sole=True)


def handed_over(sitting: Sitting, state: State, entry: Entry) -> State:
    """The state bent so that this line is the next, whoever was due."""
    game = sitting.game
    if sitting.is_due(state, entry):
        return state
    if entry.seat is None:
        number = state.round_number if entry.number is None else entry.number - 1
        return handed_to(game, state, None)._replace(round_number=number)
    if state.step == BETWEEN and game.due(state).is_opening:
        state = without_turn(game, state)
    return handed_to(game, state, entry.seat)
