"""Takes up the unfinished game at the end of a log, if it is legal and nothing is in doubt."""

from collections.abc import Sequence
from typing import NamedTuple

from boardgen.base.problems import Place, error
from boardgen.design import Design, play_of
from boardgen.referee.game_logs import Log, split_games
from boardgen.referee.input.lines import text_lines
from boardgen.referee.input.sheets import looks_like_a_sheet
from boardgen.referee.judge import Judge
from boardgen.referee.notation.continued_turns import goes_on
from boardgen.referee.notation.names import split_names
from boardgen.referee.report.game_report import Report
from boardgen.referee.results import result_line
from boardgen.referee.rule_sets import is_game_of, rule_set_of
from boardgen.table.loaded_layout import LoadedLayout
from boardgen.table.logs.guesses import first_guess
from boardgen.table.logs.log_text import BOTS, LogText
from boardgen.table.logs.rebuilt_match import rebuilt_match
from boardgen.table.match import Match, Participant, TableNote

NOT_A_SHEET = "the page keeps its log as text, not as a sheet"
_LEFT_ALONE = "the file is left as it is; for a new game, name another with --log"
_SAMPLE_LINES = 50


class SavedGame(NamedTuple):
    """An unfinished game, ready for `Session.resume`."""

    loaded: LoadedLayout
    text: LogText
    match: Match
    notes: list[TableNote]
    own_text: str
    """The end of the log, as far as the table wrote it and may write it again."""
    lacks_revision: bool = False
    """The log names no revision, and `validate` would take other rules than the table does."""

    @property
    def is_empty(self) -> bool:
        return self.text.is_empty(self.match, self.notes)


def last_log(file: str, text: str, design: Design) -> tuple[int, Log | None]:
    """How many games a text has, and the last of them unless it states its result.

    Raises InputError if the text is no log of this game.
    """
    lines = _lines(text)
    if looks_like_a_sheet(lines[:_SAMPLE_LINES]):
        raise error(NOT_A_SHEET, Place(file), _LEFT_ALONE)
    logs = list(split_games(text_lines(lines)))
    for log in logs or [Log(1)]:
        if "game" not in log.header or not is_game_of(design, log.header["game"].typed):
            message = f"this is not a log of {design.game_name}"
            raise error(message, Place(file, log.line), _LEFT_ALONE)
    has_winner = any(line.label == "winner" for line in log.body)
    has_result = has_winner or result_line(log.body, log.header.get("players"))
    return len(logs), None if has_result else log


def saved_game(
    text: str, log: Log, report: Report, loaded: LoadedLayout, own_lines: int = 0
) -> SavedGame | None:
    """The last game of a text, from the referee's report on it; None if it has ended.

    `own_lines` at the end of the text were written by the table, and so can be undone.
    Raises InputError if the game cannot go on.
    """
    if report.finished:
        return None
    lines = _lines(text)
    _check_facts(report, log, lines)
    assert report.design
    # The rest of a typed turn counts as typed too.
    begun = [line.number for line in log.body if goes_on(line)]
    begun += [
        line.number for line in log.body if line.label and line.number <= len(lines) - own_lines
    ][-1:]
    ends = [source.line for source in report.sources]
    continued = (next((end for end in ends if end >= number), number) for number in begun)
    typed = max(log.line - 1, len(lines) - own_lines, *continued)
    log_text = _log_text(report.design, log, lines, typed)
    loaded = loaded.under(report.design)
    seats = tuple(Participant(name, name in _bots(log, lines)) for name in report.names)
    match, notes = rebuilt_match(Match(loaded.game, seats), log, report, log_text, typed)
    return SavedGame(loaded, log_text, match, notes, "".join(f"{line}\n" for line in lines[typed:]))


def judged(log: Log, design: Design) -> Report:
    """The referee's report on a game that was played under these rules."""
    judge = Judge(rule_set_of(design), (), (), trace=False, as_played=False)
    return judge.judge(log, design.name, design.path.parent)


def read_back(text: str, design: Design) -> Report:
    """What `validate` would say of the log of one game."""
    return judged(next(split_games(text_lines(_lines(text)))), design)


def _lines(text: str) -> list[str]:
    return text.removesuffix("\n").split("\n")


def _check_facts(report: Report, log: Log, lines: Sequence[str]) -> None:
    """Raise InputError unless the game is legal so far, and the log says how it stands."""
    if faults := [finding for finding in report.findings if finding.severity == "error"]:
        place = Place(report.file, faults[0].line, faults[0].column, faults[0].source)
        raise error(f"this game cannot go on: {faults[0].message}", place, _LEFT_ALONE)
    assert report.design
    if guess := first_guess(play_of(report.design), report, log):
        place = Place(report.file, guess.line, 0, lines[guess.line - 1])
        hint = f"{guess.remedy}. For a new game, name another file with --log"
        raise error(f"this game cannot go on: {guess.message}", place, hint)


def _log_text(design: Design, log: Log, lines: Sequence[str], typed: int) -> LogText:
    start = log.line - 1
    if typed > start:
        return LogText(design, typed="".join(f"{line}\n" for line in lines[start:typed]))
    end = min((line.number - 1 for line in (*log.body[:1], *log.notes[:1])), default=len(lines))
    return LogText(design, header=lines[start:end])


def _bots(log: Log, lines: Sequence[str]) -> list[str]:
    listed = (line for line in lines[log.line - 1 :] if line.startswith(BOTS))
    return split_names(next(listed, "").removeprefix(BOTS))
