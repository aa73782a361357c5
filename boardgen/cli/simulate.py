"""`boardgen simulate` has bots play one layout, or a sweep of its values."""

from contextlib import nullcontext
from pathlib import Path
from typing import Annotated

import typer

from boardgen.base.problems import error
from boardgen.cli import flags
from boardgen.cli import lab_options as options
from boardgen.cli.console import progress


def simulate(
    layout: flags.OneLayout,
    players: options.Players = None,
    games: options.Games = None,
    seed: options.Seed = 1,
    bots: options.Bots = "strong",
    settings: flags.Settings = None,
    sweep: Annotated[
        list[str] | None,
        typer.Option(
            metavar="KEY=V1,V2,...",
            help="Play each of these values, and compare. Several sweeps make a grid.",
        ),
    ] = None,
    logs: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write the games as a log.", readable=False)
    ] = None,
    allow: flags.Allow = None,
    as_json: options.AsJson = False,
    as_csv: options.AsCsv = False,
    report: options.Report = None,
    force: flags.Force = False,
    workers: options.Workers = None,
) -> None:
    """Play a game with bots, and say how it goes."""
    from boardgen.design import load_design
    from boardgen.lab.reports.content import Results
    from boardgen.lab.runs.comparison import ComparedSummary, compare, swept
    from boardgen.lab.runs.log_file import saving_log
    from boardgen.lab.runs.simulation import Experiment

    output = options.ReportOutput(as_json, as_csv, report, force)
    if logs and sweep is not None:
        raise error("--logs cannot go with --sweep", hint="log one value at a time, with --set")
    if logs and report and logs.resolve() == report.resolve():
        raise error(f"--logs and --report both name {logs}", hint="give each a file of its own")
    design = load_design(layout, settings or (), allow or ())
    designs = [(layout, design)] if sweep is None else swept(design, sweep)
    options.warn_about(design for _, design in designs)
    if games is None:
        seatings = [(each, players) for _, each in designs]
        games = options.default_games(options.USUAL_GAMES, seatings, bots, min(2, len(designs)))
    with progress("Playing", games * len(designs)) as advance:
        experiment = Experiment(players, games, seed, bots, workers, advance)
        if sweep is None:
            with saving_log(logs, design, force) if logs else nullcontext() as log:
                columns = [ComparedSummary(design.name, experiment.run(design, log))]
        else:
            columns = compare(designs, experiment, "sweep")
    options.warn_about_values((each for _, each in designs), columns[0].summary.players)
    output.show(Results([columns]))
