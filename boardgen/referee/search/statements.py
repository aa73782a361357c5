"""Leaves open what depends on whether a line of checkpoints alone stands for a move.

Such a line may be a statement, which only gives a player's figures between two phases. It may also
be that player's turn, or their part in one. The search tries the statement first.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from boardgen.engine import Phase
from boardgen.engine.bounds.work import Work
from boardgen.engine.state import END
from boardgen.referee.notation.script import Entry, ScriptLine
from boardgen.referee.search.log_search import LogSearch
from boardgen.referee.search.logged_game import LoggedGame
from boardgen.referee.search.open_names import open_after_gap
from boardgen.referee.search.positions import Name, Position

_EVENTS = 20_000
"""The work for all the other readings of one log."""
_NOTE = "a line of checkpoints alone may also stand for throws and moves that are not written"


def with_both_readings(
    logged_game: LoggedGame, script: Sequence[ScriptLine], last: Position
) -> Position:
    """The last position of a legal game, with all open on which another reading may differ."""
    path, effort, doubts = list(last.back())[-2::-1], Work(_EVENTS), set[Name]()
    if not any(position.is_statement for position in path):
        return last
    open_to_doubt = open_after_gap(logged_game) - _stated_last(script) - last.open
    for at in _in_doubt(logged_game, script, path):
        entry = script[at]
        assert isinstance(entry, Entry)
        at_stake = open_to_doubt - doubts
        if not at_stake:
            continue
        if effort.spent < _EVENTS:
            search = LogSearch(replace(logged_game, not_a_statement=entry), script, effort)
            other = search.run(logged_game.start(), 0, len(script), stops_in_doubt=True)
            if other.is_certain and other.miss:
                continue
            if other.is_certain:
                at_stake &= other.position.open | _differing(logged_game, last, other.position)
        doubts |= at_stake
        if at_stake and not path[at].notes:
            path[at] = path[at]._replace(notes=[_NOTE])
    linked = logged_game.start()
    for position in path:
        linked = position._replace(previous=linked)
    return linked._replace(open=last.open | doubts)


def _in_doubt(
    logged_game: LoggedGame, script: Sequence[ScriptLine], path: Sequence[Position]
) -> Iterator[int]:
    """The statements that do not stand between phases that are written in full, last first."""
    poll, shared = path[-1].state.agenda.poll, logged_game.notation.shared_phases
    is_next_short, is_a_move_waiting = False, bool(poll and poll.chosen)
    for at, position in reversed(list(enumerate(path))):
        if position.is_statement:
            turns = (turn for each in position.back() for turn in reversed(each.turns))
            latest = next((turn for turn in turns if turn.events), None)
            is_vague = latest and (latest.is_guessed or _follows_a_bare_part(script, path, at))
            may_be_earlier = is_vague and latest and latest.phase in shared
            is_short = position.notes or is_next_short or is_a_move_waiting
            if may_be_earlier or (is_short and position.state.step != END):
                yield at
        unfinished = [position.unfinished.turn] if position.unfinished else []
        for turn in reversed([*position.turns, *(unfinished if position is path[-1] else ())]):
            if turn.events:
                is_opening = turn.phase is Phase.ROUND and turn.phase not in shared
                is_next_short = turn.is_guessed or (is_opening and is_next_short)


def _follows_a_bare_part(script: Sequence[ScriptLine], path: Sequence[Position], at: int) -> bool:
    """Whether the line above is checkpoints alone, which left its phase unfinished."""
    above = script[at - 1] if at else None
    return isinstance(above, Entry) and above.reading.is_bare and bool(path[at - 1].unfinished)


def _stated_last(script: Sequence[ScriptLine]) -> set[Name]:
    """The figures that the last line gives, which hold however the lines before it are read."""
    last = (said for said in script if isinstance(said, Entry) and said.line == script[-1].line)
    return {(said.seat, each.name) for said in last for each in said.reading.checkpoints()}


def _differing(logged_game: LoggedGame, one: Position, other: Position) -> set[Name]:
    """The figures that differ between two positions."""
    game = logged_game.game
    return {
        (seat, name)
        for seat in range(len(logged_game.names))
        for name in game.figures
        if one.figure(game, seat, name) != other.figure(game, seat, name)
    }
