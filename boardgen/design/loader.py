"""Reading a layout and checking its rules against its game."""

import hashlib
import json
import string
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from boardgen.base.problems import InputError, Problem, error, suggest
from boardgen.games import GAMES, Game, game_named
from boardgen.layout.error_messages import explain, keys_of
from boardgen.layout.files import Files
from boardgen.layout.model import Layout
from boardgen.layout.source import find_layout, read_tree
from boardgen.layout.tree import Map, Node, Null, Scalar, locate, plain

REVISION_LENGTH = 6


@dataclass(frozen=True)
class Design:
    name: str
    title: str
    path: Path
    game: Game | None
    rules: Any
    """The game's model of its rules; with no game, the data as typed."""
    warnings: tuple[Problem, ...]
    tree: Map
    files: Files

    @cached_property
    def values(self) -> dict[str, Any]:
        """The rules as plain data."""
        return dict(self.rules.model_dump(mode="json") if self.game else self.rules)

    @cached_property
    def stated_values(self) -> dict[str, Any]:
        """Without defaults, so that a rule added by a later release keeps old revisions."""
        return (
            self.rules.model_dump(mode="json", exclude_defaults=True) if self.game else self.values
        )

    @cached_property
    def revision(self) -> str:
        digest = hashlib.sha256(json.dumps(self.stated_values, sort_keys=True).encode()).hexdigest()
        # It starts with a letter, or a spreadsheet would turn 012345 or 12e345 into a number.
        return digest.lstrip(string.digits)[:REVISION_LENGTH]


def game_of(design: Design, purpose: str = "play") -> Game:
    if not design.game:
        hint = "name a layout with `game:` and `rules:`, or one that extends such a layout"
        raise error(f"{design.path} has no game to {purpose}", hint=hint)
    return design.game


def load_design(
    layout: str | Path, settings: Iterable[str] = (), allowed: Iterable[Path] = ()
) -> Design:
    """A layout's rules, checked. What it prints is checked when a kit is made from it."""
    problems: list[Problem] = []
    design = read_design(Files(find_layout(layout), allowed), settings, problems)
    if any(problem.severity == "error" for problem in problems):
        raise InputError(*problems)
    return design


def read_design(files: Files, settings: Iterable[str], problems: list[Problem]) -> Design:
    """As far as it can be read. If the rules have errors, `rules` is None."""
    known = keys_of(Layout)
    try:
        tree = read_tree(files, settings, known, problems)
    except InputError as mistake:
        raise InputError(*problems, *mistake.problems) from None
    for key in [key for key in tree if key not in known]:
        problems.append(Problem(f"unknown key {key}", tree.key_places[key], suggest(key, known)))
        del tree[key]
    game, rules = _read_rules(tree, problems)
    name, title = files.layout.stem, tree.get("title")
    return Design(
        name=name,
        title=str(title) if isinstance(title, Scalar) and title else name,
        path=files.layout,
        game=game,
        rules=rules,
        warnings=tuple(problem for problem in problems if problem.severity == "warning"),
        tree=tree,
        files=files,
    )


def _read_rules(tree: Map, problems: list[Problem]) -> tuple[Game | None, Any]:
    name, node = tree.get("game"), tree.get("rules")
    if node is None or isinstance(node, Null):
        node = Map(locate(tree, ("game",)))
    if not isinstance(node, Map):
        problems.append(Problem("rules must be keys with values", node.place))
        return None, None
    if name is None or isinstance(name, Null):
        return None, _as_typed(node)
    if not isinstance(name, Scalar) or name not in GAMES:
        problems.append(Problem(f"there is no game {name}", name.place, suggest(str(name), GAMES)))
        return None, None
    game = game_named(str(name))
    try:
        rules = game.rules_model.model_validate(plain(node))
    except ValidationError as failure:
        problems += explain(failure, node, game.rules_model)
        return game, None
    flaws = [
        Problem(flaw.message, locate(node, flaw.path), flaw.hint, flaw.severity)
        for flaw in game.flaws(rules)
    ]
    problems += flaws
    return game, None if any(flaw.severity == "error" for flaw in flaws) else rules


def _as_typed(node: Node) -> object:
    if isinstance(node, Map):
        return {key: _as_typed(value) for key, value in node.items()}
    return str(node) if isinstance(node, Scalar) else list(map(_as_typed, node))
