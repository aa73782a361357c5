"""Hashes everything that can change play, to tell one set of rules from another.

A kit prints the start of the hash as its revision, so what is hashed here is a stored format.
"""

import hashlib
import json
import re
import string
from collections.abc import Iterator, Mapping
from typing import Any

from boardgen.engine import Game
from boardgen.engine.endings import can_be_met_out_of_turn
from boardgen.engine.normal_form import meaning_of, reads_rules_whole
from boardgen.layout.yaml.tree import Map

CODE = re.compile("[a-f][0-9a-f]{5}")
"""A revision starts with a letter, or a spreadsheet would turn 012345 or 12e345 into a number."""
_CODE_LENGTH = 6


def fingerprint_of(values: Mapping[str, Any], play: Map | None, game: Game | None) -> str:
    """The hash of `rules` and of what `play` means. `game` is the two of them, compiled."""
    orders = [order for key in sorted(values) for order in _key_orders(values[key])]
    if play and reads_rules_whole(play):
        orders.append(list(values))
    out_of_turn = endings_met_out_of_turn(game) if game else []
    content = content_of(values, play)
    return digest_of([content, orders, out_of_turn] if orders or out_of_turn else content)


def content_of(values: Mapping[str, Any], play: Map | None) -> object:
    """The values and the steps as plain data. Hashing it takes no notice of the order of keys."""
    return [values, meaning_of(play)] if play else values


def endings_met_out_of_turn(game: Game) -> list[str]:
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
