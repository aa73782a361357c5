"""Checks that a game, which a designer may have changed at will, still suits a shorthand."""

from collections.abc import Iterator
from typing import Any

from boardgen.engine import Game
from boardgen.interfaces.shorthand import Shorthand


def misfits(shorthand: type[Shorthand], game: Game) -> Iterator[str]:
    """House rules may add or drop steps and moves, but not recast what the shorthand reads."""
    start = game.start(game.seats[0])
    for name, kind in shorthand.state_kinds.items():
        if name not in game.rules.scopes or not _is_of_kind(game.value(start, name), kind):
            yield f"its state has no {name} of the kind that they read"
    for key, kind in shorthand.rule_kinds.items():
        if not _is_of_kind(game.values.get(key), kind):
            yield f"rules.{key} is not of the kind that they read"
    for step in (step for step in game.steps if step.name in shorthand.steps):
        known = shorthand.steps[step.name]
        picks = (len(step.moves[name].picks) != known[name] for name in known.keys() & step.moves)
        if any(picks) or (step.throw if known else step.moves):
            yield f"its step {step.name} is not as they know it"


def _is_of_kind(value: Any, kind: Any) -> bool:
    """A kind is a type, a range, `[kind]`, `{key: kind, ...}` or `{type of keys: kind}`.

    A list or a map that is missing counts as empty.
    """
    if isinstance(kind, list):
        return isinstance(value, tuple | None) and all(_is_of_kind(v, *kind) for v in value or ())
    if isinstance(kind, range):
        return type(value) is int and value in kind
    if not isinstance(kind, dict):
        return isinstance(value, kind)
    if not isinstance(value := {} if value is None else value, dict):
        return False
    if isinstance(keys := next(iter(kind)), type):
        return all(isinstance(key, keys) and _is_of_kind(value[key], kind[keys]) for key in value)
    return all(_is_of_kind(value.get(key), kind[key]) for key in kind)
