"""Playing a script through, and noting what is wrong with it."""

from boardgen.base.wording import counted, listed
from boardgen.games.refereeing import Entry, Fault, Replay, UnreadableError
from boardgen.referee.lines import Line
from boardgen.referee.report import Finding, Report, Step
from boardgen.referee.script import Adoption, Result, Said

_MOST_ERRORS = 50


def finding_on(line: Line, fault: Fault) -> Finding:
    if fault.span:
        start, end = (line.start + offset for offset in fault.span)
    else:
        start = len(line.source) - len(line.source.lstrip())
        end = len(line.source[: line.start + len(line.text)].rstrip())
    rule, message, hints, _ = fault
    return Finding(line.number, "error", rule, message, hints, start + 1, end - start, line.source)


def play_through(
    script: list[tuple[Line, Said]], replay: Replay, report: Report, trace: bool
) -> None:
    """Fill in a report. After a line that cannot be read, only others like it are looked for."""
    findings = report.findings
    is_readable = True
    for line, said in script:
        try:
            if isinstance(said, UnreadableError):
                raise said
            if not is_readable:
                continue
            if isinstance(said, Entry):
                faults = replay.play(said)
                report.turns += said.seat is not None
            elif isinstance(said, Adoption):
                faults = _adopt(said, line, replay)
            else:
                faults = _check_result(said, replay, report.names)
        except UnreadableError as mistake:
            is_readable = False
            faults = [mistake.fault]
        if faults:
            findings += (finding_on(line, fault) for fault in faults)
        if trace and is_readable and not isinstance(said, Result):
            report.trace.append(Step(line.number, line.source, replay.position()))
    _conclude(report, replay, is_readable)


def _adopt(said: Adoption, line: Line, replay: Replay) -> list[Fault]:
    replay.unchecked["a figure is set, and taken on trust"].append(line.number)
    return [fault for figure in said.figures for fault in replay.adopt(said.seat, *figure)]


def _check_result(said: Result, replay: Replay, names: tuple[str, ...]) -> list[Fault]:
    if replay.could_end_with(said.winners):
        return []
    if not (outcome := replay.outcome()):
        fix = "Is a turn missing? A game that broke off has no `winner:` line."
        return [Fault("winner", "the game is not over", (replay.prospect(), fix))]
    winners = [names[seat] for seat in outcome.winners]
    message = f"the winner is {listed(winners)}" if winners else "this game was lost"
    if len(winners) > 1:
        message = f"the game is a tie between {listed(winners)}"
    fix = f"Write `winner: {', '.join(winners) or 'none'}`."
    return [Fault("winner", message, (replay.prospect(), fix))]


def _conclude(report: Report, replay: Replay, is_readable: bool) -> None:
    if excess := report.findings[_MOST_ERRORS:]:
        message = f"{counted(len(excess), 'more error')} not shown"
        report.findings[_MOST_ERRORS:] = [Finding(excess[0].line, "note", "unchecked", message)]
    report.played = replay.played()
    report.players = dict(zip(report.names, replay.standing(), strict=True))
    if not is_readable:
        report.verdict = "unreadable"
    elif any(finding.severity == "error" for finding in report.findings):
        report.verdict = "illegal"
    else:
        report.verdict = "consistent" if replay.unchecked else "verified"
        for what, lines in replay.unchecked.items():
            more = f" (here and on {counted(len(lines) - 1, 'more line')})" * (len(lines) > 1)
            report.findings.append(Finding(lines[0], "note", "unchecked", f"{what}{more}"))
