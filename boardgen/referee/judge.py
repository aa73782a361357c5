"""Judges one game: reads its header, finds the rules that it calls for, and replays its lines."""

from collections.abc import Sequence
from pathlib import Path

from boardgen.base.bundled import bundled_layouts
from boardgen.base.problems import InputError
from boardgen.design import Design, differences
from boardgen.interfaces.reading import Fault, UnreadableError
from boardgen.referee.game_logs import Log
from boardgen.referee.input.lines import LINE_TOO_LONG, TOO_LONG, Line
from boardgen.referee.notation.players import read_players
from boardgen.referee.notation.script import read_script
from boardgen.referee.replay import play_through
from boardgen.referee.report.game_report import Finding, Report, finding_on
from boardgen.referee.results import judge_result, result_line
from boardgen.referee.rule_sets import (
    RuleSet,
    RuleSetCache,
    UnknownGameError,
    Wanted,
    is_called,
    is_game_of,
    revision_in,
)
from boardgen.referee.search.logged_game import LoggedGame

_DIFFERENCES_SHOWN = 8
_HOW_TO_START = "Start with two lines such as `game: my-game` and `players: Ann, Bob`."


class _HeaderError(Exception):
    """A mistake that keeps a game from being replayed at all."""

    def __init__(self, line: Line, fault: Fault) -> None:
        self.finding = finding_on(line, fault)


def _refuse(line: Line, message: str, *hints: str) -> _HeaderError:
    return _HeaderError(line, Fault("syntax", message, hints))


class Judge:
    """Judges logs, each under the rules that it names or else all under one `layout`."""

    def __init__(
        self,
        layout: RuleSet | None,
        revisions: Sequence[Path],
        allowed: Sequence[Path],
        trace: bool,
        as_played: bool,
    ) -> None:
        self._layout, self._trace, self._as_played = layout, trace, as_played
        self._rule_sets = RuleSetCache(revisions, allowed, layout.design if layout else None)

    def judge(self, log: Log, file: str, folder: Path) -> Report:
        report = Report(file, log.line)
        report.notes = [(note.number, note.source[note.start :].strip()) for note in log.notes]
        try:
            wanted = _wanted(log, folder)
            report.game = next((n for n in bundled_layouts() if is_called(n, wanted.game)), None)
            rule_set = self._rule_set(log, wanted)
            report.game = rule_set.design.game_name
            is_rerun = self._is_rerun(wanted, rule_set.design)
            try:
                _replay(log, rule_set, report, self._trace or is_rerun, self._as_played)
            except InputError as mistake:
                raise self._failure(log, wanted, mistake) from None
        except _HeaderError as mistake:
            report.findings.append(mistake.finding)
            return report
        if is_rerun:
            self._compare(log, wanted, rule_set, report)
        report.findings.sort(key=lambda finding: finding.line)
        return report

    def _is_rerun(self, wanted: Wanted, design: Design) -> bool:
        """Whether a log is judged under other rules than those that its revision names."""
        if wanted.revision in ("", design.revision):
            return False
        old = self._rule_sets.find(wanted)
        return isinstance(old, InputError) or old.design.fingerprint != design.fingerprint

    def _failure(self, log: Log, wanted: Wanted, mistake: InputError) -> _HeaderError:
        if not self._layout:
            mistake = self._rule_sets.access(wanted).without_quotes(mistake)
        return _refuse(log.header["game"], "the rules fail in this game", *str(mistake).split("\n"))

    def _rule_set(self, log: Log, wanted: Wanted) -> RuleSet:
        named = "rules" if wanted.revision else "variant" if wanted.variant else "game"
        found = self._layout or self._rule_sets.find(wanted)
        if isinstance(found, InputError):
            first = found.problems[0]
            line = log.header["game" if isinstance(found, UnknownGameError) else named]
            if first.place:
                raise _refuse(line, "these rules cannot be read", *str(found).split("\n"))
            raise _refuse(line, first.message, *filter(None, [first.hint]))
        design = found.design
        if "game" in design.tree and not is_game_of(design, wanted.game):
            message = (
                f"this is a game of {wanted.game}, but {design.path} is for {design.game_name}"
            )
            raise _refuse(log.header["game"], message)
        return found

    def _compare(self, log: Log, wanted: Wanted, new: RuleSet, report: Report) -> None:
        """Note how the new rules differ from a log's own, and where the game first differs."""
        if report.verdict == "illegal":
            del report.findings[[f.severity for f in report.findings].index("error") + 1 :]
        line, old = log.header["rules"].number, self._rule_sets.find(wanted)
        message = f"played under revision {wanted.revision}, judged under {new.design.revision}"
        if isinstance(old, InputError) or old.design.game_name != new.design.game_name:
            report.findings.append(Finding(line, "note", "revision", message))
        else:
            changes = list(map(str, differences(old.design, new.design)))
            hints = (*changes[:_DIFFERENCES_SHOWN], *["..."] * (len(changes) > _DIFFERENCES_SHOWN))
            report.findings.append(Finding(line, "note", "revision", message, hints))
            report.findings += _first_difference(log, old, report)
        if not self._trace:
            report.trace = []


