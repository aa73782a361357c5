"""Reads a layout from disk for the table, and again whenever one of its files changes."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from boardgen.base.problems import InputError, Problem
from boardgen.design import read_design
from boardgen.kit.options import Options
from boardgen.layout.files import Files
from boardgen.table.loaded_layout import LoadedLayout
from boardgen.web.file_changes import StampedPaths
from boardgen.web.play.pieces import pieces_under


class WatchedLayout:
    """The table's `LayoutSource`. Raises InputError if the layout has errors to begin with."""

    def __init__(self, path: Path, options: Options) -> None:
        self.path, self._options = path, options
        self.problems: Sequence[Problem] = ()
        self.loaded = self._read()

    def refresh(self) -> bool:
        if not self._sources.have_changed():
            return False
        try:
            self.loaded, self.problems = self._read(), ()
        except InputError as mistake:
            self.problems = mistake.problems
        return True

    def _read(self) -> LoadedLayout:
        files, problems = Files(self.path, self._options.allow), list[Problem]()
        self._sources = files.used = StampedPaths([self.path.absolute()])
        design = read_design(files, self._options.settings, problems)
        if errors := [problem for problem in problems if problem.severity == "error"]:
            raise InputError(*errors)
        return LoadedLayout(design, partial(pieces_under, design, self._options))
