"""`boardgen stats` gives the figures of recorded games."""

from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from boardgen.cli import flags
from boardgen.cli import lab_options as options
from boardgen.cli.console import complain, progress

_USUAL_GAMES = 1000


def stats(
    logs: Annotated[
        list[Path],
        typer.Argument(metavar="LOG", help="Anything that `validate` reads.", readable=False),
    ],
    layout: Annotated[
        str | None, typer.Option(metavar="LAYOUT", help="As for `validate`: the rules to use.")
    ] = None,
    revisions: Annotated[
        list[Path] | None, typer.Option(metavar="DIR", help="As for `validate`: saved rules.")
    ] = None,
    encoding: flags.Encoding = None,
    as_played: Annotated[
        bool, typer.Option("--as-played", help="Count illegal games too, as the table played them.")
    ] = False,
    games: Annotated[
        int | None,
        typer.Option(
            metavar="N",
            help="Games to simulate beside each group: 1,000, or fewer if slow. 0 for none.",
        ),
    ] = None,
    seed: options.Seed = 1,
    bots: Annotated[
        str,
        typer.Option(metavar="BOT", help="strong, search, cautious, random, or the layout's own."),
    ] = "strong",
    allow: flags.Allow = None,
    as_json: options.AsJson = False,
    as_csv: options.AsCsv = False,
    report: options.Report = None,
    force: flags.Force = False,
    workers: options.Workers = None,
) -> None:
    """Give the figures of recorded games, beside simulated ones.

    Unreadable and undecided games are left out, and so are illegal ones without --as-played.
    The exit status is 2 if no game could be read.
    """
    from boardgen.lab.reports.content import Results
    from boardgen.lab.runs.recorded import beside_simulation, count_logs
    from boardgen.lab.runs.simulation import Experiment
    from boardgen.referee.validation import validate

    output = options.ReportOutput(as_json, as_csv, report, force)
    count = _USUAL_GAMES if games is None else games
    experiment = Experiment(None, count, seed, bots, workers) if count else None
    reports = validate(
        *logs,
        layout=layout,
        revisions=revisions or (),
        encoding=encoding,
        as_played=as_played,
        allow=allow or (),
    )
    with progress("Judging games", None) as advance:
        groups, refereeing = count_logs(reports, advance, as_played)
    if refereeing.verdicts["unreadable"] == refereeing.verdicts.total():
        complain(f"{refereeing.first_unreadable}\n  no game could be read: see `boardgen validate`")
        raise typer.Exit(2)
    if games is None:
        seatings = [(group.measurer.design, group.tally.players) for group in groups]
        playable = [(each, n) for each, n in seatings if each.play and n in each.play.seats]
        count = options.default_games(count, playable, bots, share=2)
    with progress("Playing", count * len(groups)) as advance:
        experiment = experiment and replace(experiment, games=count, advance=advance)
        comparisons = [beside_simulation(group, experiment) for group in groups]
    output.show(Results(comparisons, refereeing))
