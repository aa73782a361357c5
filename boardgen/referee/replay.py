"""Playing a log through, and noting what is wrong with it."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace

from boardgen.base import limits
from boardgen.base.wording import counted
from boardgen.engine import Outcome, Played
from boardgen.engine.states import END
from boardgen.games.notation import Fault, UnreadableError
from boardgen.referee.line_search import LineSearch, Sitting
from boardgen.referee.lines import Line
from boardgen.referee.log_search import LogSearch, Run
from boardgen.referee.positions import Position, names_of
from boardgen.referee.repairs import Repairer
from boardgen.referee.report import Finding, Report, Step
from boardgen.referee.script import Entry, Gap, Script, ScriptLine, Winners
from boardgen.referee.standing import position_text, standing, unknown_figures
from boardgen.referee.switches import switch_hints
from boardgen.referee.turn_search import Effort

_MOST_ERRORS = 50


def finding_on(line: Line, fault: Fault) -> Finding:
    if fault.span:
        start, end = (line.start + offset for offset in fault.span)
    else:
        start = len(line.source) - len(line.source.lstrip())
        end = len(line.source[: line.start + len(line.text)].rstrip())
    return Finding(
        line.number,
        "error",
        fault.rule,
        fault.message,
        fault.hints,
        start + 1,
        end - start,
        line.source,
    )


def play_through(
    sitting: Sitting, script: Script, players: Line, report: Report, trace: bool
) -> None:
    """Fill in a report. After a line that cannot be read, only others like it are looked for."""
    replay = _Replay(sitting, script, players)
    position = replay.run()
    findings = [
        *replay.errors,
        *(finding_on(line, mistake.fault) for line, mistake in replay.unreadable),
    ]
    if excess := findings[_MOST_ERRORS:]:
        message = f"{counted(len(excess), 'more error')} not shown"
        findings[_MOST_ERRORS:] = [Finding(excess[0].line, "note", "unchecked", message)]
    path = list(position.back())[::-1]
    notes = _notes(path)
    report.verdict = (
        "unreadable"
        if replay.unreadable
        else "illegal"
        if findings
        else "consistent"
        if notes
        else "verified"
    )
    report.findings += findings or notes
    report.turns = sum(isinstance(said, Entry) and said.seat is not None for said in script.said)
    report.players = standing(sitting, path)
    turns = [turn for each in path for turn in each.turns]
    report.played = Played(
        len(sitting.names),
        turns,
        position.state,
        _outcome(sitting, path, script.said, bool(findings)),
    )
    if trace:
        sources = {
            said.line: said.source.source for said in script.said if not isinstance(said, Winners)
        }
        report.trace = [
            Step(each.line, sources[each.line], position_text(sitting, each))
            for each in path
            if each.line in sources
        ]


class _Replay:
    def __init__(self, sitting: Sitting, script: Script, players: Line) -> None:
        self._sitting, self._said, self._players = sitting, script.said, players
        self.unreadable = list(script.unreadable)
        self.errors: list[Finding] = []
        self._effort = Effort(limits.LOG_EVENTS)
        self._repair_effort = Effort(limits.LOG_REPAIR_EVENTS)

    def run(self) -> Position:
        sitting, script, index = self._sitting, self._said, 0
        position = start = Position(sitting.game.start(len(sitting.names)))
        while True:
            search = LogSearch(sitting, script, self._effort)
            try:
                run = search.run(position, index, len(script))
            except UnreadableError as mistake:
                self.unreadable.insert(0, (script[search.index].source, mistake))
                return search.position or position
            if not run.miss:
                return LineSearch(sitting, Gap(self._players), self._effort).at_the_end(
                    run.position
                )
            fault = run.miss.fault
            if not self.errors and (reseated := self._reseated(start, run)):
                return reseated
            repairer = Repairer(sitting, script, run, self._repair_effort)
            if self.errors and self.errors[-1].line == script[run.stopped_at].line:
                position, script, index, _ = repairer.in_doubt()
                continue
            repair = repairer.best()
            hints = [*fault.hints, *filter(None, [repair.hint])]
            if not self.errors and fault.rule not in ("turn-order", "syntax"):
                hints += switch_hints(sitting, script[: run.stopped_at + 1])
            self.errors.append(
                finding_on(script[run.stopped_at].source, fault._replace(hints=tuple(hints)))
            )
            position, script, index, _ = repair

    def _reseated(self, start: Position, run: Run) -> Position | None:
        """If the turns fit another seat order throughout, the slip is in the `players:` line."""
        assert run.miss
        sitting = self._sitting
        turns = [
            said.seat for said in self._said if isinstance(said, Entry) and said.seat is not None
        ]
        order = list(dict.fromkeys(turns))
        count = len(sitting.names)
        if (
            run.miss.fault.rule != "turn-order"
            or len(order) < count
            or len(turns) < 3 * count
            or order == sorted(order)
        ):
            return None
        script = [_reseat(said, order) for said in self._said]
        try:
            other = LogSearch(sitting, script, self._effort).run(start, 0, len(script))
        except UnreadableError:
            return None
        if other.miss:
            return None
        seated = ", ".join(sitting.names[seat] for seat in order)
        fix = f"Write `players: {seated}`, starting with the first player."
        self.errors.append(
            finding_on(
                self._players, Fault("turn-order", "the players are not in seat order", (fix,))
            )
        )
        return start


def _reseat(said: ScriptLine, order: list[int]) -> ScriptLine:
    if isinstance(said, Winners):
        return replace(said, seats=tuple(sorted(map(order.index, said.seats))))
    return (
        said
        if isinstance(said, Gap) or said.seat is None
        else replace(said, seat=order.index(said.seat))
    )


def _notes(path: Sequence[Position]) -> list[Finding]:
    unchecked: Mapping[str, list[int]] = defaultdict(list)
    for position in path:
        for note in position.notes:
            unchecked[note].append(position.line)
    return [
        Finding(
            lines[0],
            "note",
            "unchecked",
            what + f" (here and on {counted(len(lines) - 1, 'more line')})" * (len(lines) > 1),
        )
        for what, lines in unchecked.items()
    ]


def _outcome(
    sitting: Sitting, path: Sequence[Position], script: Sequence[ScriptLine], is_illegal: bool
) -> Outcome | None:
    """An end that only the referee's guesses reach is not reported; one that the log states is."""
    game, last = sitting.game, path[-1]
    outcome = game.outcome(last.state)
    stated = next((said for said in reversed(script) if isinstance(said, Winners)), None)
    if (
        stated
        and (sitting.as_played or not is_illegal)
        and not (outcome and outcome.winners == stated.seats)
    ):
        fitting = (
            each for each in game.rules.endings if (each.winner == "nobody") != bool(stated.seats)
        )
        return Outcome(
            stated.seats, outcome.ending if outcome else next(fitting, game.rules.endings[0]).name
        )
    if last.state.step == END and last.state.closing and not stated:
        when = game.rules.endings[last.state.closing.ending].when
        reads = (
            {
                *when.reads,
                *(game.rules.out.reads if game.rules.out and "in_play" in when.reads else ()),
            }
            if when
            else ()
        )
        if not names_of(game, reads, None, len(sitting.names)).isdisjoint(
            unknown_figures(game, path)
        ):
            return None
    return outcome
