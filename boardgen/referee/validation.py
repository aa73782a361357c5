"""The referee's entry point: it judges every game in some logs, one at a time."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from boardgen.base.arguments import one_or_several
from boardgen.base.files.text_encoding import codec_named
from boardgen.base.files.user_files import unreadable
from boardgen.base.problems import InputError, Place
from boardgen.design import Design, load_design
from boardgen.referee.game_logs import split_games
from boardgen.referee.input.log_access import LogAccess
from boardgen.referee.input.sources import logs_in, name_of, sources_in
from boardgen.referee.judge import Judge
from boardgen.referee.report.game_report import Finding, Report
from boardgen.referee.rule_sets import rule_set_of


def validate(
    *logs: str | Path,
    layout: str | Path | Design | None = None,
    revisions: Iterable[str | Path] = (),
    trace: bool = False,
    encoding: str | None = None,
    as_played: bool = False,
    allow: Iterable[str | Path] = (),
) -> Iterator[Report]:
    """Yield a report on each game in some files or folders; "-" is standard input.

    `layout` overrides the rules that the logs ask for, and `revisions` are more folders in
    which to look for those. `encoding` says how text files were saved. With `as_played`, a game
    with slips is followed by the table's own figures and winner. `allow` are folders that
    the logs and their layouts may use beside their own.
    A missing path or a faulty `layout` raises InputError at once.
    Whatever is wrong inside a file comes as a report with the verdict "unreadable".
    """
    codec = None if encoding is None else codec_named(encoding, Place("--encoding"))
    allowed, saved = (list(map(Path, one_or_several(each))) for each in (allow, revisions))
    design = load_design(layout, (), allowed) if isinstance(layout, str | Path) else layout
    rule_set = rule_set_of(design) if design else None
    judge = Judge(rule_set, saved, allowed, trace, as_played)
    files = {path: logs_in(path) for path in map(Path, logs)}
    return (
        report
        for path, found in files.items()
        for report in _judge_all(path, found, judge, codec, allowed)
    )


def _judge_all(
    path: Path, files: list[Path], judge: Judge, codec: str | None, allowed: list[Path]
) -> Iterator[Report]:
    """Judge a file or a folder. A folder may hold other text, but must have a game somewhere."""
    is_empty, is_named = True, files == [path]
    access = LogAccess(path.parent if is_named else path, allowed)
    for file in files:
        reports = _judge_file(file, judge, codec)
        if file.is_file() and not access.permits(file):
            refusal = access.refusal(file, "the file that this links to")
            reports = _while_games(reports if is_named else (), _refusal(str(file), refusal))
        for report in reports:
            is_empty = False
            yield report
    if is_empty:
        hint = "A log starts with `game:` and `players:` lines."
        finding = Finding(1, "error", "syntax", "there is no game here", (hint,))
        yield Report(name_of(path), 1, findings=[finding])


def _while_games(reports: Iterable[Report], refusal: Report) -> Iterator[Report]:
    """Pass on the reports from a link's target only if it is a log, so nothing else is quoted."""
    is_log = False
    for report in reports:
        if not (is_log := is_log or bool(report.game)):
            break
        yield report
    if not is_log:
        yield refusal


def _judge_file(path: Path, judge: Judge, codec: str | None) -> Iterator[Report]:
    name, folder = name_of(path), path.parent
    try:
        for name, lines, is_sheet in sources_in(path, codec):
            for log in split_games(lines):
                report = judge.judge(log, name, folder)
                report.is_sheet = is_sheet
                yield report
    except OSError as cause:
        yield _refusal(name, unreadable(path, cause))
    except InputError as mistake:
        yield _refusal(name, mistake)


def _refusal(name: str, mistake: InputError) -> Report:
    problem = mistake.problems[0]
    line = (problem.place and problem.place.line) or 1
    hints = (problem.hint,) if problem.hint else ()
    return Report(name, line, findings=[Finding(line, "error", "syntax", problem.message, hints)])
