"""`boardgen schema` writes the JSON Schema for editors."""

import json
from pathlib import Path
from typing import Annotated

import typer

from boardgen.cli import flags
from boardgen.cli.console import say


def schema(
    layout: Annotated[
        str | None,
        typer.Argument(metavar="[LAYOUT]", help="Write one that knows this layout's `rules`."),
    ] = None,
    out: Annotated[Path, typer.Option(metavar="DIR", help="The folder of your layouts.")] = Path(),
    force: flags.Force = False,
    allow: flags.Allow = None,
) -> None:
    """Write the JSON Schema that editors use to complete layouts."""
    from boardgen.base.files.atomic_write import write_text
    from boardgen.base.files.output_files import would_be_lost
    from boardgen.design import load_design
    from boardgen.starter.schema import SCHEMA_NAME, editor_line, schema_name, schema_text

    design = load_design(layout, allowed=allow or ()) if layout else None
    path = out / (schema_name(design.path) if design else SCHEMA_NAME)
    if not force and _is_users_own(path):
        raise would_be_lost(path, "schema")
    write_text(path, schema_text(design))
    say(f"Wrote {path}. A layout beside it needs this first line:\n{editor_line(path.name)}")


def _is_users_own(path: Path) -> bool:
    """Whether a file holds anything but a schema from boardgen, which is known by its title."""
    if not path.is_file() or not (text := path.read_bytes()):
        return False
    try:
        found = json.loads(text)
        return bool(found != {} and found["title"] != "boardgen layout")
    except (ValueError, LookupError, TypeError):
        return True
