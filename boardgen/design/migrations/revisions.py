"""Opens rules as the first releases meant them, under the codes that those gave.

Those releases differed from this one in these ways:

- Their code for a revision ignored the order of keys, and a bundled game's defaults and `play`.
- They saved a bundled game's revision without its `play`.
- Only the player in turn could meet an ending.
- They took a text under `rules` for a true condition, which is now an error.
"""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from pathlib import Path

from boardgen.base.bundled import EXAMPLES, LAYOUTS
from boardgen.base.problems import InputError, Problem, has_errors
from boardgen.design.assembly import assemble
from boardgen.design.fingerprints import CODE, as_typed, code_of, digest_of, endings_met_out_of_turn
from boardgen.design.migrations.layouts import GAMES, upgraded
from boardgen.design.model import Design
from boardgen.engine.normal_form import meaning_of, means_the_same
from boardgen.layout.files import Files
from boardgen.layout.yaml.source import merged, read_layer, read_layers
from boardgen.layout.yaml.tree import Map, Null, Scalar

RELEASED = Path(__file__).parent / "released"
RELEASED_CODES = {
    "polar-rollers": ("afbd82", "b94ba7ecbe11fcbf"),
    "pole-race": ("e29cd2", "2cd670c45c768a66"),
    "bee-line": ("a64433", "1dd9798a0019d273"),
    "farkle": ("f4c3b2", "a0c6b21b4c974cc5"),
    "forage": ("e00012", "5587c5133f34b304"),
    "pig": ("c86e70", "c86e70c546e2f8e9"),
    "rock-pool": ("e920d1", "e920d186e79b1ed2"),
    "shut-the-box": ("c79b09", "5c79b09996be9c9f"),
    "sky-post": ("d06343", "9dc0762bf2ea633f"),
    "yacht": ("ccd4cf", "8ccd4cf4e01c0601"),
}
"""For each bundled layout of b815ffb: its revision, and how its fingerprint now starts."""
_HAD_NO_DEFAULT = re.compile(
    r"turn/(rerolls|wound_at|pole_dice)|.*/(name|faces|at_least|tiles)"
    r"|achievements/goals/[^/]+/at_most/.*"
)
"""The values of the two games that may be 0 or empty, and were hashed even so."""


def kept_code(fingerprint: str) -> str:
    """The code of bundled rules that are as released, so that printed kits stay current."""
    codes = (code for code, start in RELEASED_CODES.values() if fingerprint.startswith(start))
    return next(codes, "")


def as_saved(files: Files) -> Design | None:
    """The design in a file, if that is a revision that the first releases saved under its code."""
    name = files.layout.name.partition(".")[0]
    layers = _sound_layers(files) if CODE.fullmatch(name) else []
    if not layers or "shape" in layers[-1]:  # Later releases save a shape.
        return None
    return next((design for design in _meanings(layers, files) if design.revision == name), None)


def as_first_released(files: Files) -> Iterator[Design]:
    """What a layout may have meant to the first releases, each with the code that they gave it."""
    if layers := _sound_layers(files):
        yield from _meanings(layers, files)


def _sound_layers(files: Files) -> list[Map]:
    """A layout's files, or none if one has an error. Reading it as it is now reports that."""
    problems: list[Problem] = []
    try:
        layers = read_layers(files, problems)
    except InputError:
        return []
    return [] if has_errors(problems) else layers


def _meanings(layers: list[Map], files: Files) -> Iterator[Design]:
    # A bundled file may have been edited after a code was printed or, in a clone, before.
    for keeps_edits in (False, True) if any(map(_bundled_name, layers)) else (False,):
        if design := _as_meant([_restored(layer, keeps_edits) for layer in layers], files):
            yield replace(design, released_code=_old_code(design))


def _as_meant(layers: list[Map], files: Files) -> Design | None:
    """The design with the released `play` and the old endings, and with no checks to refuse it."""
    game, place = merged(layers, []).get("game"), layers[-1].place
    layers = upgraded(layers, files, _released_play(str(game)))
    if any("shape" in layer for layer in layers):
        layers.append(Map.of("shape", Map.of("checks", Null("null", place))))
    problems: list[Problem] = []
    design = assemble(layers, files, (), problems)
    if has_errors(problems):
        return None
    own_turn = Map.of("own_turn", Scalar("true", place))
    names = endings_met_out_of_turn(design.play) if design.play else []
    endings = [Map.of("play", Map.of("endings", Map.of(name, own_turn))) for name in names]
    return assemble([*layers, *endings], files, (), []) if endings else design


def _old_code(design: Design) -> str:
    play, released = design.play_section, _released_play(str(design.tree.get("game")))
    values = _without_defaults(design.values) if released else as_typed(design.rules or {})
    if not play or (released and means_the_same(play, released)):
        return code_of(digest_of(values))
    return code_of(digest_of([values, meaning_of(play)]))


def _without_defaults(value: object, path: str = "") -> object:
    """A bundled game's values as they were hashed. Every default was 0, false or empty."""
    if isinstance(value, list):
        return [_without_defaults(item, f"{path}item/") for item in value]
    if not isinstance(value, dict):
        return value
    parts = {key: _without_defaults(part, f"{path}{key}/") for key, part in value.items()}
    return {k: part for k, part in parts.items() if part or _HAD_NO_DEFAULT.fullmatch(path + k)}


def _restored(layer: Map, keeps_edits: bool) -> Map:
    """One file of a layout. If it is bundled, its rules are put back as they were released."""
    if not (name := _bundled_name(layer)):
        return layer
    keys = {"rules", "play"}
    if keeps_edits:  # An old code tells nothing of edits to a bundled game's own `play`.
        keys = {"play"} if name in GAMES else set()
    layer = layer.copy()
    for key in keys & layer.keys() & _released(name).keys():
        layer[key] = _released(name)[key]
    return layer


def _bundled_name(layer: Map) -> str | None:
    """The released layout that a file is a part of, if any."""
    path = Path(layer.place.file).resolve()
    folder = next((each for each in (EXAMPLES, LAYOUTS) if path.is_relative_to(each)), None)
    name = folder and Path(path.relative_to(folder).parts[0]).stem
    return name if name in RELEASED_CODES else None


def _released_play(game: str) -> Map | None:
    play = _released(game)["play"] if game in GAMES else None
    return play if isinstance(play, Map) else None


@cache
def _released(name: str) -> Map:
    return read_layer(RELEASED / f"{RELEASED_CODES[name][0]}.yaml", None, [])
