"""Running boardgen as its user does."""

import io
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path
from textwrap import dedent
from typing import NamedTuple

from boardgen.cli import main

ROOT = Path(__file__).parent.parent
DATA = ROOT / "tests" / "data"


class Result(NamedTuple):
    status: int
    out: str
    err: str


def run(*arguments):
    out, err, status = io.StringIO(), io.StringIO(), 0
    with redirect_stdout(out), redirect_stderr(err):
        try:
            main([str(argument) for argument in arguments])
        except SystemExit as ending:
            status = ending.code
    return Result(status, out.getvalue(), err.getvalue())


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(dedent(text).lstrip("\n"), encoding="utf-8")
    return path
