"""Plays a log through, and fills in the report with what is wrong with it."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from boardgen.base import limits
from boardgen.base.message_words import counted
from boardgen.engine import Played
from boardgen.engine.bounds.work import Work
from boardgen.engine.state import END
from boardgen.interfaces.reading import Fault
from boardgen.referee.input.lines import Line
from boardgen.referee.inquiry import Undecided, in_full, inquire
from boardgen.referee.notation.script import Script, ScriptLine
from boardgen.referee.report.final_figures import (
    knows_whether_over,
    last_known,
    outcome_of,
    standing,
)
from boardgen.referee.report.game_report import Finding, Report, Verdict, finding_on
from boardgen.referee.report.trace import trace_of
from boardgen.referee.report.turnless import worded_for
from boardgen.referee.report.turns import turns_of, turns_told
from boardgen.referee.search.line_search import past_unwritten
from boardgen.referee.search.log_search import LineError, LogSearch, SearchResult
from boardgen.referee.search.logged_game import LoggedGame
from boardgen.referee.search.positions import Position
from boardgen.referee.search.repairs import Repairer
from boardgen.referee.search.seat_order import wrong_seat_order
from boardgen.referee.search.statements import with_both_readings
from boardgen.referee.search.switches import switch_hints

_MOST_ERRORS = 50


class _Replay(NamedTuple):
    last: Position
    errors: list[Finding]
    stop: Sequence[Finding] = ()
    """If the referee gave up: the line at which it did, and the first that may hold a slip."""


def play_through(
    logged_game: LoggedGame, script: Script, players: Line, report: Report, trace: bool
) -> None:
    """Fill in a report. After a line that cannot be read, only others like it are looked for."""
    last, errors, stop = _replayed(logged_game, script.said, players)
    errors += (finding_on(line, mistake.fault) for line, mistake in script.unreadable)
    path = list(last.back())[::-1]
    notes = _notes(path)
    report.verdict = _verdict(errors, notes, stop)
    if excess := errors[_MOST_ERRORS:]:
        message = f"{counted(len(excess), 'more error')} not shown"
        errors[_MOST_ERRORS:] = [Finding(excess[0].line, "note", "unchecked", message)]
    report.findings += (worded_for(logged_game.game, each) for each in errors or stop or notes)
    report.turns = turns_told(logged_game, path, script.said)
    report.players = standing(logged_game, path)
    report.last_known = last_known(logged_game, last)
    report.knows_whether_over = knows_whether_over(logged_game, last)
    turns, report.sources, report.chosen_ahead = turns_of(logged_game, path)
    state = turns[-1].after if report.chosen_ahead else last.state
    broken = {error.rule for error in errors}
    outcome = None if stop else outcome_of(logged_game, path, script.said, broken)
    report.played = Played(len(logged_game.names), turns, state, outcome)
    report.unknown = last.open
    if trace:
        report.trace = trace_of(logged_game, path, script.said)


def _replayed(logged_game: LoggedGame, script: Sequence[ScriptLine], players: Line) -> _Replay:
    errors = list[Finding]()
    try:
        answer = inquire(logged_game, script)
        if isinstance(answer, Undecided):
            stop = [_undecided(script[answer.run.stopped_at])]
            stop += _as_written(logged_game, script, answer.as_written)
            return _Replay(answer.run.position, [], stop)
        last = _past_errors(logged_game, script, answer, players, errors)
        return _Replay(last if errors else with_both_readings(logged_game, script, last), errors)
    except LineError as mistake:
        return _Replay(mistake.position, [*errors, finding_on(mistake.said.source, mistake.fault)])


def _undecided(said: ScriptLine) -> Finding:
    message = "no legal game was found that fits up to here, nor a proof that there is none"
    hint = "Check this line. If it is right, write more of it, or of the lines before it."
    return finding_on(said.source, Fault("undecided", message, (hint,)))._replace(severity="note")


def _as_written(
    logged_game: LoggedGame, script: Sequence[ScriptLine], run: SearchResult | None
) -> list[Finding]:
    """A note on the first line that is wrong if the log leaves out only what it marks."""
    if not (run and run.miss):
        return []
    fault, source = run.miss.fault, run.miss.source or script[run.stopped_at].source
    mend = Repairer(logged_game, script, run, Work(limits.LOG_REPAIR_EVENTS)).best().hint
    message = f"if nothing is left out, the log first goes wrong here: {fault.message}"
    hints = (*fault.hints, *filter(None, [mend]))
    note = finding_on(source, fault._replace(rule="as-written", message=message, hints=hints))
    return [note._replace(severity="note")]


def _past_errors(
    logged_game: LoggedGame,
    script: Sequence[ScriptLine],
    run: SearchResult,
    players: Line,
    errors: list[Finding],
) -> Position:
    """Recover from each error in turn, add it to `errors`, and return the last position."""
    effort, repair_effort = Work(limits.LOG_EVENTS), Work(limits.LOG_REPAIR_EVENTS)
    if run.miss and not logged_game.is_plain:
        run = _first_slip(logged_game, script, run, repair_effort)
    while run.miss:
        fault, said = run.miss.fault, script[run.stopped_at]
        is_order = fault.rule == "turn-order"
        if not errors and is_order and (seating := wrong_seat_order(logged_game, script, effort)):
            errors.append(finding_on(players, seating))
            return logged_game.start()
        repairer = Repairer(logged_game, script, run, repair_effort)
        source = run.miss.source or said.source
        if errors and errors[-1].line == source.number:
            # One forgotten penalty can make several figures wrong.
            is_miscount = run.miss.miscount and not logged_game.is_plain
            position, script, index, _ = repairer.best() if is_miscount else repairer.in_doubt()
        else:
            is_later = errors or is_order
            switches = [] if is_later else switch_hints(logged_game, script[: run.stopped_at + 1])
            position, script, index, hint = repairer.best()
            hints = (*fault.hints, *filter(None, [hint]), *switches)
            errors.append(finding_on(source, fault._replace(hints=hints)))
        run = LogSearch(logged_game, script, effort).run(position, index, len(script))
    return _at_the_end(logged_game, run.position)


def _first_slip(
    logged_game: LoggedGame, script: Sequence[ScriptLine], run: SearchResult, effort: Work
) -> SearchResult:
    """Go back to a misplaced line that was taken for one after a gap, and showed only later."""
    full = in_full(logged_game, script)
    if not full.miss or full.stopped_at > run.stopped_at:
        return run
    return full if Repairer(logged_game, script, full, effort).is_one_slip() else run


def _at_the_end(logged_game: LoggedGame, last: Position) -> Position:
    """Play on to the end of the game, if that needs nothing more to be written down."""
    if not logged_game.is_plain:  # The script's last line has done that.
        return last
    state, turns = past_unwritten(logged_game, last.state)
    return last.following(state, 0, turns) if turns and state.step == END else last


def _verdict(
    errors: Sequence[Finding], notes: Sequence[Finding], stop: Sequence[Finding]
) -> Verdict:
    if errors:
        return "unreadable" if any(error.rule == "syntax" for error in errors) else "illegal"
    return "undecided" if stop else "consistent" if notes else "verified"


def _notes(path: Sequence[Position]) -> list[Finding]:
    unchecked = defaultdict(list)
    for position in path:
        for note in position.notes:
            unchecked[note].append(position.line)
    findings = []
    for what, (line, *others) in unchecked.items():
        more = f" (here and on {counted(len(others), 'more line')})" if others else ""
        findings.append(Finding(line, "note", "unchecked", what + more))
    return findings
