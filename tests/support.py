"""Running boardgen as its user does."""

import io
import os
import re
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path
from textwrap import dedent
from typing import NamedTuple

from boardgen.cli import main
from tests.pdfs import Pdf

ROOT = Path(__file__).parent.parent
DATA = ROOT / "tests" / "data"
FUZZ_ROUNDS = int(os.environ.get("FUZZ_ROUNDS", 100))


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


def build(folder, layout, *flags):
    """Build on A4 (unless flags name a paper) a layout given as a path, a name or YAML text."""
    if isinstance(layout, str) and ":" in layout:
        layout = write(folder / "game.yaml", layout)
    paper = () if "--paper" in flags else ("--paper", "a4")
    return run("build", layout, "--out", folder / "out", *paper, *flags)


def built_pdf(folder, layout, *flags):
    result = build(folder, layout, *flags)
    assert result.status == 0, result.err
    return Pdf(re.search(r"Wrote (.*\.pdf)", result.out)[1])


def refusal(folder, layout, *flags):
    """The message of a build that must fail."""
    result = build(folder, layout, *flags)
    assert result.status == 2, result.out
    return result.err
