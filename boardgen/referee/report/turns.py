"""Lists the turns of a game as the referee has played it, each with its place in the log."""

from collections.abc import Sequence

from boardgen.engine import Move, Phase, Turn
from boardgen.referee.notation.script import Entry, ScriptLine
from boardgen.referee.report.game_report import TurnSource
from boardgen.referee.search.logged_game import LoggedGame
from boardgen.referee.search.positions import Position
from boardgen.referee.search.walks.together import in_engine_order


def turns_of(
    logged_game: LoggedGame, path: Sequence[Position]
) -> tuple[list[Turn], list[TurnSource], list[tuple[int, Move]]]:
    """The turns, where each comes from, and the last one's moves that were chosen ahead."""
    turns, sources = list[Turn](), list[TurnSource]()
    for position in path:
        turns += position.turns
        sources += [TurnSource(position.line, position.open)] * len(position.turns)
        begun = position.previous and position.previous.unfinished
        if begun and position.lead_in:  # This line has no part in that phase.
            sources[-len(position.turns)] = TurnSource(begun.line, position.open)
    if not (unfinished := path[-1].unfinished):
        return turns, sources, []
    turn, ahead = in_engine_order(logged_game.game, unfinished.turn)
    return [*turns, turn], [*sources, TurnSource(unfinished.line, path[-1].open)], ahead


def turns_told(
    logged_game: LoggedGame, path: Sequence[Position], script: Sequence[ScriptLine]
) -> int:
    """How many players' turns the log tells of. Those that a `...` line stands for do not count."""
    if logged_game.is_plain:
        return sum(isinstance(said, Entry) and said.seat is not None for said in script)
    turns = [path[-1].unfinished.turn] if path[-1].unfinished else []
    for position in path:
        turns += position.turns[position.lead_in :]
        if before := position.previous:
            count = bool(before.unfinished) if before.is_in_gap else position.lead_in
            turns += position.turns[: min(count, position.lead_in)]
    return sum(turn.phase is Phase.TURN for turn in turns)
