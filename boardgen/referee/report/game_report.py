"""What the referee says about one game."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from boardgen.design import Design
from boardgen.engine import Move, Played
from boardgen.interfaces.reading import Fault
from boardgen.referee.input.lines import Line
from boardgen.referee.search.positions import Name

Verdict = Literal["verified", "consistent", "undecided", "illegal", "unreadable"]


class Finding(NamedTuple):
    line: int
    severity: Literal["error", "note"]
    rule: str
    message: str
    hints: tuple[str, ...] = ()
    column: int = 0
    """Where in `source` the trouble starts, from 1; 0 for the line as a whole."""
    width: int = 1
    source: str = ""


def finding_on(line: Line, fault: Fault) -> Finding:
    """The error, pointing at the fault's part of the line or else at all of it."""
    if fault.span:
        start, end = (line.start + offset for offset in fault.span)
    else:
        start = len(line.source) - len(line.source.lstrip())
        end = len(line.source[: line.start + len(line.text)].rstrip())
    place = start + 1, end - start, line.source
    return Finding(line.number, "error", fault.rule, fault.message, fault.hints, *place)


class TraceStep(NamedTuple):
    """A line of a log, and the state after it."""

    line: int
    source: str
    position: str


class TurnSource(NamedTuple):
    """Where a turn of `Report.played` comes from."""

    line: int
    """The last line that tells of it; for a turn that needs no line, the next one."""
    unknown: frozenset[Name]
    """What the log leaves open after that line."""


@dataclass
class Report:
    file: str
    line: int
    game: str | None = None
    verdict: Verdict = "unreadable"
    findings: list[Finding] = field(default_factory=list)
    names: tuple[str, ...] = ()
    players: dict[str, dict[str, float]] = field(default_factory=dict)
    """Each player's figures at the end of the log."""
    last_known: dict[str, list[str]] = field(default_factory=dict)
    """For a player, the figures that the log leaves open. `players` has their last known values."""
    knows_whether_over: bool = True
    """False if the log leaves open whether a game that is not `finished` has ended."""
    turns: int = 0
    played: Played | None = None
    unknown: frozenset[Name] = frozenset()
    """What the log leaves open at its end. For each of these, `played` holds only a guess."""
    sources: list[TurnSource] = field(default_factory=list)
    """One for each turn of `played`."""
    chosen_ahead: list[tuple[int, Move]] = field(default_factory=list)
    """Seats and moves of a last `together` step that `played` lacks, as an earlier one is due."""
    design: Design | None = None
    """The rules that the game was judged under."""
    trace: list[TraceStep] = field(default_factory=list)
    notes: list[tuple[int, str]] = field(default_factory=list)
    """The line and the text of each `note:`."""
    is_sheet: bool = False
    """Whether the log is a spreadsheet. Its lines are then rows, and sources those rows as text."""

    @property
    def finished(self) -> bool:
        return bool(self.played and self.played.outcome)

    @property
    def winners(self) -> list[str]:
        outcome = self.played and self.played.outcome
        return [self.names[seat] for seat in outcome.winners] if outcome else []

    @property
    def revision(self) -> str | None:
        return self.design.revision if self.design else None

    def as_json(self) -> dict[str, object]:
        findings = [
            {
                "line": finding.line,
                "column": (not self.is_sheet and finding.column) or None,
                "severity": finding.severity,
                "rule": finding.rule,
                "message": finding.message,
                "hints": list(finding.hints),
            }
            for finding in self.findings
        ]
        trace = [{"line": step.line, "state": step.position} for step in self.trace]
        return {
            "file": self.file,
            "line": self.line,
            "game": self.game,
            "verdict": self.verdict,
            "finished": self.finished,
            "winners": self.winners,
            "turns": self.turns,
            "players": self.players,
            "last_known": self.last_known,
            "findings": findings,
            "rules": self.revision,
            "layout": str(self.design.path) if self.design else None,
            **({"trace": trace} if trace else {}),
        }
