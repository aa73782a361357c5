"""Finding out whether the last game of a log can go on, and under which rules."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from boardgen.base.problems import Place, error
from boardgen.design import Design, play_of
from boardgen.design.revisions import saved_revisions
from boardgen.referee.game_logs import Log, split_games
from boardgen.referee.input.lines import text_lines
from boardgen.referee.input.sheets import looks_like_a_sheet
from boardgen.referee.judge import Judge
from boardgen.referee.notation.continued_turns import goes_on
from boardgen.referee.notation.names import split_names
from boardgen.referee.report.game_report import Report
from boardgen.referee.results import result_line
from boardgen.referee.rule_sets import is_game_of, revision_in, rule_set_of
from boardgen.web.play.bookmark import ResumePoint
from boardgen.web.play.guesses import first_guess
from boardgen.web.play.loaded_layout import LoadedLayout
from boardgen.web.play.log_text import BOTS, LogText
from boardgen.web.play.match import Match, Participant, TableNote
from boardgen.web.play.rebuilt_match import rebuilt_match

NOT_A_SHEET = "the page keeps its log as text, not as a sheet"
_LEFT_ALONE = "the file is left as it is; for a new game, name another with --log"
_SAMPLE_LINES = 50


class SavedGame(NamedTuple):
    loaded: LoadedLayout
    text: LogText
    match: Match
    notes: list[TableNote]
    own_text: str
    """The end of the file, as far as the page wrote it and may write it again."""
    bookmark: ResumePoint | None
    lacks_revision: bool
    """The log names no revision, and `validate` would take other rules than the page does."""

    @property
    def is_empty(self) -> bool:
        return self.text.is_empty(self.match, self.notes)


def last_game(
    path: Path, text: str, loaded: LoadedLayout, bookmark: ResumePoint | None
) -> tuple[int, SavedGame | None]:
    """How many games the file has, and the last unless it has ended.

    Raises InputError if the file is no log of this game, or if its last game cannot go on.
    """
    lines = text.removesuffix("\n").split("\n")
    games, log = _last_log(path, lines, loaded.design)
    has_winner = any(line.label == "winner" for line in log.body)
    if has_winner or result_line(log.body, log.header.get("players")):
        return games, None
    bookmark = bookmark if bookmark and bookmark.game == games else None
    allowed = loaded.design.files.allowed
    report = _judged(log, path, _known_rules(log, path, loaded.design, bookmark), allowed)
    if report.finished:
        return games, None
    _check_facts(report, log, lines)
    assert report.design
    typed = _typed_lines(log, lines, bookmark)
    log_text = _log_text(report.design, log, lines, typed)
    loaded = loaded.under(report.design)
    seats = tuple(Participant(name, name in _bots(log, lines)) for name in report.names)
    match, notes = rebuilt_match(Match(loaded.game, seats), log, report, log_text, typed)
    own_text = "".join(f"{line}\n" for line in lines[typed:])
    lacks_revision = False
    if "rules" not in log.header:
        found = _judged(replace(log, body=[]), path, None, allowed).design
        lacks_revision = not found or found.fingerprint != report.design.fingerprint
    return games, SavedGame(loaded, log_text, match, notes, own_text, bookmark, lacks_revision)


def first_error(text: str, design: Design) -> str:
    """What `validate` would hold against the log of one game; empty if nothing."""
    report = _judged(next(split_games(text_lines(text.split("\n")))), Path(), design)
    return next((each.message for each in report.findings if each.severity == "error"), "")


def _last_log(path: Path, lines: Sequence[str], design: Design) -> tuple[int, Log]:
    if looks_like_a_sheet(list(lines[:_SAMPLE_LINES])):
        raise error(NOT_A_SHEET, Place(str(path)), _LEFT_ALONE)
    logs = list(split_games(text_lines(lines)))
    for log in logs or [Log(1)]:
        if "game" not in log.header or not is_game_of(design, log.header["game"].typed):
            message = f"this is not a log of {design.game_name}"
            raise error(message, Place(str(path), log.line), _LEFT_ALONE)
    return len(logs), logs[-1]


def _known_rules(
    log: Log, path: Path, current: Design, bookmark: ResumePoint | None
) -> Design | None:
    """The rules that the game began with; None if the referee has to look for them."""
    if stated := log.header.get("rules"):
        return current if revision_in(stated.typed) == current.revision else None
    if bookmark and bookmark.revision != current.revision:
        saved = saved_revisions(bookmark.revision, [path.resolve().parent])
        return next((each for each in saved if each.game_name == current.game_name), current)
    return current if bookmark or "variant" not in log.header else None


def _judged(log: Log, path: Path, design: Design | None, allowed: Sequence[Path] = ()) -> Report:
    rule_set = rule_set_of(design) if design else None
    judge = Judge(rule_set, [path.resolve().parent], allowed, trace=False, as_played=False)
    return judge.judge(log, str(path), path.parent)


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


def _typed_lines(log: Log, lines: Sequence[str], bookmark: ResumePoint | None) -> int:
    """How many lines of the file must stay as they are. The rest of a typed turn is among them."""
    typed = len(lines) - (bookmark.own_lines if bookmark else 0)
    return max(log.line - 1, typed, *(line.number for line in log.body if goes_on(line)))


def _log_text(design: Design, log: Log, lines: Sequence[str], typed: int) -> LogText:
    start = log.line - 1
    if typed > start:
        return LogText(design, typed="".join(f"{line}\n" for line in lines[start:typed]))
    end = min((line.number - 1 for line in (*log.body[:1], *log.notes[:1])), default=len(lines))
    return LogText(design, header=lines[start:end])


def _bots(log: Log, lines: Sequence[str]) -> list[str]:
    listed = (line for line in lines[log.line - 1 :] if line.startswith(BOTS))
    return split_names(next(listed, "").removeprefix(BOTS))
