"""boardgen new"""

import os
import shlex
from pathlib import Path
from typing import Annotated

import typer

from boardgen.cli.console import say


def new(
    name: Annotated[
        str,
        typer.Argument(
            metavar="NAME",
            help="Makes NAME.yaml here, or in ./layouts if that holds layouts. Or give a path.",
        ),
    ],
    base: Annotated[
        str | None,
        typer.Option("--from", metavar="LAYOUT", help="Make a variant of this layout."),
    ] = None,
) -> None:
    """Start a game of your own, or a variant of another."""
    from boardgen.starter.new_layout import create_layout

    path = create_layout(name, base)
    say(f"Wrote {path}. Open it in your editor, then:")
    say(f"  boardgen preview {_as_argument(path)}   to see each change as you save it")
    say(f"  boardgen build {_as_argument(path)}     to make the PDFs")


def _as_argument(path: Path) -> str:
    text = f".{os.sep}{path}" if str(path).startswith("-") else str(path)
    if os.name == "nt":
        return f'"{text}"' if " " in text else text
    return shlex.quote(text)
