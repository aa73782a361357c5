"""`boardgen validate` referees logs."""

import json
from collections import Counter
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from boardgen.cli import flags
from boardgen.cli.console import progress, say

if TYPE_CHECKING:
    from boardgen.referee.report.game_report import Verdict

_STATUS: dict["Verdict", int] = {"unreadable": 2, "illegal": 1, "undecided": 3}
"""The exit status for each verdict that fails. Of several, the first here counts."""


def validate(
    logs: Annotated[
        list[Path],
        typer.Argument(
            metavar="LOG",
            help="Text, CSV or xlsx files, folders of them, or - for standard input.",
            readable=False,
        ),
    ],
    layout: Annotated[
        str | None,
        typer.Option(metavar="LAYOUT", help="Judge under these rules, whatever the logs say."),
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print a line of JSON a game.")] = False,
    strict: Annotated[
        bool, typer.Option("--strict", help="Fail a game that is only consistent.")
    ] = False,
    trace: Annotated[bool, typer.Option("--trace", help="Show the state after each turn.")] = False,
    revisions: Annotated[
        list[Path] | None,
        typer.Option(metavar="DIR", help="Another folder in which to look for saved rules."),
    ] = None,
    encoding: flags.Encoding = None,
    allow: flags.Allow = None,
) -> None:
    """Referee playtest logs.

    The exit status is 0 if every game is legal, 2 if one cannot be read, or else 1 if one is
    illegal, or else 3 if one is undecided.
    """
    from boardgen.referee.report.text import report_text, tally_text
    from boardgen.referee.validation import validate as judge_logs

    reports = judge_logs(
        *logs,
        layout=layout,
        revisions=revisions or (),
        trace=trace,
        encoding=encoding,
        allow=allow or (),
    )
    verdicts: Counter[Verdict] = Counter()
    with progress("Judging games", None) as advance:
        for report in reports:
            gap = "\n" if verdicts else ""
            say(json.dumps(report.as_json()) if as_json else gap + report_text(report))
            verdicts[report.verdict] += 1
            advance()
    if verdicts.total() > 1 and not as_json:
        say(f"\n{tally_text(verdicts)}")
    statuses: dict[Verdict, int] = _STATUS | {"consistent": int(strict)}
    raise typer.Exit(next((statuses[each] for each in statuses if verdicts[each]), 0))
