"""Upgrades a layout that was stored when a bundled game's name stood for more than a name."""

import re
from collections.abc import Sequence
from functools import cache

from boardgen.base.bundled import LAYOUTS
from boardgen.base.problems import Problem
from boardgen.layout.yaml.overrides import merge
from boardgen.layout.yaml.parser import parse_yaml
from boardgen.layout.yaml.source import layouts_in, merged
from boardgen.layout.yaml.tree import Map, Null

GAMES = ("polar-rollers", "pole-race")
_IMPLIED = ("shape", "play", "helpers", "measures", "define", "examples")
"""The keys that the name of one of these games stood for."""
_HOLDS_IMPLIED = re.compile(rf"^(?:{'|'.join(_IMPLIED)}):", re.MULTILINE)
_WHOLE_GAME = {"players", "turn", "endings"}


def upgraded(layers: Sequence[Map], problems: list[Problem], play: Map | None = None) -> Map:
    """The files of a layout as one tree, with all that the name of its game once implied.

    `play` takes the place of the bundled game's.
    """
    tree = merged(layers, problems)
    if tree.get("game") not in GAMES or any("shape" in layer for layer in layers):
        return tree
    tree, implied = tree.copy(), _implied_by(str(tree["game"]))
    for key, part in (implied | ({"play": play} if play else {})).items():
        own = tree.get(key)
        if own is None or isinstance(own, Null):
            tree.put(key, part, implied.key_places[key])
        elif isinstance(own, Map) and isinstance(part, Map) and not own.keys() >= _WHOLE_GAME:
            tree[key] = merge(part, own, problems)
    return tree


@cache
def _implied_by(game: str) -> Map:
    """Those keys of the bundled layout. The files that only draw are not parsed."""
    paths = [*layouts_in(LAYOUTS / game), LAYOUTS / f"{game}.yaml"]
    texts = {str(path): path.read_text(encoding="utf-8") for path in paths}
    roots = (
        parse_yaml(texts[name], name, []) for name in texts if _HOLDS_IMPLIED.search(texts[name])
    )
    tree = merged((root for root in roots if isinstance(root, Map)), [])
    for key in tree.keys() - _IMPLIED:
        del tree[key]
    return tree
