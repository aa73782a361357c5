"""Decides which files a log may lead the referee to, as a log may come from a stranger."""

import logging
import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from boardgen.base.problems import InputError, Place, Problem, error
from boardgen.layout.files import Files

PROJECT_FOLDERS = (Path(), Path("layouts"))
"""Where every command looks for a layout by its name."""


class LogAccess:
    """What the logs in a folder may use: all that a layout there may, and the project's layouts."""

    def __init__(self, folder: Path, allowed: Sequence[Path]) -> None:
        self.permits = Files(folder / "log", allowed).permits

    def may_judge_by(self, layout: Path) -> bool:
        project = [Path.cwd().resolve() / folder for folder in PROJECT_FOLDERS]
        return self.permits(layout) or Path(os.path.realpath(layout)).parent in project

    def refusal(self, path: Path, name: str) -> InputError:
        flag = f"--allow {Path(os.path.realpath(path)).parent}"
        hint = f"Move it in beside the log or, if you trust the log, pass {flag}"
        return error(f"{name} is outside the log's folder", hint=hint)

    @contextmanager
    def without_outside_warnings(self) -> Iterator[None]:
        """Drop the warnings about outside files, as one about an encoding shows a line."""

        def is_shown(record: logging.LogRecord) -> bool:
            place = record.msg.place if isinstance(record.msg, Problem) else None
            return not place or self.permits(Path(place.file))

        logger = logging.getLogger("boardgen")
        logger.addFilter(is_shown)
        try:
            yield
        finally:
            logger.removeFilter(is_shown)

    def without_quotes(self, mistake: InputError) -> InputError:
        """The same error, but with only the place of each problem in a file that is outside."""
        problems, outside = [], dict[str, Place]()
        for problem in mistake.problems:
            if not problem.place or self.permits(Path(problem.place.file)):
                problems.append(problem)
            elif problem.severity == "error":
                outside.setdefault(problem.place.file, problem.place)
        for file, place in outside.items():
            message = "there is a mistake here, in a file outside the log's folder"
            hint = f"to see it, pass --allow {Path(file).parent}"
            problems.append(Problem(message, Place(file, place.line, place.column), hint))
        return InputError(*problems)
