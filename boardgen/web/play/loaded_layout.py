"""One reading of a layout: its rules, and its screen for each number of players."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from pathlib import Path

from boardgen.base.problems import InputError, Problem
from boardgen.design.loader import Design, play_of, read_design
from boardgen.kit.options import Options
from boardgen.layout.files import Files
from boardgen.layout.yaml.tree import Map, plain
from boardgen.web.file_changes import StampedPaths
from boardgen.web.play.fixed_figures import fixed_figures
from boardgen.web.play.pieces import Pieces
from boardgen.web.play.screen import Screen


class LoadedLayout:
    def __init__(self, design: Design, options: Options, look: Design | None = None) -> None:
        """`look` is the layout that has the pieces and the words, if `design` has only rules."""
        self.design, self.game, self._options = design, play_of(design), options
        self._look = look or design
        self._screens: dict[int, Screen] = {}

    def under(self, rules: Design) -> "LoadedLayout":
        """This layout's pieces and words, for a game that began under other rules."""
        is_same = rules.fingerprint == self.design.fingerprint
        return self if is_same else LoadedLayout(rules, self._options, self._look)

    @cached_property
    def fixed_figures(self) -> dict[str, str]:
        """The figures that cannot be corrected, each with the reason."""
        return fixed_figures(self.game)

    def plays_as(self, other: "LoadedLayout") -> bool:
        """Whether a state of the other's game means the same in this one."""
        is_same_order = [*self.game.rules.scopes] == [*other.game.rules.scopes]
        return is_same_order and self.design.fingerprint == other.design.fingerprint

    def screen(self, players: int) -> Screen:
        if players not in self._screens:
            try:
                self._screens[players] = Screen(self.game, self._pieces(players))
            except InputError as mistake:
                self._screens[players] = Screen(self.game, None)
                self._screens[players].problems += mistake.problems
        return self._screens[players]

    def _pieces(self, players: int) -> Pieces:
        """Drawn under this game's rules, even if the file now has others."""
        files, options = self._look.files, self._options
        if self._look is self.design:
            pieces = Pieces(files, options, players)
            if pieces.kit.design.fingerprint == self.design.fingerprint:
                return pieces
        settings = [*options.settings, *self._rules_as_settings()]
        return Pieces(files, replace(options, settings=settings), players)

    def _rules_as_settings(self) -> Iterator[str]:
        """The --set options that put this game's rules in place of the layout's."""
        sections = {key: self.design.tree.get(key) for key in ("rules", "play")}
        values = {key: plain(node) for key, node in sections.items() if isinstance(node, Map)}
        latest, own = self._look.tree.get("rules"), values.get("rules", {})
        # The pieces may print a value that was added since. A bundled game has its default.
        if isinstance(latest, Map) and isinstance(own, dict) and not self.design.helpers:
            values["rules"] = {key: plain(node) for key, node in latest.items()} | own
        for key in sections:
            yield f"{key}=null"
            if key in values:
                yield f"{key}={json.dumps(values[key], ensure_ascii=False, indent=1)}"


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
