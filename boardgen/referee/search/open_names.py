"""Working out what a line leaves open: the state that depends on how its gaps are filled."""

from typing import Any

from boardgen.engine.language.names import PLAYERS
from boardgen.interfaces.reading import Reading
from boardgen.referee.search.logged_game import Sitting
from boardgen.referee.search.positions import ORDER, Name, Position

GAP_NOTE = "the log marks a gap, so what happened in it is not known"


def open_after_turn(
    sitting: Sitting, after: Position, reading: Reading, cursor: Any
) -> frozenset[Name]:
    """What the line's gaps leave open, and what its turn worked out from something open."""
    game, turn, open_ = sitting.game, after.turns[-1], after.open
    if turn.after.round_number > turn.before.round_number:
        open_ = frozenset(name for name in open_ if game.rules.scopes.get(name[1]) != "round")
    writes, left = game.flow.writes(turn.is_opening), reading.leaves_open(cursor)
    names = {*(writes if left is None else left), *writes & {PLAYERS}}
    for name in writes - names - reading.gains().keys() if open_ else ():
        if open_ & sitting.seated(game.flow.sources([name], is_changing=True), turn.seat):
            names.add(name)
    return open_ | sitting.seated(names, turn.seat)


def open_after_gap(sitting: Sitting) -> frozenset[Name]:
    """All that any number of turns can change."""
    changed = sitting.changed_by(True, None) | sitting.changed_by(False, None)
    return changed | sitting.seated([ORDER, "round_number"], None)