def _first_difference(log: Log, old: RuleSet, report: Report) -> list[Finding]:
    """A note on the first line after which the position differs from that under the old rules."""
    then = Report(report.file, report.line)
    try:
        _replay(log, old, then, trace=True)
    except (_HeaderError, InputError):
        return []
    errors = [finding.line for finding in report.findings if finding.severity == "error"]
    for was, now in zip(then.trace, report.trace, strict=False):
        if errors and now.line >= errors[0]:
            break
        if was.position != now.position:
            hints = (f"then: {was.position}", f"now:  {now.position}")
            message = "the game first goes differently here"
            return [Finding(now.line, "note", "revision", message, hints, source=now.source)]
    return []


def _wanted(log: Log, folder: Path) -> Wanted:
    """The rules that a log's header asks for."""
    if bare := log.header_without_colon:
        raise _refuse(bare, "this header line has no colon", _HOW_TO_START)
    first = min([*log.header.values(), *log.body[:1]], key=lambda line: line.number)
    if first.label == TOO_LONG:
        raise _refuse(first, LINE_TOO_LONG)
    if "game" not in log.header:
        why = "A header line after a turn starts a new game, which needs `game:` and `players:`."
        title = f"{_HOW_TO_START} A title above them must have no colon."
        raise _refuse(first, "this game has no `game:` line", why if log.header else title)
    variant, rules = log.header.get("variant"), log.header.get("rules")
    revision = revision_in(rules.text) if rules else ""
    return Wanted(log.header["game"].typed, folder, variant.typed if variant else "", revision)


def _replay(
    log: Log, rule_set: RuleSet, report: Report, trace: bool, as_played: bool = False
) -> None:
    """Play a log's lines under these rules, and write what is found into the report."""
    design, notation = rule_set
    report.design = design
    if log.repeated:
        line = log.repeated[0]
        raise _refuse(line, f"this game has a `{line.label}:` line already", "Keep one of them.")
    if log.is_cut_short:
        raise _refuse(log.body[-1], f"this game is over the limit of {len(log.body):,} lines")
    players = log.header.get("players")
    if result := result_line(log.body, players):
        judge_result(notation, log.body, result, players, report)
        return
    if not notation:
        hint = "Add `play:` to it, or record just the scores, as in `result: Ann 104, Bob 87`."
        message = f"{design.path} has no rules of play to judge turns by"
        raise _refuse(log.header["game"], message, hint)
    if not players:
        hint = "Add `players: Ann, Bob`, in seat order."
        raise _refuse(log.header["game"], "this game has no `players:` line", hint)
    try:
        names = read_players(players, log.body, notation)
        notation.check_players(len(names.names))
    except UnreadableError as mistake:
        raise _HeaderError(players, mistake.fault) from None
    report.names = names.names
    if len(names.names) not in (seats := notation.game.seats):
        message = f"the game is meant for {seats[0]} to {seats[-1]} players"
        report.findings.append(Finding(players.number, "note", "players", message))
    logged_game = LoggedGame(notation.game, notation, names.names, as_played)
    play_through(logged_game, read_script(log.body, names, notation), players, report, trace)
