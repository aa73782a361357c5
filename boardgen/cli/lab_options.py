"""Holds the options and the output that simulate, compare, stats and tune share."""

from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from boardgen.base.problems import error
from boardgen.cli.console import complain, say

if TYPE_CHECKING:
    from collections.abc import Iterable, Sequence

    from boardgen.base.files.output_files import OwnFile
    from boardgen.design import Design
    from boardgen.lab.reports.content import Results

USUAL_GAMES, _DEAR_GAMES = 2000, 200

Players = Annotated[
    int | None, typer.Option(metavar="N", help="The default is the fewest that the game allows.")
]
Games = Annotated[
    int | None,
    typer.Option(metavar="N", help="How many games the bots play: 2,000, or fewer if slow."),
]
Seed = Annotated[int, typer.Option(metavar="N", help="The same seed gives the same games.")]
Bots = Annotated[
    str,
    typer.Option(
        metavar="BOT,...",
        help="strong, search, cautious, random, or the layout's own: one for all, or one a seat.",
    ),
]
Workers = Annotated[
    int | None, typer.Option(metavar="N", help="Processes to use. The default is one a core.")
]
AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON object.")]
AsCsv = Annotated[bool, typer.Option("--csv", help="Print CSV, with a row for each figure.")]
Report = Annotated[
    Path | None,
    typer.Option(metavar="FILE.html", help="Also write a page with charts.", readable=False),
]


@dataclass(frozen=True)
class ReportOutput:
    """Where results go. It is made before any game, so that a wrong option wastes no long run."""

    as_json: bool
    as_csv: bool
    report: Path | None
    force: bool = False

    def __post_init__(self) -> None:
        if self.as_json and self.as_csv:
            raise error("--json and --csv cannot both be printed", hint="choose one")
        if self.report and self.report.suffix.lower() not in (".html", ".htm"):
            raise error(f"cannot write a page as {self.report}", hint="end its name with .html")
        self.page()

    def page(self) -> "OwnFile | None":
        from boardgen.base.files.output_files import OwnFile

        return OwnFile(self.report, "report", self.force) if self.report else None

    def show(self, results: "Results") -> None:
        from boardgen.lab.reports.json_csv import as_csv, as_json
        from boardgen.lab.reports.page import as_html
        from boardgen.lab.reports.text import as_text

        # Neither a closed pipe nor a full disk should cost the other form of the results.
        try:
            say((as_json if self.as_json else as_csv if self.as_csv else as_text)(results))
        finally:
            if page := self.page():
                page.write(as_html(results))


def default_games(
    usual: int, seatings: "Sequence[tuple[Design, int | None]]", bots: str, share: int = 1
) -> int:
    """The games of each design if --games is not given. `seatings` are designs and their players.

    Slow games are far fewer. With `share`, a command that plays several runs gives each a part.
    """
    from boardgen.lab.runs.simulation import Experiment

    if not any(Experiment(count, 1, 1, bots, 1).is_dear(design) for design, count in seatings):
        return usual
    games = _DEAR_GAMES // share
    complain(
        f"The search bot plays this game slowly, so a run has {games} games, not {usual:,}. "
        "For more, use --games, perhaps with --bots cautious."
    )
    return games


def warn_about(designs: "Iterable[Design]") -> None:
    for warning in dict.fromkeys(warning for design in designs for warning in design.warnings):
        complain(warning)


def warn_about_values(designs: "Iterable[Design]", players: int) -> None:
    """Warn of odd values. Call it after the games, as a value that breaks them is an error."""
    from boardgen.lab.trials.trial_games import value_warnings

    found = (warning for design in designs for warning in value_warnings(design, players))
    for warning in dict.fromkeys(found):
        complain(warning)
