"""Works out what a line leaves open: the state that depends on how its gaps are filled."""

from collections.abc import Collection, Set

from boardgen.engine import Game, Phase, State
from boardgen.engine.language.names import PLAYERS
from boardgen.interfaces.reading import Reading
from boardgen.referee.search.logged_game import LoggedGame
from boardgen.referee.search.positions import ORDER, Name, Position

GAP_NOTE = "the log marks a gap, so what happened in it is not known"
CHOICE_NOTE = "under these rules the line can stand for turns that end differently"


def lasting(game: Game, state: State) -> State:
    """A state with the values that do not outlast the turn blanked."""
    kept = game.rules.under("table", "round")
    values = zip(game.rules.shared, state.values, strict=True)
    return state._replace(values=tuple(value if name in kept else None for name, value in values))


def differences(
    game: Game, state: State, others: Collection[State], stated: Set[str]
) -> Collection[str] | None:
    """What differs after a turn from those others that give the same `stated` figures.

    None stands for all that a turn can change.
    """
    compared, names = game.rules.under("table", "round", "player"), set[str]()
    for other in others:
        changed = {name for name in compared if game.value(other, name) != game.value(state, name)}
        if changed.isdisjoint(stated):
            if _course(other) != _course(state):
                return None
            names |= changed
    return names


def _course(state: State) -> State:
    """A state without the values of the table and of the player in turn."""
    others = (*state.players[: state.actor], *state.players[state.actor + 1 :])
    return state._replace(values=(), players=others)


def open_after_turn(
    logged_game: LoggedGame, after: Position, reading: Reading, left: Collection[str] | None
) -> frozenset[Name]:
    """What is open after a turn: what its line has `left` open, and all derived from that."""
    game, turn, open_ = logged_game.game, after.turns[-1], after.open
    if turn.after.round_number > turn.before.round_number:
        open_ = frozenset(name for name in open_ if game.rules.scopes.get(name[1]) != "round")
    writes = game.flow.writes(turn.phase)
    if PLAYERS not in writes:  # A line gives the gains of its own player only.
        writes -= reading.gains().keys()
    names = {*(writes if left is None else left), *writes & {PLAYERS}}
    for name in writes - names if open_ else ():
        if open_ & logged_game.seated(game.flow.sources([name], is_changing=True), turn.seat):
            names.add(name)
    return open_ | logged_game.seated(names, turn.seat)


def open_after_gap(logged_game: LoggedGame) -> frozenset[Name]:
    """What is open after a line of `...`: all that any number of turns can change."""
    changed = set().union(*map(logged_game.game.flow.writes, Phase))
    return logged_game.seated([*changed, ORDER, "round_number"], None)
