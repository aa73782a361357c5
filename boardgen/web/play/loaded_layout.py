"""One reading of a layout: its rules, and its screen for each number of players."""

from collections.abc import Sequence
from pathlib import Path

from boardgen.base.problems import InputError, Problem
from boardgen.design.loader import Design, play_of, read_design
from boardgen.kit.options import Options
from boardgen.layout.files import Files
from boardgen.web.file_changes import StampedPaths
from boardgen.web.play.pieces import Pieces
from boardgen.web.play.screen import Screen


class LoadedLayout:
    def __init__(self, design: Design, options: Options | None = None) -> None:
        """With no options, as for a saved revision, there are no boards."""
        self.design, self.game, self._options = design, play_of(design), options
        self._screens: dict[int, Screen] = {}

    def plays_as(self, other: "LoadedLayout") -> bool:
        """Whether a state of the other's game means the same in this one."""
        is_same_order = [*self.game.rules.scopes] == [*other.game.rules.scopes]
        return is_same_order and self.design.revision == other.design.revision

    def screen(self, players: int) -> Screen:
        if players not in self._screens:
            try:
                self._screens[players] = Screen(self.game, self._pieces(players))
            except InputError as mistake:
                self._screens[players] = Screen(self.game, None)
                self._screens[players].problems += mistake.problems
        return self._screens[players]

    def _pieces(self, players: int) -> Pieces | None:
        if not self._options:
            return None
        pieces = Pieces(self.design.files, self._options, players)
        # The file may have been saved again since the rules were read.
        return pieces if pieces.kit.design.revision == self.design.revision else None


class WatchedLayout:
    """The latest layout that could be read. Raises InputError if there is none to start with."""

    def __init__(self, path: Path, options: Options) -> None:
        self.path, self._options = path, options
        self.problems: Sequence[Problem] = ()
        self.loaded = self._read()

    def refresh(self) -> bool:
        """Whether a file has changed."""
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
        return LoadedLayout(design, self._options)
