"""Hashes everything that can change play, to tell one set of rules from another.

A kit prints the start of the hash as its revision, so what is hashed here is a stored format.
"""

import hashlib
import json
import re
import string
from collections.abc import Callable, Iterator
from typing import Any

from boardgen.engine import Game
from boardgen.engine.endings import can_be_met_out_of_turn
from boardgen.engine.language.values import typed, typed_entry
from boardgen.engine.normal_form import meaning_of, reads_rules_whole
from boardgen.layout.yaml.sheet_nodes import SheetCell
from boardgen.layout.yaml.tree import Map, Stated

CODE = re.compile("[a-f][0-9a-f]{5}")
"""A revision starts with a letter, or a spreadsheet would turn 012345 or 12e345 into a number."""
_CODE_LENGTH = 6


def fingerprint_of(rules: Map, play: Map | None, game: Game | None, helpers: str | None) -> str:
    """The hash of `rules` with its defaults, and of what `play` means. `game` is both, compiled.

    The name of the `helpers` counts too, as it decides how a log is read.
    """
    values = as_typed(rules, is_printed=False)
    orders = [order for key in sorted(values) for order in _key_orders(values[key])]
    meaning = meaning_of(play) if play else None
    if reads_rules_whole(meaning):
        orders.append(list(values))
    out_of_turn = endings_met_out_of_turn(game) if game else []
    content = [values, meaning, *filter(None, [helpers])] if play else values
    return digest_of([content, orders, out_of_turn] if orders or out_of_turn else content)


def as_typed(node: object, read: Callable[[str], object] = typed, is_printed: bool = True) -> Any:
    """A part of `rules` as plain data, with each single value as the text that was typed.

    Where the shape makes another value of a text than `read` would, it is `[0, value]` instead.
    So is a spreadsheet's cell unless it `is_printed`, as its number format is no part of the rules.
    """
    if isinstance(node, dict):
        return {key: as_typed(part, typed_entry, is_printed) for key, part in node.items()}
    if isinstance(node, list):
        return list(map(as_typed, node))
    if isinstance(node, SheetCell):
        return str(node) if is_printed else [0, node.value]
    if isinstance(node, Stated) and repr(node.value) != repr(read(node)):
        return [0, node.value]
    return str(node)


def endings_met_out_of_turn(game: Game) -> list[str]:
    """The names of the endings that a player can meet during another's turn."""
    return [each.name for each in game.rules.endings if can_be_met_out_of_turn(game.rules, each)]


def digest_of(data: object) -> str:
    return hashlib.sha256(json.dumps(data, sort_keys=True).encode()).hexdigest()


def code_of(digest: str) -> str:
    """The short form of a hash, which kits print and logs state."""
    return digest.lstrip(string.digits)[:_CODE_LENGTH]


def _key_orders(value: object) -> Iterator[list[str]]:
    """The keys of each map in a value that has more than one, in the order written."""
    if isinstance(value, dict):
        if len(value) > 1:
            yield list(value)
        value = list(value.values())
    for item in value if isinstance(value, list) else ():
        yield from _key_orders(item)
