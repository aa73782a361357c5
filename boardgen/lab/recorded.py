"""Figures from logs, and the rules that their players broke."""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from boardgen.design import Design, game_of
from boardgen.games.studying import Study
from boardgen.lab.comparison import Column, Comparison, changes_between
from boardgen.lab.simulation import Trial
from boardgen.lab.summary import summarise
from boardgen.lab.tally import Tally
from boardgen.referee import Report


class Broken(NamedTuple):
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
    _broken: dict[tuple[str, str], Broken] = field(default_factory=dict)

    def add(self, report: Report) -> None:
        self.verdicts[report.verdict] += 1
        errors = [finding for finding in report.findings if finding.severity == "error"]
        if report.verdict == "unreadable" and errors and not self.first_unreadable:
            first = next((each for each in errors if each.rule == "syntax"), errors[0])
            self.first_unreadable = f"{report.file}:{first.line}: {first.message}"
        if report.verdict != "illegal":
            return
        for rule, times in Counter(finding.rule for finding in errors).items():
            first = next(finding for finding in errors if finding.rule == rule)
            key = (report.game or "", rule)
            new = Broken(*key, 0, 0, f"{report.file}:{first.line}", first.message)
            old = self._broken.get(key, new)
            self._broken[key] = old._replace(games=old.games + 1, times=old.times + times)

    @property
    def broken(self) -> list[Broken]:
        """The most often broken first."""
        return sorted(self._broken.values(), key=lambda rule: (-rule.games, -rule.times, rule))


class Group(NamedTuple):
    """The legal games of one rules revision and number of players."""

    design: Design
    study: Study
    tally: Tally


def gather(
    reports: Iterable[Report], advance: Callable[[], None]
) -> tuple[list[Group], Refereeing]:
    groups: dict[tuple[str, str, int], Group] = {}
    refereeing = Refereeing()
    for report in reports:
        advance()
        refereeing.add(report)
        design, played = report.design, report.played
        if design and played and report.verdict in ("verified", "consistent"):
            game = game_of(design)
            key = (game.name, design.revision, played.players)
            if key not in groups:
                study = game.study(design.rules, played.players)
                groups[key] = Group(design, study, Tally(played.players))
            groups[key].tally.add(groups[key].study, played)
    return [groups[key] for key in sorted(groups)], refereeing


def beside_simulation(group: Group, trial: Trial | None) -> Comparison:
    """The simulated games come first, so that changes read as how people differ from bots."""
    recorded, design = summarise(*group), group.design
    if not trial or recorded.players not in game_of(design).seats(design.rules):
        return [Column("recorded", recorded)]
    simulated = replace(trial, players=recorded.players).run(design)
    changes = changes_between(simulated, recorded)
    return [Column("simulated", simulated), Column("recorded", recorded, (), changes)]
