"""Upgrades a stored layout, in which a bundled game's name implied more and art lay elsewhere."""

import os
import re
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path

from boardgen.base.bundled import LAYOUTS
from boardgen.layout.files import Files
from boardgen.layout.yaml.source import layouts_in, merged, read_layer
from boardgen.layout.yaml.tree import Map, Null

GAMES = ("polar-rollers", "pole-race")
_IMPLIED = ("shape", "play", "helpers", "measures", "define", "examples")
"""The keys that the name of one of these games stood for."""
_HOLDS_IMPLIED = re.compile(rf"^(?:{'|'.join(_IMPLIED)}):".encode(), re.MULTILINE)
_WHOLE_GAME = {"players", "turn", "endings"}


def upgraded(layers: Sequence[Map], files: Files, play: Map | None = None) -> list[Map]:
    """A layout's files, after a base with all that the name of its game once implied.

    `play` takes the place of the bundled game's. `files` learns where art used to be.
    """
    files.other_places = _other_places
    tree = merged(layers, [])
    if tree.get("game") not in GAMES or any("shape" in layer for layer in layers):
        return list(layers)
    base, own = [_implied_by(str(tree["game"])).copy()], tree.get("play")
    if play:
        base[0]["play"] = play
    if isinstance(own, Map) and own.keys() >= _WHOLE_GAME:  # It replaced the game's own.
        base.append(Map.of("play", Null("null", own.place)))
    return [*base, *layers]


@cache
def _implied_by(game: str) -> Map:
    """Those keys of the bundled layout. The files that only draw are not parsed."""
    paths = [*layouts_in(LAYOUTS / game), LAYOUTS / f"{game}.yaml"]
    holders = (path for path in paths if _HOLDS_IMPLIED.search(path.read_bytes()))
    tree = merged((read_layer(path, None, []) for path in holders), [])
    for key in tree.keys() - _IMPLIED:
        del tree[key]
    return tree


def _other_places(folder: Path, name: Path, named_in: Path) -> Iterator[Path]:
    """The bundled art/NAME is now NAME/art, and a variant's own art may be in art/GAME."""
    path = Path(os.path.normpath(folder.absolute() / name))
    for owner in (*GAMES, "common"):
        if path.is_relative_to(old := LAYOUTS / "art" / owner):
            yield LAYOUTS / owner / "art" / path.relative_to(old)
    if named_in.parent.name in GAMES and name.is_relative_to("art"):
        yield folder / "art" / named_in.parent.name / name.relative_to("art")
