"""Reading a layout and checking its rules against its game."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property, partial
from pathlib import Path
from typing import Any

from boardgen.base.problems import InputError, Problem, error, nearest, suggest
from boardgen.design import migrations
from boardgen.design.fingerprints import CODE, code_of, fingerprint_of
from boardgen.design.migrations.layouts import GAMES, upgraded
from boardgen.design.own_rules import game_with_own_rules
from boardgen.design.play_section import is_bundled_play
from boardgen.design.rules_section import is_given, read_rules_section, with_numbers
from boardgen.engine import Game
from boardgen.engine.language.values import frozen
from boardgen.helpers import Helpers
from boardgen.layout.error_messages import keys_of
from boardgen.layout.files import Files
from boardgen.layout.model.layout import Layout
from boardgen.layout.yaml.overrides import apply_setting
from boardgen.layout.yaml.source import find_layout, merged, read_layers
from boardgen.layout.yaml.tree import Map, Node, Scalar


@dataclass(frozen=True)
class Design:
    name: str
    title: str
    path: Path
    helpers: Helpers | None
    """The log shorthand and the tuned bot that `helpers:` asks for."""
    rules: Any
    """A bundled game's model of its rules; for any other layout, the data as typed."""
    warnings: tuple[Problem, ...]
    tree: Map
    files: Files
    game_name: str
    """What logs call the game."""
    play: Game | None
    settings: tuple[str, ...]
    """The --set options that it was read with."""
    old_code: str = ""
    """For rules that were read as the first releases meant them, the code that those gave."""

    @cached_property
    def values(self) -> dict[str, Any]:
        """The rules as plain data. Without a `play`, nothing says what is a number."""
        if self.helpers:
            return dict(self.rules.model_dump(mode="json"))
        return dict(with_numbers(self.rules) if self.play else self.rules)

    @cached_property
    def own_play(self) -> Map | None:
        """The `play` section, unless it is that of the bundled game, unchanged."""
        play = self.play_section
        return None if play and self.helpers and is_bundled_play(play, self.helpers.game) else play

    @cached_property
    def stated_values(self) -> dict[str, Any]:
        """Without defaults, so that a rule added by a later release keeps old revisions."""
        if self.helpers:
            return dict(self.rules.model_dump(mode="json", exclude_defaults=True))
        return dict(self.rules)

    @cached_property
    def play_section(self) -> Map | None:
        """The whole `play` in force, whether the layout's own or a bundled game's."""
        play = self.tree.get("play")
        return play if self.play and isinstance(play, Map) else None

    @cached_property
    def fingerprint(self) -> str:
        """A hash that two designs share only if they have the same rules."""
        return fingerprint_of(self.stated_values, self.play_section, self.play)

    @property
    def revision(self) -> str:
        """The short code by which kits and logs name these rules."""
        return self.old_code or migrations.kept_code(self.fingerprint) or code_of(self.fingerprint)

    @property
    def has_rules(self) -> bool:
        """Whether there is anything for a revision to name."""
        return bool(self.values or self.play)


def play_of(design: Design, purpose: str = "play") -> Game:
    if not design.play:
        hint = "add a `play:` section with its rules (see docs/play.md), or extend a game"
        raise error(f"{design.path} has no game to {purpose}", hint=hint)
    return design.play


def load_design(
    layout: str | Path, settings: Iterable[str] = (), allowed: Iterable[Path] = ()
) -> Design:
    """A layout's rules, checked. What it prints is checked when a kit is made from it."""
    return _sound(partial(read_design, Files(find_layout(layout), allowed), settings))


def with_settings(design: Design, settings: Iterable[str]) -> Design:
    """The same design with more KEY=VALUE changes. No file is read again."""
    settings = tuple(settings)
    read = partial(_design_of, design.tree, design.files, settings, is_old=bool(design.old_code))
    return replace(_sound(read), settings=(*design.settings, *settings))


def _sound(read: Callable[[list[Problem]], Design]) -> Design:
    """What `read` gives, unless it finds an error."""
    problems: list[Problem] = []
    design = read(problems)
    if any(problem.severity == "error" for problem in problems):
        raise InputError(*problems)
    return design


