"""Counting the games in logs, and the rules that their players broke."""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from boardgen.lab.measures.measurer import Measurer
from boardgen.lab.measures.unknowns import Unknowns
from boardgen.lab.runs.comparison import ComparedSummary, Comparison
from boardgen.lab.runs.simulation import Experiment
from boardgen.lab.statistics.changes import changes_between
from boardgen.lab.statistics.summary import summarise
from boardgen.lab.statistics.tally import Tally
from boardgen.referee.report.game_report import Report


class BrokenRule(NamedTuple):
    """A rule, how often it was broken, and the first place where."""

    game: str
    rule: str
    games: int
    times: int
    place: str
    message: str


@dataclass
class Refereeing:
    """What the referee made of the logs."""

    verdicts: Counter[str] = field(default_factory=Counter)
    first_unreadable: str = ""
    as_played: bool = False
    left_out: Counter[str] = field(default_factory=Counter)
    """The verdicts of the games that are in no figure."""
    with_gaps: int = 0
    """How many of the counted games have turns that are not written in full."""
    notes: list[tuple[str, str]] = field(default_factory=list)
    """The place and the text of each `note:` line."""
    _broken: dict[tuple[str, str], BrokenRule] = field(default_factory=dict)

    def add(self, report: Report) -> None:
        self.verdicts[report.verdict] += 1
        self.notes += [(f"{report.file}:{line}", text) for line, text in report.notes]
        errors = [finding for finding in report.findings if finding.severity == "error"]
        if report.verdict == "unreadable" and errors and not self.first_unreadable:
            first = next((each for each in errors if each.rule == "syntax"), errors[0])
            self.first_unreadable = f"{report.file}:{first.line}: {first.message}"
        if report.verdict != "illegal":
            return
        for rule, times in Counter(finding.rule for finding in errors).items():
            first = next(finding for finding in errors if finding.rule == rule)
            key = (report.game or "", rule)
            new = BrokenRule(*key, 0, 0, f"{report.file}:{first.line}", first.message)
            old = self._broken.get(key, new)
            self._broken[key] = old._replace(games=old.games + 1, times=old.times + times)

    @property
    def broken(self) -> list[BrokenRule]:
        """The broken rules, with the most often broken first."""
        return sorted(self._broken.values(), key=lambda rule: (-rule.games, -rule.times, rule))


class RecordedGroup(NamedTuple):
    """The counted games of one rules revision and number of players."""

    measurer: Measurer
    tally: Tally


def count_logs(
    reports: Iterable[Report], advance: Callable[[], None], as_played: bool = False
) -> tuple[list[RecordedGroup], Refereeing]:
    """Tally the games by rules and number of players. With `as_played`, illegal ones count too."""
    counted = ("verified", "consistent", *["illegal"] * as_played)
    groups: dict[tuple[str, str, int], RecordedGroup] = {}
    refereeing = Refereeing(as_played=as_played)
    for report in reports:
        advance()
        refereeing.add(report)
        design, played = report.design, report.played
        if design and played and report.verdict in counted:
            key = (design.game_name, design.fingerprint, played.players)
            if key not in groups:
                groups[key] = RecordedGroup(Measurer(design, played.players), Tally(played.players))
            may_be_over = not (report.finished or report.knows_whether_over)
            after_turns = [source.unknown for source in report.sources]
            unknowns = Unknowns(report.unknown, after_turns, may_be_over)
            groups[key].tally.add(groups[key].measurer, [played], unknowns=unknowns)
            refereeing.with_gaps += any(turn.is_guessed for turn in played.turns)
        else:
            refereeing.left_out[report.verdict] += 1
    return [groups[key] for key in sorted(groups)], refereeing


def beside_simulation(group: RecordedGroup, experiment: Experiment | None) -> Comparison:
    """Compare a group with bots' games. Those come first, so a change is how people differ."""
    recorded, design = summarise(*group), group.measurer.design
    if not experiment or not design.play or recorded.players not in design.play.seats:
        return [ComparedSummary("recorded", recorded, source="stats")]
    simulated = replace(experiment, players=recorded.players).run(design)
    changes = changes_between(simulated, recorded)
    return [
        ComparedSummary("simulated", simulated, source="stats"),
        ComparedSummary("recorded", recorded, (), changes, "stats"),
    ]
