"""Runs the command line: arguments go in, and text and an exit status come out.

Each command imports its library when it runs, to keep --help quick.
"""

import atexit
import gc
import io
import os
import sys
from contextlib import suppress
from typing import Annotated

import typer

from boardgen import __version__
from boardgen.base.problems import InputError
from boardgen.cli.build import build
from boardgen.cli.calibrate import calibrate
from boardgen.cli.check import check
from boardgen.cli.compare import compare
from boardgen.cli.console import complain, logged_warnings, say
from boardgen.cli.new import new
from boardgen.cli.play import play
from boardgen.cli.preview import preview
from boardgen.cli.repeated_flags import StrictCommand
from boardgen.cli.schema import schema
from boardgen.cli.signals import stopping_cleanly
from boardgen.cli.simulate import simulate
from boardgen.cli.stats import stats
from boardgen.cli.tune import tune
from boardgen.cli.validate import validate

app = typer.Typer(
    rich_markup_mode=None,
    add_completion=False,
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
COMMANDS = (
    new,
    preview,
    play,
    build,
    check,
    calibrate,
    schema,
    validate,
    stats,
    simulate,
    compare,
    tune,
)
for command in COMMANDS:
    app.command(cls=StrictCommand)(command)


def _show_version(wanted: bool) -> None:
    if wanted:
        say(f"boardgen {__version__}")
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[
        bool,
        typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    """Print, referee and balance a board game, all from one YAML file."""


def main(arguments: list[str] | None = None) -> None:
    """Run a command. This is the one place where a user's mistake becomes an exit status."""
    # Scenes are many small objects that live to the end; looking for garbage among them is waste.
    gc.set_threshold(100_000)
    atexit.register(gc.freeze)
    # Our matrices are small, and the threads of numpy would fight the workers for the cores.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # Or pydantic would search every installed package for plugins, and we use none.
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    try:
        with stopping_cleanly(), logged_warnings():
            _run(arguments)
    except BrokenPipeError:
        _discard_output()
        sys.exit(141)
    except OSError as cause:
        complain(f"boardgen: {cause.filename or 'output'}: {cause.strerror or cause}")
        _discard_output()
        sys.exit(2)


def _run(arguments: list[str] | None) -> None:
    try:
        app(arguments, prog_name="boardgen")
    except InputError as mistake:
        complain(mistake)
        sys.exit(2)
    except SystemExit as ending:
        # Typer ends with 1 on a closed pipe, and here that would mean an illegal game.
        if isinstance(ending.__context__, BrokenPipeError):
            raise ending.__context__ from None
        raise
    finally:
        sys.stdout.flush()


def _discard_output() -> None:
    """Send all further output nowhere, as Python flushes again on exit and would fail again."""
    for stream in (sys.stdout, sys.stderr):
        with suppress(OSError):
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
