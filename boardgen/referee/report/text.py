"""Writes reports as text for the terminal."""

from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from boardgen.base.bundled import LAYOUTS
from boardgen.base.message_words import counted, listed
from boardgen.base.problems import Place, excerpt, printable
from boardgen.engine import Phase
from boardgen.engine.language.values import shown
from boardgen.referee.report.game_report import Finding, Report, Verdict

_LEAVE_FIGURES_SURE = ("checkpoint", "winner")


def report_text(report: Report) -> str:
    lines = [*_trace(report)]
    for finding in report.findings:
        lines += _finding(report, finding)
    lines += _summary(report)
    return "\n".join(map(printable, lines))


def tally_text(verdicts: Counter[Verdict]) -> str:
    counts = ", ".join(f"{count} {verdict}" for verdict, count in verdicts.most_common())
    return f"{counted(verdicts.total(), 'game')}: {counts}"


def _trace(report: Report) -> Iterator[str]:
    for step in report.trace:
        yield f"{step.line:>5}  {step.source.strip()}"
        yield f"{'':>5}    = {step.position}"


def _finding(report: Report, finding: Finding) -> Iterator[str]:
    place = Place(report.file, finding.line, 0 if report.is_sheet else finding.column)
    label = "note: " if finding.severity == "note" else ""
    yield f"{place}: {label}{finding.message} [{finding.rule}]"
    if finding.source:
        yield from excerpt(finding.source, finding.column, finding.width)
    yield from (f"  {hint}" for hint in finding.hints)


def _summary(report: Report) -> Iterator[str]:
    head = f"{report.file}:{report.line}: {report.verdict}"
    if report.verdict == "unreadable":
        yield head
    else:
        yield f"{head}: {report.game}, {_length(report)}, {_result(report)}"
        yield from _standing(report)
        errors = (finding for finding in report.findings if finding.severity == "error")
        if report.players and any(error.rule not in _LEAVE_FIGURES_SURE for error in errors):
            yield "  these figures and this result assume the likeliest way to mend each error"
    if report.design:
        yield f"  rules {report.revision}, from {_origin(report.design.path)}"


def _length(report: Report) -> str:
    """The number of turns or, for a game that has none, of rounds."""
    game, state = report.design and report.design.play, report.played and report.played.state
    if not (game and state) or game.rules.steps_in(Phase.TURN):
        return counted(report.turns, "turn")
    is_known = (None, "round_number") not in report.unknown
    return counted(state.round_number, "round") if is_known else "rounds not known"


def _standing(report: Report) -> Iterator[str]:
    width = max(map(len, report.players), default=0)
    for name, figures in report.players.items():
        unknown = report.last_known.get(name, ())
        texts = (
            f"{key} not known (was {shown(value)})" if key in unknown else f"{key} {shown(value)}"
            for key, value in figures.items()
        )
        yield f"  {name:<{width}}  {', '.join(texts)}"


def _result(report: Report) -> str:
    if report.verdict == "undecided":
        stop = next(finding for finding in report.findings if finding.rule == "undecided")
        return f"stopped at line {stop.line}"
    if not report.finished:
        return "not finished" if report.knows_whether_over else "no result known"
    if len(report.winners) > 1:
        return f"a tie between {listed(report.winners)}"
    return f"won by {report.winners[0]}" if report.winners else "lost"


def _origin(path: Path) -> str:
    is_bundled = path.is_relative_to(LAYOUTS) and "revisions" not in path.parts
    return f"the bundled {path.stem}" if is_bundled else str(path)
