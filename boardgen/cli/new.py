"""`boardgen new` writes a layout to start from."""

import os
import shlex
from pathlib import Path
from typing import Annotated

import typer

from boardgen.cli import flags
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
        typer.Option("--from", metavar="LAYOUT", help="Start from a game or example, such as pig."),
    ] = None,
    allow: flags.Allow = None,
) -> None:
    """Start a game of your own, or a variant of another."""
    from boardgen.design import find_layout, load_design
    from boardgen.layout.files import Files
    from boardgen.starter.new_layout import create_layout

    allowed = list(allow or ())
    path = create_layout(name, base, allowed)
    say(f"Wrote {path}. Open it in your editor, then:")
    commands = {"preview": "to see each change as you save it", "build": "to make the PDFs"}
    if base and not Files(path, allowed).permits(found := find_layout(base)):
        allowed.append(found.parent)
    arguments = " --allow ".join(map(_as_argument, [path, *allowed]))
    if load_design(path, allowed=allowed).play:
        commands |= {"play": "to play it in a browser", "simulate": "to let bots play it"}
    for command, purpose in commands.items():
        say(f"  boardgen {command} {arguments}{' ' * (10 - len(command))}{purpose}")


def _as_argument(path: Path) -> str:
    text = f".{os.sep}{path}" if str(path).startswith("-") else str(path)
    if os.name == "nt":
        return f'"{text}"' if " " in text else text
    return shlex.quote(text)
