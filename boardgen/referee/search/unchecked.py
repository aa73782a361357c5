"""Plays past what cannot be checked: a gap, a `set` line, or a line that is taken on trust."""

from collections.abc import Mapping, Sequence
from contextlib import suppress

from boardgen.base import limits
from boardgen.base.problems import InputError
from boardgen.engine import Phase, State, Turn
from boardgen.engine.bounds.work import Work
from boardgen.engine.corrections import handed_to, with_figure, without_turn
from boardgen.engine.state import BETWEEN
from boardgen.interfaces.reading import Checkpoint
from boardgen.referee.notation.general.turn_reading import GeneralReading
from boardgen.referee.notation.script import Entry, Gap, ScriptLine, SetLine
from boardgen.referee.search.logged_game import LoggedGame
from boardgen.referee.search.open_names import GAP_NOTE, open_after_gap
from boardgen.referee.search.positions import ENDING, Position
from boardgen.referee.search.turn_search import TurnSearch

_EFFORT = 2_000


def past_gap(logged_game: LoggedGame, position: Position, gap: Gap) -> Position:
    """Skip turns, with no effect on the state, up to the one with which the log resumes."""
    state, turns = position.state, list[Turn]()
    while state.step == BETWEEN and len(turns) < limits.SIMULATED_TURNS:
        turns.append(_skipped(logged_game, state))
        state = turns[-1].after
        if not gap.resumes_with or logged_game.is_due(state, gap.resumes_with):
            break
    if gap.is_one_turn and turns:
        unknown = logged_game.changed_by(turns[0].phase is not Phase.TURN, turns[0].seat)
    else:
        unknown = open_after_gap(logged_game)
    return position.following(state, gap.line, turns, [GAP_NOTE]).doubting(unknown)


def past_set_line(logged_game: LoggedGame, position: Position, said: SetLine) -> Position:
    state = position.state
    for name, figure in said.figures:
        state = with_figure(logged_game.game, state, said.seat, name, figure)
    after = position.following(state, said.line, notes=["a figure is set, and taken on trust"])
    return after.trusting([(said.seat, name) for name, _ in said.figures])


def adrift(logged_game: LoggedGame, position: Position, said: ScriptLine) -> Position:
    """Give up following the game at this line, as it is no longer known where a line stands."""
    after = position.following(position.state, said.line)._replace(is_adrift=True)
    return after.doubting(open_after_gap(logged_game) | logged_game.seated([ENDING], None))


def check_words(said: ScriptLine) -> None:
    """Raises UnreadableError if a line that is not played has a word that the game lacks."""
    if isinstance(said, Entry) and isinstance(said.reading, GeneralReading):
        said.reading.words.check_known(0)


def _skipped(logged_game: LoggedGame, before: State) -> Turn:
    seat, phase, _ = logged_game.game.due(before)
    after = without_turn(logged_game.game, before)
    return Turn(seat, phase, before, (), after, is_guessed=True)


def as_written(logged_game: LoggedGame, position: Position, entry: Entry) -> Position | None:
    """Play a line's events, legal or not. None if they do not even make a turn."""
    before = handed_over(logged_game, position.state, entry)
    search = TurnSearch(logged_game.game, entry.reading, "", Work(_EFFORT), 0, is_lenient=True)
    if not (fit := next(search.fits(before), None)):
        return None
    turn = _skipped(logged_game, before)._replace(events=fit.events, after=fit.state)
    checkpoints = entry.reading.checkpoints(fit.cursor)
    return _with_figures(logged_game, position, entry, turn, {}, checkpoints)


def on_trust(
    logged_game: LoggedGame, position: Position, entry: Entry, doubts_gains: bool = True
) -> Position:
    """Play a line as written, or else just take its figures, and doubt all else it may change."""
    gains = entry.reading.gains()
    if not (after := as_written(logged_game, position, entry)):
        turn = _skipped(logged_game, handed_over(logged_game, position.state, entry))
        checkpoints = entry.reading.checkpoints()
        after = _with_figures(logged_game, position, entry, turn, gains, checkpoints)
        after = after.doubting(logged_game.seated([ENDING], None))
    turn = after.turns[-1]
    known = {*after.stated, *logged_game.seated(() if doubts_gains else gains, turn.seat)}
    return after.doubting(logged_game.changed_by(turn.phase is not Phase.TURN, turn.seat) - known)


def _with_figures(
    logged_game: LoggedGame,
    position: Position,
    entry: Entry,
    turn: Turn,
    gains: Mapping[str, int],
    checkpoints: Sequence[Checkpoint],
) -> Position:
    game, seat, state = logged_game.game, turn.seat, turn.after
    figures = {name: game.value(state, name, seat) + gain for name, gain in gains.items()}
    for name, figure in (figures | {each.name: each.figure for each in checkpoints}).items():
        with suppress(InputError):
            state = with_figure(game, state, seat, name, figure)
    after = position.following(state, entry.line, [turn._replace(after=state)])
    after = after.trusting([(seat, each.name) for each in checkpoints])
    return after._replace(is_sole=True)


def handed_over(logged_game: LoggedGame, state: State, entry: Entry) -> State:
    """Change the order of play so that this line is the next, whoever was due."""
    game = logged_game.game
    if logged_game.is_due(state, entry):
        return state
    if entry.seat is None:
        number = state.round_number if entry.number is None else entry.number - 1
        return handed_to(game, state, None)._replace(round_number=number)
    if state.step == BETWEEN and game.due(state).phase is not Phase.TURN:
        state = without_turn(game, state)
    return handed_to(game, state, entry.seat)
