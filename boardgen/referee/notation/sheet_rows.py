"""Turns a row of a log sheet into the lines of text that it stands for."""

from collections.abc import Mapping

from boardgen.engine import Phase
from boardgen.referee.input.lines import word
from boardgen.referee.notation.game_notation import Notation
from boardgen.referee.notation.general.tokens import words_of
from boardgen.referee.notation.phase_lines import phase_in

Cells = Mapping[str, str]
"""The filled cells of a row, by the first word of their column's heading."""
_OPENING_COLUMNS = ("opening", "comp", "competitor")


def row_lines(notation: Notation, cells: Cells, above: Cells) -> list[str]:
    """The round line and the turn of a row. `above` has the last filled cell of each column."""
    parts = dict(cells)
    number = parts.pop("round", "")
    phase, _ = phase_in(word(parts.get("player", ""))) or (Phase.TURN, None)
    has_opening = any(column in parts for column in _OPENING_COLUMNS)
    if not notation.game.rules.steps_in(Phase.ROUND):
        return _turn_line(notation, parts)
    if phase is not Phase.TURN and not has_opening and notation.game.rules.steps_in(phase):
        return _turn_line(notation, parts)  # The row is itself the line of a phase.
    columns = [column for column in _OPENING_COLUMNS if column in parts]
    opening = ", ".join(_cell_text(notation, column, parts.pop(column)) for column in columns)
    turn = _turn_line(notation, parts)
    # Within a round, people either leave its number and opening empty or repeat them.
    is_same_round = "round" in above and number in ("", above["round"])
    if is_same_round and all(cells[column] == above.get(column) for column in columns):
        return turn
    if not (opening or (number and turn)):
        return turn
    return [f"{_with_keyword(number, 'round').rstrip(': ')}: {opening}", *turn]


def _turn_line(notation: Notation, cells: Cells) -> list[str]:
    """The row's turn as a line. A row with just a name has not been played, and gives none."""
    order = dict.fromkeys([*(notation.shorthand.columns if notation.shorthand else ()), *cells])
    columns = [column for column in order if column in cells and column != "player"]
    columns.sort(key=lambda column: bool(_figure_in(notation, column, cells[column])))
    parts = [_cell_text(notation, column, cells[column]) for column in columns]
    return [f"{cells.get('player', '')}: {' | '.join(parts)}"] if parts else []


def _figure_in(notation: Notation, column: str, cell: str) -> str:
    figures = notation.game.figures if cell[-1].isdigit() else ()
    return next((name for name in figures if column in (name.lower(), words_of(name)[0])), "")


def _cell_text(notation: Notation, column: str, cell: str) -> str:
    """A cell as a part of a line, with the keyword for which its heading stands."""
    shorthand = notation.shorthand
    if shorthand and column in shorthand.columns:
        return _with_keyword(cell, *shorthand.columns[column])
    moves = (name for step in notation.game.steps for name in step.moves if name.lower() == column)
    keyword = _figure_in(notation, column, cell) or next(moves, "")
    return _with_keyword(cell, keyword.lower())


def _with_keyword(cell: str, keyword: str = "", *others: str) -> str:
    """Put the keyword before a cell, unless the writer has put it or one of `others` there."""
    return cell if cell.lower().startswith((keyword, *others)) else f"{keyword} {cell}"
