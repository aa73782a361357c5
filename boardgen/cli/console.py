"""Writes to the terminal, with control characters removed so that a user's text stays text."""

import logging
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TextIO

from boardgen.base.problems import printable


def say(text: object, stream: TextIO | None = None) -> None:
    (stream or sys.stdout).write("\n".join(map(printable, str(text).split("\n"))) + "\n")


def complain(text: object) -> None:
    say(text, sys.stderr)


class _Warnings(logging.Handler):
    """Prints each logged warning once, as a command may read one file many times."""

    def __init__(self) -> None:
        super().__init__(logging.WARNING)
        self._said: set[str] = set()

    def emit(self, record: logging.LogRecord) -> None:
        if (message := record.getMessage()) not in self._said:
            self._said.add(message)
            complain(message)


@contextmanager
def logged_warnings() -> Iterator[None]:
    """Show the warnings that belong to no result, such as that an encoding was assumed."""
    logger, handler = logging.getLogger("boardgen"), _Warnings()
    logger.addHandler(handler)
    try:
        yield
    finally:
        logger.removeHandler(handler)


@contextmanager
def progress(description: str, total: float | None) -> Iterator[Callable[..., None]]:
    """Yield `advance(n=1)`. The bar shows on a terminal only, and leaves no trace."""
    if not sys.stderr.isatty():
        yield lambda n=1: None
        return
    from rich.console import Console
    from rich.markup import escape
    from rich.progress import Progress

    console = Console(stderr=True, soft_wrap=True)
    with Progress(console=console, transient=True, redirect_stdout=sys.stdout.isatty()) as bar:
        task = bar.add_task(escape(printable(description)), total=total)
        yield lambda n=1: bar.advance(task, n)
