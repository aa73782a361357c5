"""boardgen schema"""

from pathlib import Path
from typing import Annotated

import typer

from boardgen.base.atomic_write import write_text
from boardgen.cli.console import say


def schema(
    out: Annotated[Path, typer.Option(metavar="DIR", help="The folder of your layouts.")] = Path(),
) -> None:
    """Write the JSON Schema that editors use to complete layouts."""
    from boardgen.starter.schema import EDITOR_LINE, SCHEMA_NAME, schema_text

    write_text(out / SCHEMA_NAME, schema_text())
    say(f"Wrote {out / SCHEMA_NAME}. A layout beside it needs this first line:\n{EDITOR_LINE}")
