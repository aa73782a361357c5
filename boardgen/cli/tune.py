"""`boardgen tune` searches for the values that meet a goal."""

import shlex
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from boardgen.base.files.output_files import OwnFile
from boardgen.base.problems import error
from boardgen.cli import flags
from boardgen.cli import lab_options as options
from boardgen.cli.console import complain, progress, say

if TYPE_CHECKING:
    from boardgen.design import Design

_MOST_GAMES_BY_DEFAULT = 4000


def tune(
    layout: flags.OneLayout,
    vary: Annotated[
        list[str],
        typer.Option(
            metavar="KEY=LO..HI", help="A value that may change; or KEY=A,B,C. Repeatable."
        ),
    ],
    goal: Annotated[
        list[str],
        typer.Option(
            metavar="FIGURE=VALUE",
            help="Such as wins.1=60%, team_wins=60%, seat_gap=0 or rounds=11..13. Repeatable.",
        ),
    ],
    players: options.Players = None,
    games: Annotated[
        int | None,
        typer.Option(
            metavar="N",
            help="Fresh games that confirm the answer. Default: what the goal needs, up to 4,000.",
        ),
    ] = None,
    seed: options.Seed = 1,
    bots: options.Bots = "strong",
    settings: flags.Settings = None,
    out: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Write the answer as a short variant.", readable=False),
    ] = None,
    allow: flags.Allow = None,
    as_json: options.AsJson = False,
    report: options.Report = None,
    force: flags.Force = False,
    workers: options.Workers = None,
) -> None:
    """Find the smallest change of values that meets a goal.

    Ctrl-C shows the best so far.
    """
    from boardgen.design import load_design
    from boardgen.lab.reports import tune_report as reports
    from boardgen.lab.runs.simulation import Experiment
    from boardgen.lab.tuning.tuner import Tuner
    from boardgen.lab.tuning.variant_file import folders_to_allow, variant_text

    page = options.ReportOutput(as_json, False, report, force).page()
    written = load_design(layout, (), allow or ())
    variant = _variant_file(out, written, force) if out else None
    options.warn_about([written])
    most_games = games
    if most_games is None:
        start = load_design(layout, settings, allow or ()) if settings else written
        most_games = options.default_games(_MOST_GAMES_BY_DEFAULT, [(start, players)], bots, 2)
    with progress("Tuning", None) as advance:
        experiment = Experiment(players, most_games, seed, bots, workers, advance)
        tuner = Tuner(written, settings or (), vary, goal, experiment, games is None)
        tuning = tuner.run(complain if sys.stderr.isatty() else None)
    options.warn_about_values((each.design for each in tuning.best[:1]), len(tuning.bots))
    is_interrupted, wrote = tuning.outcome == "interrupted", []
    # Neither a closed pipe nor a full disk should cost the other forms of the result.
    try:
        say((reports.as_json if as_json else reports.as_text)(tuning))
    finally:
        if variant and not is_interrupted:
            comments = reports.answer(tuning)[:2]
            variant.write(variant_text(written, tuning.best[0].design, variant.path, comments))
            wrote.append(variant.path)
        if page and not is_interrupted:
            page.write(reports.as_html(tuning))
            wrote.append(page.path)
    for path in [] if as_json else wrote:
        say(f"Wrote {path}")
    if variant and not is_interrupted and (folders := folders_to_allow(written, variant.path)):
        allowed = [word for each in folders for word in ("--allow", str(each))]
        command = shlex.join(["boardgen", "check", str(variant.path), *allowed])
        complain(f"{variant.path} uses files outside its folder, so each command needs --allow:")
        complain(f"  {command}")
    if is_interrupted:
        if variant or page:
            complain("No file was written, as the run was stopped early.")
        raise typer.Exit(130)


def _variant_file(path: Path, base: "Design", force: bool) -> OwnFile:
    if path.suffix.lower() not in (".yaml", ".yml"):
        raise error(f"cannot write a layout as {path}", hint="end its name with .yaml")
    if path.resolve() in base.files.used:
        hint = "the variant extends that layout, so give it a name of its own"
        raise error(f"--out names {path}, which is being tuned", hint=hint)
    return OwnFile(path, "tuned layout", force)
