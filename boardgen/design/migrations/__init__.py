"""Opens rules as the first releases (3bf9f4a and b815ffb) meant them, under the codes they gave.

Those releases differed from this one in these ways:

- Their code for a revision ignored the order of keys, and a bundled game's own `play`.
- They saved a bundled game's revision without its `play`.
- Only the player in turn could meet an ending.
- They took a text under `rules` for a true condition, which is now an error.

The folder `released` has the bundled layouts' rules as they were then. Never edit its files.
"""

from collections.abc import Callable, Mapping
from functools import cache, partial
from pathlib import Path
from typing import Any

from boardgen.base.bundled import EXAMPLES, LAYOUTS
from boardgen.design.fingerprints import code_of, content_of, digest_of, endings_met_out_of_turn
from boardgen.engine import Game
from boardgen.engine.normal_form import meaning_of
from boardgen.helpers import GAMES
from boardgen.layout.yaml.overrides import merge
from boardgen.layout.yaml.parser import parse_yaml
from boardgen.layout.yaml.tree import Map, Node, Scalar

RELEASED = Path(__file__).parent / "released"
RELEASED_CODES = {
    "polar-rollers": "afbd82",
    "pole-race": "e29cd2",
    "bee-line": "a64433",
    "farkle": "f4c3b2",
    "forage": "e00012",
    "pig": "c86e70",
    "rock-pool": "e920d1",
    "shut-the-box": "c79b09",
    "sky-post": "d06343",
    "yacht": "ccd4cf",
}
"""The revision of each bundled layout in b815ffb."""
_KEPT_CODES: dict[str, str] = {
    "9141973eed64f0d7": "afbd82",
    "58ff05fdd4e40338": "e29cd2",
    "1dd9798a0019d273": "a64433",
    "a0c6b21b4c974cc5": "f4c3b2",
    "5587c5133f34b304": "e00012",
    "9dc0762bf2ea633f": "d06343",
}
"""By the start of their fingerprint, the rules in `released` whose code would now differ."""
_KEPT_DIGITS = 16


def kept_code(fingerprint: str) -> str | None:
    """The released code of bundled rules that are unchanged, so that printed kits stay current."""
    return _KEPT_CODES.get(fingerprint[:_KEPT_DIGITS])


def old_code(values: Mapping[str, Any], play: Map | None, game: str) -> str:
    """The revision that the first releases gave these rules."""
    if play and game in GAMES and meaning_of(play) == meaning_of(released_play(game)):
        play = None
    return code_of(digest_of(content_of(values, play)))


def released_play(game: str) -> Map:
    play = _released(game)["play"]
    assert isinstance(play, Map)
    return play


def with_old_endings(play: Map, game: Game) -> Map:
    """`play` with `own_turn` on each ending that would otherwise be met out of turn."""
    for name in endings_met_out_of_turn(game):
        ending = _entry(name, _entry("own_turn", Scalar("true", play.place)))
        play = merge(play, _entry("endings", ending), [])
    return play


def _entry(key: str, value: Node) -> Map:
    entry = Map(value.place)
    entry.put(key, value, value.place)
    return entry


@cache
def _released(name: str) -> Map:
    path = RELEASED / f"{RELEASED_CODES[name]}.yaml"
    tree = parse_yaml(path.read_text(encoding="utf-8"), str(path), [])
    assert isinstance(tree, Map)
    return tree


def _restore(layer: Map, keeps_edits: bool) -> Map:
    """One file of a layout. If it is bundled, its rules are put back as they were released."""
    path = Path(layer.place.file).resolve()
    folder = next((each for each in (EXAMPLES, LAYOUTS) if path.is_relative_to(each)), None)
    name = folder and Path(path.relative_to(folder).parts[0]).stem
    if not name or name not in RELEASED_CODES:
        return layer
    keys = {"rules", "play"}
    if keeps_edits:  # An old code tells nothing of edits to a bundled game's own `play`.
        keys = {"play"} if name in GAMES else set()
    layer = layer.copy()
    for key in keys & layer.keys() & _released(name).keys():
        layer[key] = _released(name)[key]
    return layer


RESTORERS: list[Callable[[Map], Map]] = [
    partial(_restore, keeps_edits=False),
    partial(_restore, keeps_edits=True),
]
"""A bundled file may have been edited after a code was printed, or before it, in a clone."""
