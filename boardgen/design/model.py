"""A layout as every command uses it: its files joined, its rules checked and its play compiled."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from boardgen.base.problems import InputError, Problem, error
from boardgen.design.fingerprints import as_typed, code_of
from boardgen.design.helpers_section import is_written_for, keeps_order
from boardgen.design.sheets.sources import SheetCache
from boardgen.design.variants import base_of
from boardgen.engine import Game
from boardgen.engine.check.value_sources import value_of
from boardgen.engine.normal_form import means_the_same
from boardgen.helpers import Helpers
from boardgen.layout.files import Files
from boardgen.layout.yaml.source import merged
from boardgen.layout.yaml.tree import Map, Scalar, is_given


@dataclass(frozen=True)
class Design:
    """A layout that has been read. What it prints is checked when a kit is made from it."""

    files: Files
    layers: Sequence[Map]
    """Its files, in the order in which they apply."""
    settings: tuple[str, ...]
    """The --set options that it was read with."""
    tree: Map
    """The files and the settings joined."""
    rules: Map | None = None
    """`rules` with its defaults filled in. None if the rules have errors."""
    printed_rules: Map | None = None
    """The same with every column of a spreadsheet, and not only those that `play` can read."""
    play: Game | None = None
    helpers: Helpers | None = None
    """The log shorthand and the tuned bot that `helpers:` asks for."""
    fingerprint: str = ""
    """A hash that two designs share only if they have the same rules."""
    released_code: str = ""
    """The revision that an earlier release gave to these very rules, if one did."""
    warnings: tuple[Problem, ...] = ()
    sheets: SheetCache | None = None
    """The spreadsheets as they were read."""

    @property
    def path(self) -> Path:
        return self.files.layout

    @property
    def name(self) -> str:
        return self.path.stem

    @property
    def title(self) -> str:
        title = self.tree.get("title")
        return str(title) if isinstance(title, Scalar) and title else self.name

    @property
    def game_name(self) -> str:
        """What logs call the game: its `game`, or else the name of the layout that holds `play`."""
        tree, holder = self.tree, self.path
        if is_given(tree, "game"):
            return str(tree["game"])
        if is_given(tree, "play"):
            holder = self.files.whole_of(tree["play"].place.file)
        return " ".join(holder.stem.replace("#", " ").split())  # In a log, # starts a comment.

    @property
    def revision(self) -> str:
        """The short code by which kits and logs name these rules."""
        return self.released_code or code_of(self.fingerprint)

    @cached_property
    def values(self) -> dict[str, Any]:
        """The rules as plain data. They are all texts if there is neither `play` nor `shape`."""
        has_shape = is_given(self.tree, "shape") and self.tree["shape"]  # Saved rules have `{}`.
        read = value_of if self.play or has_shape else as_typed
        return dict(read(self.printed_rules)) if self.printed_rules else {}

    @property
    def has_rules(self) -> bool:
        """Whether there is anything for a revision to name."""
        return bool(self.rules or self.play)

    @property
    def play_section(self) -> Map | None:
        """`play` as it is written, if it has no mistakes."""
        play = self.tree.get("play")
        return play if self.play and isinstance(play, Map) else None

    @property
    def helpers_in_use(self) -> str | None:
        """The name of its helpers, unless its house rules have outgrown them."""
        if not (self.helpers and self.play):
            return None
        with suppress(InputError):  # A game that cannot start is for the trial games to report.
            if self.helpers.misfit(self.play):
                return None
        return self.helpers.game

    @property
    def is_untried(self) -> bool:
        """Whether to search its rules for slips. Released and saved rules are taken as they are."""
        is_saved = self.name.partition(".")[0] == self.revision and not self.settings
        return bool(self.play and not (self.released_code or is_saved))

    @cached_property
    def changes_play(self) -> bool:
        """Whether it is a variant, or has a --set, that changes the `play` of its base."""
        base = merged(base_of("play", self.layers, self.files), []).get("play")
        play = self.play_section
        return bool(play and isinstance(base, Map) and not means_the_same(base, play))

    @cached_property
    def has_house_rules(self) -> bool:
        """Whether it has no helpers, or has rules that its helpers were not written for."""
        helpers = self.helpers
        return not (helpers and self.play and is_written_for(helpers, self.tree, self.layers))

    @cached_property
    def changes_turns(self) -> bool:
        """Whether it has house rules beyond its endings, which leave a turn's steps as they are."""
        if not (self.has_house_rules and self.helpers and self.play):
            return self.has_house_rules
        return not is_written_for(self.helpers, self.tree, self.layers, any_endings=True)

    @cached_property
    def reorders_steps(self) -> bool:
        """Whether its house rules repeat, skip or reorder steps that its helpers know."""
        helpers = self.helpers if self.changes_turns else None
        return bool(helpers and not keeps_order(helpers, self.tree, self.layers))


def play_of(design: Design, purpose: str = "play") -> Game:
    """The design's game. Raises InputError if it has none for this purpose."""
    if not design.play:
        hint = "add a `play:` section with its rules (see docs/play.md), or extend a game"
        raise error(f"{design.path} has no game to {purpose}", hint=hint)
    return design.play
