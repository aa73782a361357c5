"""The layout that a table plays: its rules, and its screen for each number of players."""

from collections.abc import Callable, Sequence
from functools import cached_property
from typing import Protocol

from boardgen.base.problems import InputError, Problem
from boardgen.design import Design, play_of
from boardgen.table.fixed_figures import fixed_figures
from boardgen.table.pictures import Pictures
from boardgen.table.screen import Screen


class LoadedLayout:
    def __init__(self, design: Design, draw: Callable[[Design, int], Pictures | None]) -> None:
        """`draw` gives the layout's pictures under some rules, for a number of players."""
        self.design, self.game, self._draw = design, play_of(design), draw
        self._screens: dict[int, Screen] = {}

    def under(self, rules: Design) -> "LoadedLayout":
        """This layout's pictures and words, for a game that began under other rules."""
        is_same = rules.fingerprint == self.design.fingerprint
        return self if is_same else LoadedLayout(rules, self._draw)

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
                pictures = self._draw(self.design, players)
                self._screens[players] = Screen(self.game, players, pictures)
            except InputError as mistake:
                self._screens[players] = Screen(self.game, players, None)
                self._screens[players].problems += mistake.problems
        return self._screens[players]


class LayoutSource(Protocol):
    """Where a table gets its layout from. The designer may edit it during play."""

    loaded: LoadedLayout
    """The latest version that could be read."""
    problems: Sequence[Problem]
    """The errors of a later version, if there is one."""

    def refresh(self) -> bool:
        """Read the layout again if it has changed, and tell whether it had."""
