"""The `play` in force: the layout's own, a bundled game's, or house rules laid over that."""

from functools import cache

from boardgen.base import limits
from boardgen.base.bundled import LAYOUTS
from boardgen.base.files.user_files import read_text
from boardgen.engine.normal_form import meaning_of
from boardgen.layout.yaml.parser import parse_yaml
from boardgen.layout.yaml.tree import Map, plain


@cache
def bundled_play(game: str) -> Map:
    path = LAYOUTS / game / "play.yaml"
    root = parse_yaml(read_text(path, limits.LAYOUT_BYTES), str(path), [])
    assert isinstance(root, Map)
    assert isinstance(root["play"], Map)
    return root["play"]


def is_bundled_play(play: Map, game: str) -> bool:
    bundled = bundled_play(game)
    # As text, since the order of keys counts.
    is_as_written = play is bundled or repr(plain(play)) == repr(plain(bundled))
    return is_as_written or meaning_of(play) == meaning_of(bundled)
