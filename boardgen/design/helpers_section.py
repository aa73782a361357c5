"""The key `helpers`, by which a layout asks for a bundled game's log shorthand and tuned bot."""

from collections.abc import Sequence
from typing import Any

from boardgen.base.bundled import LAYOUTS
from boardgen.base.problems import InputError, error, suggest
from boardgen.design.shape import RulesShape
from boardgen.engine.check.value_sources import value_of
from boardgen.engine.normal_form import means_the_same
from boardgen.helpers import GAMES, Helpers
from boardgen.layout.yaml.source import read_layer
from boardgen.layout.yaml.tree import Map, is_given, plain


def read_helpers(layout: Map) -> Helpers | None:
    """Raises InputError for a name that has no helpers."""
    if not is_given(layout, "helpers"):
        return None
    if (name := layout["helpers"]) not in GAMES:
        raise error(f"there are no helpers for {name}", name.place, suggest(str(name), GAMES))
    return Helpers(str(name))


def is_written_for(
    helpers: Helpers, layout: Map, layers: Sequence[Map], any_endings: bool = False
) -> bool:
    """Whether a sound layout has the `play` of the helpers' game, and rules that fit its shape."""
    play, known = layout["play"], _bundled(helpers.game, "play", layers)["play"]
    if any_endings and isinstance(play, Map) and isinstance(known, Map):
        play = play.copy()
        play["endings"] = known["endings"]
    if not means_the_same(play, known):
        return False
    bundled = _bundled(helpers.game, "shape", layers)
    if layout.get("shape") == bundled["shape"]:
        return True
    try:
        own, theirs = (RulesShape(each).completed(layout, []) for each in (layout, bundled))
    except InputError:
        return False
    return bool(value_of(own) == value_of(theirs))


def keeps_order(helpers: Helpers, layout: Map, layers: Sequence[Map]) -> bool:
    """Whether the steps of the helpers' game follow each other as they do there."""
    own, known = (
        _jumps(plain(each["play"])) for each in (layout, _bundled(helpers.game, "play", layers))
    )
    own_order = [step for step, move in own if not move and (step, move) in known]
    known_order = [step for step, move in known if not move and (step, move) in own]
    return own_order == known_order and all(own[key] == known[key] for key in own.keys() & known)


def _jumps(play: Any) -> dict[tuple[str, str], object]:
    """The `then` of each step and of each of its moves, by the names of the two."""
    jumps = {}
    for name, step in ((play.get("round") or {}) | play["turn"]).items():
        for move, part in {"": step, **((step or {}).get("choose") or {})}.items():
            jumps[name, move] = (part or {}).get("then")
    return jumps


def _bundled(game: str, key: str, layers: Sequence[Map]) -> Map:
    """The bundled file that holds a key of a game. It is parsed unless `layers` have that key."""
    path = LAYOUTS / game / f"{key}.yaml"
    parsed = (each for each in layers if key in each and each[key].place.file == str(path))
    return next(parsed, None) or read_layer(path, None, [])