def read_design(files: Files, settings: Iterable[str], problems: list[Problem]) -> Design:
    """As far as it can be read. If the rules have errors, `rules` is None."""
    settings, name = tuple(settings), files.layout.name.partition(".")[0]
    # A saved revision is named for its code, and keeps the meaning that it had when it was saved.
    for old in as_first_released(files) if CODE.fullmatch(name) else ():
        if old.old_code == name:
            return _design_of(old.tree, files, settings, problems) if settings else old
    try:
        return _design_of(
            upgraded(read_layers(files, problems), problems), files, settings, problems
        )
    except InputError as mistake:
        raise InputError(*problems, *mistake.problems) from None


def as_first_released(files: Files) -> Iterator[Design]:
    """What a layout may have meant to the first releases, each with the code that they gave it."""
    for restore in migrations.RESTORERS:
        try:
            design = _sound(partial(_restored, files, restore))
        except InputError:
            continue
        if design.play_section and design.play:
            tree = design.tree.copy()
            tree["play"] = migrations.with_old_endings(design.play_section, design.play)
            if tree["play"] is not design.play_section:
                design = _design_of(tree, files, (), [], is_old=True)
        code = migrations.old_code(design.stated_values, design.play_section, design.game_name)
        yield replace(design, old_code=code)


def _restored(files: Files, restore: Callable[[Map], Map], problems: list[Problem]) -> Design:
    layers = list(map(restore, read_layers(files, problems)))
    game = merged(layers, []).get("game")
    play = migrations.released_play(str(game)) if game in GAMES else None
    tree = upgraded(layers, problems, play)
    return _design_of(tree, files, (), problems, is_old=True)


def _design_of(
    tree: Map,
    files: Files,
    settings: tuple[str, ...],
    problems: list[Problem],
    is_old: bool = False,
) -> Design:
    """With `is_old`, rules that the first releases accepted pass, as games were played by them."""
    known = keys_of(Layout)
    written = tree
    for setting in settings:
        tree = apply_setting(tree, setting, known, problems)
    for key in [key for key in tree if key not in known]:
        problems.append(Problem(f"unknown key {key}", tree.key_places[key], suggest(key, known)))
        del tree[key]
    helpers, rules = read_rules_section(tree, problems)
    play = None
    if rules is not None and is_given(tree, "play"):
        if not helpers:
            problems += _unknown_settings(written.get("rules"), tree.get("rules"))
        problems += _misspelt_settings(written.get("play"), tree["play"])
        values = frozen(rules.model_dump(mode="json") if helpers else with_numbers(rules))
        try:
            is_trusted = helpers or is_old
            play = Game(tree["play"], values) if is_trusted else game_with_own_rules(tree, values)
            problems += play.warnings
        except InputError as mistake:
            problems += mistake.problems
            rules = None
    name, title = files.layout.stem, tree.get("title")
    return Design(
        name=name,
        title=str(title) if isinstance(title, Scalar) and title else name,
        path=files.layout,
        helpers=helpers,
        rules=rules,
        warnings=tuple(problem for problem in problems if problem.severity == "warning"),
        tree=tree,
        files=files,
        game_name=_game_name(tree, files),
        play=play,
        settings=settings,
    )


def _game_name(tree: Map, files: Files) -> str:
    """With no `game`, a variant goes by the layout that holds the `play`."""
    if is_given(tree, "game"):
        return str(tree["game"])
    holder = files.whole_of(tree["play"].place.file) if is_given(tree, "play") else files.layout
    return " ".join(holder.stem.replace("#", " ").split())  # In a log, # starts a comment.


def _unknown_settings(
    before: Node | None, after: Node | None, path: str = "rules"
) -> Iterator[Problem]:
    """No model says which keys a designer's own rules have, so --set may add none."""
    if isinstance(after, Map) and before is not after and isinstance(before, Map | None):
        for key, value in after.items():
            if before and key in before:
                yield from _unknown_settings(before[key], value, f"{path}.{key}")
            elif not after.key_places[key].line:
                hint = suggest(key, before or ())
                yield Problem(f"{path} has no {key}", after.key_places[key], hint)


def _misspelt_settings(before: Node | None, after: Node) -> Iterator[Problem]:
    """--set may add to `play`, but a name that is nearly one beside it is a slip."""
    if isinstance(before, Map) and isinstance(after, Map) and before is not after:
        for key, value in after.items():
            if key in before:
                yield from _misspelt_settings(before[key], value)
            elif not after.key_places[key].line and (meant := nearest(key, before)):
                yield Problem(f"play has no {key}", after.key_places[key], f"did you mean {meant}?")
