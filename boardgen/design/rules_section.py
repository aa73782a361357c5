"""Reads the values under `rules`: by a bundled game's model, or else as they were typed."""

from collections.abc import Callable
from typing import Any

from pydantic import ValidationError

from boardgen.base.problems import Problem, suggest
from boardgen.engine.language.values import typed, typed_entry
from boardgen.helpers import GAMES, Helpers
from boardgen.layout.error_messages import explain
from boardgen.layout.yaml.tree import Map, Node, Null, Scalar, locate, plain


def is_given(tree: Map, key: str) -> bool:
    return key in tree and not isinstance(tree[key], Null)


def read_rules_section(tree: Map, problems: list[Problem]) -> tuple[Helpers | None, Any]:
    """The helpers, if the game is bundled, and its rules, or None if those have errors."""
    name, node = tree.get("game"), tree.get("rules")
    if node is None or isinstance(node, Null):
        node = Map(locate(tree, ("game",)))
    if not isinstance(node, Map):
        problems.append(Problem("rules must be keys with values", node.place))
        return None, None
    is_name = isinstance(name, Scalar) and name.strip() and not set(name) & set("#\n")
    if is_given(tree, "game") and not is_name:
        hint = "write its name, such as game: my-game"
        problems.append(Problem("a log could not name this game", tree["game"].place, hint))
        return None, None
    if not is_given(tree, "helpers"):
        return None, _as_typed(node)
    if (name := tree["helpers"]) not in GAMES:
        problems.append(
            Problem(f"there are no helpers for {name}", name.place, suggest(str(name), GAMES))
        )
        return None, None
    helpers = Helpers(str(name))
    try:
        rules = helpers.rules_model.model_validate(plain(node))
    except ValidationError as failure:
        problems += explain(failure, node, helpers.rules_model)
        return helpers, None
    flaws = [
        Problem(flaw.message, locate(node, flaw.path), flaw.hint, flaw.severity)
        for flaw in helpers.flaws(rules)
    ]
    problems += flaws
    return helpers, None if any(flaw.severity == "error" for flaw in flaws) else rules


def _as_typed(node: Node) -> object:
    if isinstance(node, Map):
        return {key: _as_typed(value) for key, value in node.items()}
    return str(node) if isinstance(node, Scalar) else list(map(_as_typed, node))


def with_numbers(data: Any, read: Callable[[str], object] = typed) -> Any:
    """Data as it was typed, with each number, true, false and null read as such."""
    if isinstance(data, dict):
        return {key: with_numbers(value, typed_entry) for key, value in data.items()}
    return [with_numbers(item) for item in data] if isinstance(data, list) else read(data)
