"""Chooses the states from which to list turns, so that the repertoire holds the rare ones too.

These states are made up, and need not be legal: a plan from there is checked when it is used.
"""

from collections.abc import Collection, Iterator, Sequence
from typing import Any

from boardgen.engine import Game, State
from boardgen.interfaces.reading import Checkpoint
from boardgen.referee.completion.drafts import Draft
from boardgen.referee.completion.free_turns import SurveyScope
from boardgen.referee.completion.line_player import LinePlayer
from boardgen.referee.completion.passages import Passage
from boardgen.referee.notation.script import Entry, ScriptLine

_BRIEF, _WIDE = SurveyScope(4_000), SurveyScope(15_000, only_new_moves=True)


class Surveys:
    """Fills the repertoire. Each kind of survey is made only once."""

    def __init__(self, lines: LinePlayer) -> None:
        self._game, self._script, self._solver = lines.game, lines.script, lines.solver
        self._is_begun = self._is_done = False

    def briefly(self, passages: Sequence[Passage]) -> None:
        """Survey the plain turns that a game can start with."""
        if not self._is_begun and (first := _first_turn(passages)):
            self._is_begun = True
            self._solver.survey(first.before, _BRIEF)

    def widely(self, passages: Sequence[Passage]) -> None:
        """Survey the turns of a player as rich as the log ever shows, and of one who owns all."""
        if self._is_done or not (first := _first_turn(passages)):
            return
        self._is_done, game = True, self._game
        board = {name: game.value(first.before, name, first.seat) for name in game.rules.own}
        for name, figure, _ in _checkpoints(self._script):
            if name not in game.rules.check_reads:
                board[name] = max(board[name], figure)
        self._solver.survey(_with_board(first.before, board), _WIDE._replace(repeats=True))
        behind = values_behind(game, stated_figures(self._script))
        lists = (name for name in board if name in behind and isinstance(board[name], tuple))
        owned = {name: board[name] + self._solver.repertoire.added_to(name) for name in lists}
        if board | owned != board:
            self._solver.survey(_with_board(first.before, board | owned), _WIDE)


def stated_figures(script: Sequence[ScriptLine]) -> set[str]:
    return {checkpoint.name for checkpoint in _checkpoints(script)}


def values_behind(game: Game, figures: Collection[str]) -> set[str]:
    """The state from which these figures are directly worked out."""
    return set().union(*(game.flow.inputs.get(name, ()) for name in figures))


def _checkpoints(script: Sequence[ScriptLine]) -> Iterator[Checkpoint]:
    entries = (said for said in script if isinstance(said, Entry))
    return (each for entry in entries for each in entry.reading.checkpoints())


def _first_turn(passages: Sequence[Passage]) -> Draft | None:
    return next((d for passage in passages for d in passage.drafts if d.seat is not None), None)


def _with_board(state: State, board: dict[str, Any]) -> State:
    return state._replace(players=(tuple(board.values()),) * len(state.players))
