"""Declares the options that several commands share."""

from pathlib import Path
from typing import Annotated, Literal

import typer

OneLayout = Annotated[str, typer.Argument(metavar="LAYOUT", help="A path or a bundled name.")]
Layouts = Annotated[
    list[str] | None,
    typer.Argument(
        metavar="LAYOUT",
        help="Paths or bundled names. Default: those in ./layouts, or else the bundled games.",
        show_default=False,
    ),
]
Settings = Annotated[
    list[str] | None,
    typer.Option("--set", metavar="KEY=VALUE", help="Change a value for this run. Repeatable."),
]
Allow = Annotated[
    list[Path] | None,
    typer.Option(metavar="FOLDER", help="Let a layout use files from this folder too. Repeatable."),
]
Force = Annotated[
    bool, typer.Option("--force", help="Replace a file even if it holds work of your own.")
]
Encoding = Annotated[
    str | None,
    typer.Option(metavar="NAME", help="How the logs were saved, such as windows-1251 or gbk."),
]
Out = Annotated[Path, typer.Option(metavar="DIR", help="The folder to write to.")]
Papers = Annotated[
    list[str] | None,
    typer.Option(
        metavar="NAME",
        help="a4, letter, a3, a5, legal, tabloid, or a size such as 200x300mm. Repeatable. "
        "Default: a4 and letter.",
    ),
]
Players = Annotated[int | None, typer.Option(metavar="N", help="Only what N players need.")]
Flip = Annotated[
    Literal["long", "short"], typer.Option(help="The edge on which the printer turns the sheet.")
]
Offset = Annotated[
    str, typer.Option(metavar="X,Y", help="Move duplex backs right and down, in millimetres.")
]
Port = Annotated[
    int | None,
    typer.Option(metavar="N", min=0, max=65535, help="Default: the first free one from 8360."),
]
Browser = Annotated[
    bool | None,
    typer.Option(
        "--open/--no-open",
        help="Open the page in a browser. Default: when run in a terminal.",
        show_default=False,
    ),
]
