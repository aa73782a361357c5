"""`boardgen compare` has bots play several layouts, and sets the figures side by side."""

from typing import Annotated

import typer

from boardgen.base.problems import error
from boardgen.cli import flags
from boardgen.cli import lab_options as options
from boardgen.cli.console import progress


def compare(
    layouts: Annotated[
        list[str],
        typer.Argument(metavar="LAYOUT", help="Two or more. The others are set against the first."),
    ],
    players: options.Players = None,
    games: options.Games = None,
    seed: options.Seed = 1,
    bots: options.Bots = "strong",
    settings: flags.Settings = None,
    allow: flags.Allow = None,
    as_json: options.AsJson = False,
    as_csv: options.AsCsv = False,
    report: options.Report = None,
    force: flags.Force = False,
    workers: options.Workers = None,
) -> None:
    """Show what a variant changes, in values and in play."""
    from boardgen.design import load_design
    from boardgen.lab.reports.content import Results
    from boardgen.lab.runs import comparison
    from boardgen.lab.runs.simulation import Experiment

    output = options.ReportOutput(as_json, as_csv, report, force)
    if len(layouts) < 2:
        hint = "name another, or try values of one key with `boardgen simulate --sweep`"
        raise error("compare needs two layouts or more", hint=hint)
    designs = [load_design(layout, settings or (), allow or ()) for layout in layouts]
    options.warn_about(designs)
    stems = [design.name for design in designs]
    names = stems if len(set(stems)) == len(stems) else layouts
    if games is None:
        seatings = [(design, players) for design in designs]
        games = options.default_games(options.USUAL_GAMES, seatings, bots, share=2)
    with progress("Playing", games * len(designs)) as advance:
        experiment = Experiment(players, games, seed, bots, workers, advance)
        columns = comparison.compare(list(zip(names, designs, strict=True)), experiment)
    options.warn_about_values(designs, columns[0].summary.players)
    output.show(Results([columns]))
