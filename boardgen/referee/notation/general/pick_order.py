"""Decides whether a picked list may be written in another order than the rules give it.

Dice that are set aside may be: `keep 5 2` is `keep 2 5`. A cell may not: `mark 2 1` is not
`mark 1 2`, even when only one of the two is free.
"""

import ast
from collections import Counter
from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from boardgen.base.problems import InputError
from boardgen.engine import Game, Move, State
from boardgen.engine.language.values import in_order
from boardgen.engine.rules import Expression
from boardgen.layout.maps.geometry import PlacesGeometry

_KEEP_ITEMS_WHOLE = ("list", "sorted", "unique", "without")
_LISTS_OF_SETS = ("subsets", "placements", "areas")


def is_same_move(game: Game, state: State, legal: Move, written: Move) -> bool:
    """Whether a legal move and the same move with its lists in the written order are one."""
    picks = list(legal.picks)
    for index, pick in enumerate(written.picks):
        if pick == picks[index] or is_unordered(game, state.step, legal.name, index):
            continue
        options = game.options(state, legal.name, legal.picks[:index])
        if _has_two_orders(options):
            return False
        if _lists_links(game, options):
            continue
        if not (_picks_from_a_throw(game, state, legal.name, index) and _is_sorted(picks[index])):
            picks[index] = pick
    reordered = Move(legal.name, tuple(picks))
    return reordered == legal or _plays_alike(game, state, legal, reordered)


@lru_cache(maxsize=256)
def is_unordered(game: Game, step: int, move: str, index: int) -> bool:
    """Whether the rules sort each list that this pick offers, as `subsets` does."""
    options = list(game.steps[step].moves[move].picks.values())[index]
    definitions = {name: function.body for name, function in game.rules.functions.items()}
    return _lists_sets(_parsed(options), definitions)


def _parsed(expression: Expression) -> ast.expr | None:
    try:
        return ast.parse(expression.source, mode="eval").body
    except SyntaxError:  # A list that is written in YAML has no source.
        return None


def _lists_sets(node: ast.expr | None, definitions: Mapping[str, Expression]) -> bool:
    """Whether an expression gives a list of lists that have no order of their own."""
    match node:
        case ast.Name(name) | ast.Call(ast.Name(name)) if name in definitions:
            return _lists_sets(_parsed(definitions[name]), definitions)
        case ast.Call(ast.Name(name), [first, *_]):
            is_kept = name in _KEEP_ITEMS_WHOLE and _lists_sets(first, definitions)
            return is_kept or name in _LISTS_OF_SETS
        case ast.Subscript(whole, ast.Slice()):
            return _lists_sets(whole, definitions)
        case ast.IfExp(_, one, other) | ast.BinOp(one, ast.Add(), other):
            return _lists_sets(one, definitions) and _lists_sets(other, definitions)
        case ast.BoolOp(_, parts):
            return all(_lists_sets(part, definitions) for part in parts)
        case ast.List(items):
            return all(map(_is_set, items))
        case ast.ListComp(item, loops) | ast.GeneratorExp(item, loops):
            sources = (loop.iter for loop in loops if ast.unparse(loop.target) == ast.unparse(item))
            return _is_set(item) or any(_lists_sets(source, definitions) for source in sources)
    return False


def _is_set(node: ast.expr) -> bool:
    match node:
        case ast.Call(ast.Name("sorted")) | ast.List([] | [_]):
            return True
    return False


def _has_two_orders(options: list[Any]) -> bool:
    lists = Counter(in_order(option) for option in options if isinstance(option, tuple))
    return max(lists.values(), default=0) > 1


def _lists_links(game: Game, options: list[Any]) -> bool:
    """Whether the options are links of a map that lead both ways, so either end can be first."""
    maps = (town.geometry for town in game.rules.maps.values())
    return any(
        isinstance(each, PlacesGeometry) and not each.is_one_way and {*options} <= {*each.pairs}
        for each in maps
    )


def _is_sorted(items: tuple[Any, ...]) -> bool:
    return items == in_order(items)


def _picks_from_a_throw(game: Game, state: State, move: str, index: int) -> bool:
    """Whether the options rest on nothing but what was thrown or drawn, which has no order."""
    reads = list(game.steps[state.step].moves[move].picks.values())[index].reads
    return bool(reads) and reads <= {step.throw.into for step in game.steps if step.throw}


def _plays_alike(game: Game, state: State, legal: Move, reordered: Move) -> bool:
    """Whether both pass every `require` and lead to the same position."""
    try:
        refusal = game.refusal(state, reordered)
        if refusal and refusal.pick is None:
            return False
        one, other = (game.canonical(game.apply(state, move)) for move in (legal, reordered))
    except InputError:  # The rules can make no sense of the other order.
        return False
    return one == other
