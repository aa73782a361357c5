"""`boardgen build` writes the kits of some layouts."""

import gc
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from boardgen.base.problems import InputError, Problem, error
from boardgen.cli import flags
from boardgen.cli.console import complain, progress, say

if TYPE_CHECKING:
    from boardgen.kit.build.builder import BuildResult
    from boardgen.kit.options import Options


def build(
    layouts: flags.Layouts = None,
    out: flags.Out = Path("output"),
    paper: flags.Papers = None,
    format: Annotated[
        list[str] | None,
        typer.Option(
            metavar="pdf|svg|png|tts",
            help="svg and png write a file for each face; tts is for Tabletop Simulator. "
            "Repeatable. Default: pdf.",
        ),
    ] = None,
    service: Annotated[
        list[str] | None,
        typer.Option(
            metavar="gamecrafter|mpc", help="Card images for this print service. Repeatable."
        ),
    ] = None,
    base_url: Annotated[
        str | None,
        typer.Option(metavar="URL", help="For tts: the web folder that will hold the images."),
    ] = None,
    players: flags.Players = None,
    only: Annotated[
        list[str] | None, typer.Option(metavar="COMPONENT", help="Just this one. Repeatable.")
    ] = None,
    settings: flags.Settings = None,
    changed: Annotated[
        bool,
        typer.Option("--changed", help="Also write the pages that differ from the last build."),
    ] = False,
    ink: Annotated[Literal["full", "low"], typer.Option(help="low has no large fills.")] = "full",
    backs: Annotated[
        Literal["fold", "duplex"], typer.Option(help="How two-sided pieces get their backs.")
    ] = "fold",
    flip: flags.Flip = "long",
    offset: flags.Offset = "0,0",
    bleed: Annotated[
        str | None,
        typer.Option(metavar="LENGTH", help="Run art this far past each cut, as in 3mm."),
    ] = None,
    margin: Annotated[
        str | None,
        typer.Option(metavar="LENGTH", help="The edge of the paper kept clear. Default: 6.35mm."),
    ] = None,
    print_shop: Annotated[
        bool, typer.Option("--print-shop", help="One face to a page, with trim and bleed boxes.")
    ] = False,
    dpi: Annotated[int, typer.Option(metavar="N", min=10, max=2400, help="For png and tts.")] = 300,
    image_dpi: Annotated[
        int | None,
        typer.Option(
            metavar="N", min=10, max=2400, help="Resample finer pictures, for a smaller file."
        ),
    ] = None,
    transparent: Annotated[
        bool,
        typer.Option("--transparent", help="In png and svg, keep the outside of a shape clear."),
    ] = False,
    workers: Annotated[
        int | None,
        typer.Option(metavar="N", help="Processes for images. The default is one a core."),
    ] = None,
    allow: flags.Allow = None,
    force: flags.Force = False,
) -> None:
    """Turn layouts into print-and-play kits."""
    # A kit of the usual size is then built without one search for garbage.
    gc.set_threshold(500_000)
    from boardgen.kit.options import Options
    from boardgen.layout.yaml.source import default_layouts, find_layout

    formats = Options.for_formats(
        format,
        service=service,
        base_url=base_url,
        workers=workers,
        paper=paper or Options.paper,
        players=players,
        backs=backs,
        flip=flip,
        offset=offset,
        bleed=bleed,
        margin=margin or Options.margin,
        ink=ink,
        only=only or (),
        settings=settings or (),
        allow=allow or (),
        dpi=dpi,
        image_dpi=image_dpi,
        transparent=transparent,
        print_shop=print_shop,
        changed=changed,
        force=force,
    )
    paths = list(dict.fromkeys(map(find_layout, layouts or default_layouts())))
    _refuse_namesakes(paths, out)
    failures: list[Problem] = []
    for path in paths:
        try:
            _build_one(path, out, formats)
        except InputError as mistake:
            failures += mistake.problems
    if failures:
        raise InputError(*failures)


def _build_one(path: Path, out: Path, formats: "list[Options]") -> None:
    from boardgen.kit.build.builder import build_kit

    warned: set[Problem] = set()
    for options in formats:
        built = build_kit(path, out, options, progress)
        for warning in built.warnings:
            if warning not in warned:
                complain(warning)
        warned.update(built.warnings)
        say("\n".join(_report(built, path, options.changed)))
        if built.revision and options is formats[-1]:
            code = built.revision.name.partition(".")[0]
            say(f"Saved rules revision {code} as {built.revision}")


def _refuse_namesakes(paths: list[Path], out: Path) -> None:
    first_of: dict[str, Path] = {}
    for path in paths:
        if (first := first_of.setdefault(path.stem.casefold(), path)) != path:
            message = f"{first} and {path} would both be written to {out / path.stem}"
            raise error(message, hint="rename one, or build them with different --out folders")


def _report(built: "BuildResult", layout: Path, changed: bool) -> Iterator[str]:
    if not built.outputs:
        yield f"{layout.name} has nothing to print."
    if changed and built.outputs:
        yield from _changes(built)
    for output in built.outputs:
        unit = ("page" if output.path.suffix == ".pdf" else "file") + "s" * (output.count != 1)
        if output.reprints is None:
            yield f"Wrote {output.path} ({output.count} {unit})"
        elif output.reprints:
            yield f"Wrote {output.path} ({unit} {', '.join(map(str, output.reprints))})"
        else:
            yield "  No page changed, so there is nothing to reprint."
        if output.advice:
            yield f"  {output.advice}"
        if output.both_sides:
            yield f"  Print pages {output.both_sides} on both sides, and the others on one."
    if any(output.is_part for output in built.outputs):
        yield "With --only, these pages replace the whole kit's PDF until the next full build."


def _changes(built: "BuildResult") -> Iterator[str]:
    if built.differences is None:
        yield "There is no previous build to compare with, so every page is new."
    elif built.differences:
        yield "Changed since the previous build:"
        yield from (f"  {difference}" for difference in built.differences)
    else:
        yield "No value changed since the previous build."
