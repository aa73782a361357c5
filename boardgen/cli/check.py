"""`boardgen check` reports the mistakes in some layouts."""

import typer

from boardgen.base.problems import InputError
from boardgen.cli import flags
from boardgen.cli.console import complain, progress, say


def check(
    layouts: flags.Layouts = None, settings: flags.Settings = None, allow: flags.Allow = None
) -> None:
    """Report every mistake in a layout, with trial games of its own rules, and write nothing."""
    from boardgen.kit.build.builder import check_kit
    from boardgen.kit.options import Options
    from boardgen.layout.yaml.source import default_layouts, find_layout
    from boardgen.web.play.screen_checks import screen_warnings

    options, status = Options(settings=settings or (), allow=allow or ()), 0
    for layout in layouts or default_layouts():
        try:
            kit = check_kit(find_layout(layout), options, progress)
            warnings = [*kit.warnings, *screen_warnings(kit.design, options)]
        except InputError as mistake:
            complain(mistake)
            status = 2
            continue
        for remark in (*kit.notes, *warnings):
            complain(remark)
        pieces = sum(part.copies for part in kit.parts)
        revision = f", rules revision {kit.design.revision}" if kit.design.has_rules else ""
        verdict = f"no errors, {_counted(len(warnings), 'warning')}" if warnings else "ok"
        say(f"{layout}: {verdict} ({_counted(pieces, 'piece')}{revision})")
    raise typer.Exit(status)


def _counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'s' * (count != 1)}"
