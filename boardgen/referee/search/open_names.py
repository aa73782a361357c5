"""Works out what a line leaves open: the state that depends on how its gaps are filled."""

from typing import Any

from boardgen.engine.language.names import PLAYERS
from boardgen.interfaces.reading import Reading
from boardgen.referee.search.logged_game import LoggedGame
from boardgen.referee.search.positions import ORDER, Name, Position

GAP_NOTE = "the log marks a gap, so what happened in it is not known"


def open_after_turn(
    logged_game: LoggedGame, after: Position, reading: Reading, cursor: Any
) -> frozenset[Name]:
    """What is open after a turn: what its gaps leave open, and all that it derives from that."""
    game, turn, open_ = logged_game.game, after.turns[-1], after.open
    if turn.after.round_number > turn.before.round_number:
        open_ = frozenset(name for name in open_ if game.rules.scopes.get(name[1]) != "round")
    writes, left = game.flow.writes(turn.is_opening), reading.leaves_open(cursor)
    if PLAYERS not in writes:  # A line gives the gains of its own player only.
        writes -= reading.gains().keys()
    names = {*(writes if left is None else left), *writes & {PLAYERS}}
    for name in writes - names if open_ else ():
        if open_ & logged_game.seated(game.flow.sources([name], is_changing=True), turn.seat):
            names.add(name)
    return open_ | logged_game.seated(names, turn.seat)


def open_after_gap(logged_game: LoggedGame) -> frozenset[Name]:
    """What is open after a line of `...`: all that any number of turns can change."""
    changed = logged_game.changed_by(True, None) | logged_game.changed_by(False, None)
    return changed | logged_game.seated([ORDER, "round_number"], None)
