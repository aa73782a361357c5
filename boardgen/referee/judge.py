"""Judging one game: its header, the rules that it calls for, and then its lines."""

import re
from collections.abc import Sequence
from pathlib import Path

from boardgen.base.problems import InputError
from boardgen.base.wording import guess
from boardgen.design import differences
from boardgen.games import GAMES
from boardgen.games.refereeing import Fault, UnreadableError
from boardgen.referee.game_logs import Log
from boardgen.referee.lines import LINE_TOO_LONG, TOO_LONG, Line
from boardgen.referee.players import read_players
from boardgen.referee.replay import finding_on, play_through
from boardgen.referee.report import Finding, Report
from boardgen.referee.rulebooks import Rulebook, RulebookCache, Wanted, revision_in
from boardgen.referee.script import read_script

_GAMES = {name.replace("-", ""): name for name in GAMES}
_DIFFERENCES_SHOWN = 8


class _HeaderError(Exception):
    def __init__(self, line: Line, fault: Fault) -> None:
        self.finding = finding_on(line, fault)


def _refuse(line: Line, message: str, *hints: str) -> _HeaderError:
    return _HeaderError(line, Fault("syntax", message, hints))


class Judge:
    def __init__(self, layout: Rulebook | None, revisions: Sequence[Path], trace: bool) -> None:
        self._layout, self._trace = layout, trace
        self._rulebooks = RulebookCache(revisions)

    def judge(self, log: Log, file: str, folder: Path) -> Report:
        report = Report(file, log.line)
        try:
            report.game = _game(log)
            wanted = _wanted(log, report.game, folder)
            rulebook = self._rulebook(log, wanted)
            is_rerun = bool(wanted.revision) and wanted.revision != rulebook.design.revision
            _replay(log, rulebook, report, self._trace or is_rerun)
        except _HeaderError as mistake:
            report.findings.append(mistake.finding)
            return report
        if is_rerun:
            self._compare(log, wanted, rulebook, report)
        report.findings.sort(key=lambda finding: finding.line)
        return report

    def _rulebook(self, log: Log, wanted: Wanted) -> Rulebook:
        named = "rules" if wanted.revision else "variant" if wanted.variant else "game"
        found = self._layout or self._rulebooks.find(wanted)
        if isinstance(found, InputError):
            first = found.problems[0]
            if first.place:
                raise _refuse(
                    log.header[named], "these rules cannot be read", *str(found).split("\n")
                )
            raise _refuse(log.header[named], first.message, *filter(None, [first.hint]))
        game = found.design.game
        if game and game.name != wanted.game:
            message = f"this is a game of {wanted.game}, but {found.design.path} is for {game.name}"
            raise _refuse(log.header["game"], message)
        return found

    def _compare(self, log: Log, wanted: Wanted, new: Rulebook, report: Report) -> None:
        """An old log under new rules: tell where the two first part, as the rest follows."""
        if report.verdict == "illegal":
            del report.findings[[f.severity for f in report.findings].index("error") + 1 :]
        line, old = log.header["rules"].number, self._rulebooks.find(wanted)
        message = f"played under revision {wanted.revision}, judged under {new.design.revision}"
        if isinstance(old, InputError) or old.design.game is not new.design.game:
            report.findings.append(Finding(line, "note", "revision", message))
        else:
            changes = list(map(str, differences(old.design, new.design)))
            hints = (*changes[:_DIFFERENCES_SHOWN], *["..."] * (len(changes) > _DIFFERENCES_SHOWN))
            report.findings.append(Finding(line, "note", "revision", message, hints))
            report.findings += _first_difference(log, old, report)
        if not self._trace:
            report.trace = []


def _first_difference(log: Log, old: Rulebook, report: Report) -> list[Finding]:
    then = Report(report.file, report.line)
    try:
        _replay(log, old, then, trace=True)
    except _HeaderError:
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


def _game(log: Log) -> str:
    if bare := log.header_without_colon:
        hint = f"Start with two lines such as `game: {GAMES[0]}` and `players: Ann, Bob`."
        raise _refuse(bare, "this header line has no colon", hint)
    first = min([*log.header.values(), *log.body[:1]], key=lambda line: line.number)
    if first.label == TOO_LONG:
        raise _refuse(first, LINE_TOO_LONG)
    if "game" not in log.header:
        why = "A header line after a turn starts a new game, which needs `game:` and `players:`."
        example = f"`game: {GAMES[0]}` and `players: Ann, Bob`"
        title = f"Start with two lines such as {example}. A title above them must have no colon."
        raise _refuse(first, "this game has no `game:` line", why if log.header else title)
    line = log.header["game"]
    if not (game := _GAMES.get(re.sub(r"[\s_-]", "", line.text))):
        raise _refuse(line, f'there is no game "{line.typed}"', guess(line.typed, GAMES))
    return game


def _wanted(log: Log, game: str, folder: Path) -> Wanted:
    variant, rules = (log.header.get(key) for key in ("variant", "rules"))
    return Wanted(
        game, folder, variant.typed if variant else "", revision_in(rules.text) if rules else ""
    )


def _replay(log: Log, rulebook: Rulebook, report: Report, trace: bool) -> None:
    design, notation = rulebook
    report.design = design
    if log.repeated:
        line = log.repeated[0]
        raise _refuse(line, f"this game has a `{line.label}:` line already", "Keep one of them.")
    if log.is_cut_short:
        raise _refuse(log.body[-1], f"this game is over the limit of {len(log.body):,} lines")
    if not (players := log.header.get("players")):
        hint = "Add `players: Ann, Bob`, in seat order."
        raise _refuse(log.header["game"], "this game has no `players:` line", hint)
    try:
        names = read_players(players, log.body, notation)
        replay = notation.replay(names.names)
    except UnreadableError as mistake:
        raise _HeaderError(players, mistake.fault) from None
    report.names = names.names
    if design.game and len(names.names) not in (seats := design.game.seats(design.rules)):
        message = f"the game is meant for {seats[0]} to {seats[-1]} players"
        report.findings.append(Finding(players.number, "note", "players", message))
    play_through(read_script(log.body, names, notation), replay, report, trace)
