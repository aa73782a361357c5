"""Finds the unfinished game in a log file, and on disk the rules under which it began."""

from dataclasses import replace
from pathlib import Path

from boardgen.design import Design
from boardgen.design.revisions import saved_revisions
from boardgen.referee.game_logs import Log
from boardgen.referee.judge import Judge
from boardgen.referee.report.game_report import Report
from boardgen.referee.rule_sets import revision_in, rule_set_of
from boardgen.table.loaded_layout import LoadedLayout
from boardgen.table.logs.saved_game import SavedGame, saved_game
from boardgen.web.play.bookmark import ResumePoint


def unfinished_game(
    path: Path, text: str, log: Log, loaded: LoadedLayout, bookmark: ResumePoint | None
) -> SavedGame | None:
    """The game of `log`, the last in the file's text. Raises InputError if it cannot go on."""

    def judged(log: Log, design: Design | None) -> Report:
        rule_set, allowed = rule_set_of(design) if design else None, loaded.design.files.allowed
        judge = Judge(rule_set, [path.resolve().parent], allowed, trace=False, as_played=False)
        return judge.judge(log, str(path), path.parent)

    report = judged(log, _known_rules(log, path, loaded.design, bookmark))
    saved = saved_game(text, log, report, loaded, bookmark.own_lines if bookmark else 0)
    if not saved or "rules" in log.header:
        return saved
    found = judged(replace(log, body=[]), None).design
    is_found = found and found.fingerprint == saved.loaded.design.fingerprint
    return saved._replace(lacks_revision=not is_found)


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
