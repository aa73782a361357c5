"""boardgen schema"""

from pathlib import Path
from typing import Annotated

import typer

from boardgen.cli import flags
from boardgen.cli.console import say


def schema(
    out: Annotated[Path, typer.Option(metavar="DIR", help="The folder of your layouts.")] = Path(),
    force: flags.Force = False,
) -> None:
    """Write the JSON Schema that editors use to complete layouts."""
    from boardgen.base.files.atomic_write import write_text
    from boardgen.base.files.output_files import would_be_lost
    from boardgen.starter.schema import EDITOR_LINE, SCHEMA_NAME, schema_text

    if not force and _is_users_own(out / SCHEMA_NAME):
        raise would_be_lost(out / SCHEMA_NAME, "schema")
    write_text(out / SCHEMA_NAME, schema_text())
    say(f"Wrote {out / SCHEMA_NAME}. A layout beside it needs this first line:\n{EDITOR_LINE}")


def _is_users_own(path: Path) -> bool:
    """The schema of any release is known by its title."""
    import json

    if not path.is_file() or not (text := path.read_bytes()):
        return False
    try:
        found = json.loads(text)
        return bool(found != {} and found["title"] != "boardgen layout")
    except (ValueError, LookupError, TypeError):
        return True
